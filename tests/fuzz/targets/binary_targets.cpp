#include <cstring>

#include "engine/base/corpus.hpp"
#include "engine/base/digest.hpp"
#include "engine/boggle/scorer.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/klv.hpp"
#include "engine/formats/kwg.hpp"
#include "engine/movegen/generator.hpp"
#include "engine/net/value_net.hpp"
#include "fuzz/targets/targets.hpp"

namespace wordhall::fuzz {
namespace {

void find_moves(const Lexicon& lexicon, const Leaves& leaves) {
  if (!lexicon.alphabet().same_letters(usual_rules().alphabet())) return;
  const Position position =
      parse_cgp("15/15/15/15/15/15/15/6CAT6/15/15/15/15/15/15/15 ?AEINRS/ 0/10 0", usual_rules())
          .value();
  std::ignore =
      MoveGenerator(usual_rules(), lexicon).top(movers_view(usual_rules(), position), leaves, 20);
}

// Anyone can put a checksum right, and without that nothing behind it would be tried.
std::string with_good_checksum(std::string file) {
  constexpr std::size_t kLayoutAt = 12;
  constexpr std::size_t kChecksumAt = 16;
  constexpr std::size_t kHeaderSize = 24;
  if (file.size() < kHeaderSize) return file;
  std::uint32_t layout = 0;
  std::memcpy(&layout, &file[kLayoutAt], sizeof layout);
  const std::uint64_t sum = checksum(std::string_view(file).substr(kHeaderSize), layout);
  std::memcpy(&file[kChecksumAt], &sum, sizeof sum);
  return file;
}

Result<> try_dictionary(std::string_view input) {
  const Lexicon lexicon = WH_TRY(Lexicon::open(Blob(with_good_checksum(std::string(input)))));
  std::ignore = lexicon.words();
  std::ignore = boggle::Scorer(lexicon);
  find_moves(lexicon, NoLeaves());
  return {};
}

Samples dictionary_samples() {
  return {std::string(small_lexicon().file()), small_lexicon().portable()};
}

Result<> try_kwg(std::string_view input) {
  WordList words;
  WH_TRY(read_kwg(Blob(std::string(input)).bytes(), usual_rules().tiles, Tier::kUnrated, words,
                  10'000));
  return {};
}

Result<> try_klv(std::string_view input) {
  find_moves(small_lexicon(),
             WH_TRY(KlvLeaves::open(Blob(std::string(input)), usual_rules().tiles)));
  return {};
}

Samples klv_samples() {
  const auto value = [](const Rack& leave) { return static_cast<float>(leave.size()); };
  return {write_klv(usual_rules().tiles, 1, value), write_klv(usual_rules().tiles, 2, value)};
}

Result<> try_net(std::string_view input) {
  const ValueNet net = WH_TRY(ValueNet::open(Blob(std::string(input))));
  if (!net.fits(usual_rules())) return {};
  const int inputs = net::whole::inputs(usual_rules().tiles.faces().size());
  std::ignore = net.forecast({.contacts = {{.inputs = {255}, .kind = 3}},
                              .whole = std::vector<net::Activation>(inputs, 1024)});
  return {};
}

Samples net_samples() { return {std::string(corpus::value_net("scowl"))}; }

// The root, and then AB, ABA and BA.
Samples kwg_samples() {
  constexpr std::uint32_t kLast = 1U << 22;
  constexpr std::uint32_t kAccepts = 1U << 23;
  constexpr std::uint32_t kA = 1U << 24;
  constexpr std::uint32_t kB = 2U << 24;
  constexpr std::array kNodes = {kLast | 1U, kA | 3U, kB | kLast | 4U, kB | kAccepts | kLast | 4U,
                                 kA | kAccepts | kLast};
  return {std::string(bytes_of(kNodes))};
}

}  // namespace

std::vector<Target> binary_targets() {
  // NOLINTBEGIN(modernize-use-designated-initializers): a table.
  return {{"dictionary", try_dictionary, dictionary_samples},
          {"kwg", try_kwg, kwg_samples},
          {"klv", try_klv, klv_samples},
          {"net", try_net, net_samples}};
  // NOLINTEND(modernize-use-designated-initializers)
}

}  // namespace wordhall::fuzz
