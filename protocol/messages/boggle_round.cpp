#include "protocol/messages/boggle_round.hpp"

#include "engine/base/json.hpp"

namespace wordhall::protocol {
namespace {

Result<std::vector<Word>> words_in(const Json& event, const char* key, const Alphabet& alphabet) {
  const std::vector<std::string> texts = WH_TRY(json::strings(event, key));
  std::vector<Word> words;
  words.reserve(texts.size());
  for (const std::string& text : texts) words.push_back(WH_TRY(alphabet.read_word(text)));
  return words;
}

}  // namespace

Result<> BoggleRound::evolve(const Json& event) {
  const Alphabet& alphabet = faces.alphabet();
  const std::string kind = WH_TRY(json::string(event, "event"));
  if (kind == "rolled")
    puzzle.grid = WH_TRY(boggle::parse_grid(WH_TRY(json::string(event, "grid")), alphabet));
  if (kind != "found" && kind != "finished" && kind != "tallied") return {};

  Player& player =
      players[WH_TRY(json::integer(event, "seat", 0, static_cast<int>(players.size()) - 1))];
  if (kind == "found") {
    ++player.count;
    if (event.contains("word"))
      player.words.push_back(WH_TRY(alphabet.read_word(WH_TRY(json::string(event, "word")))));
  } else if (kind == "finished") {
    player.finished = true;
  } else {
    boggle::Tally tally;
    tally.own = WH_TRY(words_in(event, "words", alphabet));
    tally.shared = WH_TRY(words_in(event, "shared", alphabet));
    tally.points = WH_TRY(json::integer(event, "points", 0, 1'000'000));
    player.words = tally.own;
    player.words.insert(player.words.end(), tally.shared.begin(), tally.shared.end());
    player.tally = std::move(tally);
  }
  return {};
}

void BoggleRound::copy_scores_to(PublicState& table) const {
  for (int seat = 0; seat < table.seats.size(); ++seat) {
    if (const auto& tally = players[seat].tally) table.seats[seat].score = tally->points;
  }
}

}  // namespace wordhall::protocol
