#include "support/fixtures.hpp"

#include "engine/base/corpus.hpp"
#include "engine/base/json.hpp"
#include "engine/base/text.hpp"
#include "engine/crossword/placement.hpp"
#include "engine/formats/notation.hpp"
#include "engine/formats/preset.hpp"
#include "platform/dictionary_files.hpp"

namespace wordhall::test {
namespace {

// Writes the sibling list for sorted entries that share `depth` tiles, and returns where it starts.
std::uint32_t write_siblings(std::span<const Word> entries, std::size_t depth,
                             std::vector<std::uint32_t>& nodes) {
  std::vector<std::uint32_t> siblings;
  while (!entries.empty()) {
    const Letter tile = entries.front()[depth];
    const auto count = std::ranges::count(entries, tile, [&](const Word& w) { return w[depth]; });
    const std::uint32_t accepts = entries.front().size() == depth + 1 ? 1 : 0;
    const std::uint32_t child =
        write_siblings(entries.first(count).subspan(accepts), depth + 1, nodes);
    siblings.push_back((static_cast<std::uint32_t>(tile) << 24) | (accepts << 23) | child);
    entries = entries.subspan(count);
  }
  if (siblings.empty()) return 0;
  siblings.back() |= 1U << 22;
  nodes.insert(nodes.end(), siblings.begin(), siblings.end());
  return static_cast<std::uint32_t>(nodes.size() - siblings.size());
}

}  // namespace

Rules rules_with(std::string_view changes) {
  return must(
      rules_from_json(must(json::parse_object(changes)), must(TileSet::builtin("english"))));
}

Rules preset_with(std::string_view name, std::string_view changes) {
  Json preset = must(corpus::load("rules", name));
  preset.update(must(json::parse_object(changes)));
  return rules_with(preset.dump());
}

const Rules& classic() {
  static const Rules rules = rules_with(R"({"name":"classic"})");
  return rules;
}

Lexicon lexicon_of(std::string_view words, const TileSet& tiles) {
  WordList list;
  for (const auto word : text::tokens(words)) list.add(must(tiles.alphabet().read_word(word)));
  return must(Lexicon::compile(std::move(list), tiles, "test"));
}

const Lexicon& default_lexicon() {
  static const Lexicon lexicon = must(Lexicon::open(must(read_file(
      Path(WORDHALL_BINARY).parent_path() / "share/wordhall/default.whd", kMaxDictionaryBytes))));
  return lexicon;
}

Strings spelled(const Lexicon& lexicon) {
  Strings words;
  lexicon.graph().for_each_word(
      [&](WordView word) { words.push_back(lexicon.alphabet().spell(word)); });
  return words;
}

Rack rack_of(std::string_view tiles, const Rules& rules) {
  return must(rules.alphabet().read_rack(tiles));
}

Move move_of(std::string_view notation, const Rules& rules) {
  return must(parse_move(notation, rules.alphabet()));
}

Board board_after(std::initializer_list<std::string_view> placements, const Rules& rules) {
  Board board;
  for (const std::string_view placement : placements) {
    board.place(
        lay_out(rules.layout, board, std::get<Placement>(move_of(placement, rules))).value());
  }
  return board;
}

Scene::Scene(Rules its_rules, std::string_view words, std::initializer_list<std::string_view> racks,
             std::string_view bag)
    : rules(std::move(its_rules)), lexicon(lexicon_of(words, rules.tiles)) {
  for (const std::string_view tiles : racks) {
    state.racks[state.table.seats.size()] = rack_of(tiles, rules);
    state.table.seats.push_back({.rack_size = rack_of(tiles, rules).size()});
  }
  Word order = must(rules.alphabet().read_word(bag));
  std::ranges::reverse(order);
  state.bag = Bag(order);
  state.table.bag_size = state.bag.size();
}

std::string Scene::act(int seat, std::string_view action) {
  const auto read = [&]() -> crossword::Action {
    if (action == "resign") return Resign{};
    if (action == "yes" || action == "no")
      return Verdict{.yes = action == "yes", .objector = static_cast<Seat>(seat)};
    return move_of(action, rules);
  };
  const auto events = crossword::decide(rules, lexicon, state, static_cast<Seat>(seat), read());
  if (!events) {
    const Error error = describe(events.error(), rules.alphabet());
    last_message = error.message;
    return error.code;
  }
  for (const crossword::Event& event : *events) crossword::evolve(rules, state, event);
  return "ok";
}

std::string Scene::rack(int seat) const { return rules.alphabet().write(state.racks[seat]); }

std::vector<int> Scene::scores() const {
  std::vector<int> result(state.table.seats.size());
  std::ranges::transform(state.table.seats, result.begin(), &Standing::score);
  return result;
}

std::vector<int> Scene::winners() const {
  const std::vector<Seat> seats = must(state.table.ending).winners;
  std::vector<int> result(seats.size());
  std::ranges::transform(seats, result.begin(), [](Seat seat) { return index(seat); });
  return result;
}

std::string kwg_of(std::vector<Word> entries) {
  std::ranges::sort(entries);
  std::vector<std::uint32_t> nodes(1);
  const std::uint32_t root = write_siblings(entries, 0, nodes);
  nodes[0] = (1U << 22) | root;
  return std::string(bytes_of(nodes));
}

}  // namespace wordhall::test
