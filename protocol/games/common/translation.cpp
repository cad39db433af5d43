#include "protocol/games/common/translation.hpp"

#include <algorithm>

#include "engine/formats/gcg_draws.hpp"

namespace wordhall::protocol {

std::vector<std::string> GameSetup::nicks() const {
  std::vector<std::string> result(players.size());
  std::ranges::transform(players, result.begin(), &Player::nick);
  return result;
}

Outcome outcome_of(const Scoreboard& players, std::span<const std::string> nicks) {
  Outcome outcome;
  outcome.scores.reserve(nicks.size());
  for (int seat = 0; seat < players.seats.size(); ++seat) {
    outcome.scores.emplace_back(nicks[seat], players.seats[seat].score);
    if (players.seats[seat].resigned) outcome.forfeited.push_back(nicks[seat]);
  }
  if (players.ending) {
    for (const Seat seat : players.ending->winners) outcome.winners.push_back(nicks[index(seat)]);
    outcome.reason = players.ending->reason;
  }
  return outcome;
}

std::vector<std::string> written(std::span<const Word> words, const Alphabet& alphabet) {
  std::vector<std::string> texts;
  for (const Word& word : words)
    texts.push_back(alphabet.write(std::vector<Tile>(word.begin(), word.end())));
  return texts;
}

Result<std::vector<Word>> read_words(std::span<const std::string> texts, const Alphabet& alphabet) {
  std::vector<Word> words;
  for (const std::string& text : texts) words.push_back(WH_TRY(alphabet.read_word(text)));
  return words;
}

std::vector<Seat> opponents_of_mover(const Scoreboard& players) {
  std::vector<Seat> seats;
  for (const Seat seat : players.active_seats()) {
    if (seat != players.to_move) seats.push_back(seat);
  }
  return seats;
}

notice::Started EventWriter::operator()(const event::Started& /*started*/) const {
  notice::Started started{.players = setup_.nicks(),
                          .shuffle_hash = gcg::commitment_to(setup_.shuffle)};
  for (const Player& player : setup_.players) {
    if (player.bot) started.bots.push_back(player.nick);
  }
  return started;
}

notice::Passed EventWriter::operator()(const event::Passed& passed) const {
  return {.by = by(passed.seat), .cause = passed.cause};
}

notice::Resigned EventWriter::operator()(const event::Resigned& resigned) const {
  return {.by = by(resigned.seat), .reason = resigned.reason};
}

notice::Penalised EventWriter::operator()(const event::Penalised& penalised) const {
  return {.by = by(penalised.seat),
          .offence = penalised.offence,
          .points = penalised.points,
          .loses_turn = penalised.loses_turn};
}

notice::Ended EventWriter::operator()(const event::Ended& ended) const {
  return {.winning_seats = ended.winners,
          .outcome = outcome_of(players_, setup_.nicks()),
          .shuffle_secret = hex(setup_.shuffle.bytes)};
}

event::Started engine_event(const notice::Started& started) {
  return {.players = static_cast<int>(started.players.size())};
}

event::Passed engine_event(const notice::Passed& passed) {
  return {.seat = passed.by.seat, .cause = passed.cause};
}

event::Resigned engine_event(const notice::Resigned& resigned) {
  return {.seat = resigned.by.seat, .reason = resigned.reason};
}

event::Penalised engine_event(const notice::Penalised& penalised) {
  return {.seat = penalised.by.seat,
          .offence = penalised.offence,
          .points = penalised.points,
          .loses_turn = penalised.loses_turn};
}

event::Ended engine_event(const notice::Ended& ended) {
  return {.reason = ended.outcome.reason, .winners = ended.winning_seats};
}

}  // namespace wordhall::protocol
