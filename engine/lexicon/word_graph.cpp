#include "engine/lexicon/word_graph.hpp"

#include <string>
#include <unordered_map>

#include "engine/base/blob.hpp"
#include "engine/base/inline_vector.hpp"

namespace wordhall {
namespace {

using Node = WordGraph::Node;

// Builds bottom-up, storing each distinct list of children once, which makes the graph minimal.
class Builder {
 public:
  explicit Builder(const WordList& words) : words_(words) {}

  std::vector<Node> build() && {
    const Node root = node_for(0, words_.size(), 0);
    nodes_.push_back(root);
    return std::move(nodes_);
  }

 private:
  // The words in [begin, end) share their first `depth` letters.
  Node node_for(std::size_t begin, std::size_t end, std::size_t depth) {
    const bool ends_word = begin < end && words_[begin].size() == depth;
    if (ends_word) ++begin;
    LetterSet next;
    InlineVector<Node, kMaxLetters> children;
    while (begin < end) {
      const Letter letter = words_[begin][depth];
      std::size_t stop = begin + 1;
      while (stop < end && words_[stop][depth] == letter) ++stop;
      next.insert(letter);
      children.push_back(node_for(begin, stop, depth + 1));
      begin = stop;
    }
    return {ends_word, next, children.empty() ? 0 : store({children.begin(), children.end()})};
  }

  std::size_t store(std::span<const Node> children) {
    key_ = bytes_of(children);
    const auto [place, is_new] = positions_.try_emplace(key_, nodes_.size());
    if (is_new) nodes_.insert(nodes_.end(), children.begin(), children.end());
    return place->second;
  }

  const WordList& words_;
  std::vector<Node> nodes_;
  std::unordered_map<std::string, std::size_t> positions_;
  std::string key_;
};

void visit_words(const WordGraph& graph, Node node, Word& prefix,
                 const std::function<void(WordView)>& visit) {
  if (node.ends_word() && prefix.size() >= kMinWordLength) visit(prefix);
  if (prefix.size() == kMaxWordLength) return;
  for (const Letter letter : node.next()) {
    prefix.push_back(letter);
    visit_words(graph, graph.child(node, letter), prefix, visit);
    prefix.pop_back();
  }
}

}  // namespace

Result<std::vector<Node>> WordGraph::build(const WordList& words) {
  std::vector<Node> nodes = Builder(words).build();
  if (nodes.size() > Node::kMaxNodes) {
    return fail("too-large", "these words need {} graph nodes, past the limit of {}; use fewer",
                nodes.size(), Node::kMaxNodes);
  }
  return nodes;
}

Result<WordGraph> WordGraph::open(std::span<const Node> nodes, int letters) {
  const auto unsound = [] { return fail("bad-dictionary", "its word graph is unsound"); };
  if (nodes.empty()) return unsound();
  WordGraph graph;
  graph.nodes_ = nodes;
  const auto owner = std::make_shared<std::vector<std::uint32_t>>(nodes.size() + 1);
  std::vector<std::uint32_t>& running = *owner;
  graph.running_words_ = running;
  graph.running_words_owner_ = owner;
  LetterSet used;
  std::uint32_t words = 0;
  for (std::size_t position = 0; position < nodes.size(); ++position) {
    const Node node = nodes[position];
    const std::size_t children_end = node.first_child() + node.next().size();
    if (children_end > position) return unsound();
    words = (node.ends_word() ? 1 : 0) + running[children_end] - running[node.first_child()];
    if (words == 0 || words > kMaxWords) return unsound();
    running[position + 1] = running[position] + words;
    used |= node.next();
  }
  if ((used & LetterSet::first(letters)) != used) return unsound();
  graph.word_count_ = words;
  return graph;
}

std::optional<std::uint32_t> WordGraph::rank(WordView word) const {
  Node node = root();
  std::uint32_t before = 0;
  for (const Letter letter : word) {
    if (!node.next().contains(letter)) return {};
    before += words_before(node, letter);
    node = child(node, letter);
  }
  return node.ends_word() ? std::optional(before) : std::nullopt;
}

void WordGraph::for_each_word(const std::function<void(WordView)>& visit) const {
  Word prefix;
  visit_words(*this, root(), prefix, visit);
}

}  // namespace wordhall
