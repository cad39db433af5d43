#include "engine/base/json.hpp"
#include "engine/base/overloaded.hpp"
#include "engine/formats/notation.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {

std::vector<std::string> written(std::span<const Word> words, const Alphabet& alphabet) {
  std::vector<std::string> texts;
  for (const Word& word : words)
    texts.push_back(alphabet.write(std::vector<Tile>(word.begin(), word.end())));
  return texts;
}

Outcome outcome_of(const PublicState& table, std::span<const std::string> nicks) {
  Outcome outcome;
  for (int seat = 0; seat < table.seats.size(); ++seat) {
    outcome.scores.emplace_back(nicks[seat], table.seats[seat].score);
    if (table.seats[seat].resigned) outcome.forfeited.push_back(nicks[seat]);
  }
  if (table.ending) {
    for (const Seat seat : table.ending->winners) outcome.winners.push_back(nicks[index(seat)]);
    outcome.reason = kEndReasons.name(table.ending->reason);
  }
  return outcome;
}

Json to_json(const Event& event, const Rules& rules, std::span<const std::string> nicks) {
  const Alphabet& alphabet = rules.alphabet();
  Json json;
  const auto begin = [&](const char* kind, Seat seat) {
    json = {{"event", kind}, {"seat", index(seat)}, {"player", nicks[index(seat)]}};
  };
  const auto add = [&](const char* count_key, const char* faces_key, const Concealed& tiles) {
    json[count_key] = tiles.count;
    if (tiles.faces) json[faces_key] = alphabet.write(*tiles.faces);
  };
  match(
      event,
      [&](const event::Started&) {
        json = {{"event", "started"}, {"players", std::vector(nicks.begin(), nicks.end())}};
      },
      [&](const event::Dealt& e) {
        begin("dealt", e.seat);
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Played& e) {
        begin("played", e.seat);
        json["move"] = to_string(Move(e.play.word), alphabet);
        json["score"] = e.score;
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Exchanged& e) {
        begin("exchanged", e.seat);
        add("count", "returned", e.returned);
        add("drew", "drawn", e.drawn);
      },
      [&](const event::Passed& e) {
        begin("passed", e.seat);
        json["cause"] = kPassCauses.name(e.cause);
      },
      [&](const event::Resigned& e) {
        begin("resigned", e.seat);
        json["reason"] = kEndReasons.name(e.reason);
      },
      [&](const event::Offered& e) {
        begin("offered", e.seat);
        json["move"] = to_string(Move(e.review.play.word), alphabet);
        json["score"] = e.review.score;
        json["words"] = written(e.review.words, alphabet);
        json["question"] = kQuestions.name(e.review.question);
      },
      [&](const event::Asked& e) {
        if (e.challenger) begin("asked", *e.challenger);
        json["event"] = "asked";
        json["question"] = kQuestions.name(e.question);
      },
      [&](const event::Withdrawn& e) {
        begin("withdrawn", e.seat);
        json["turn_lost"] = e.turn_lost;
      },
      [&](const event::Penalised& e) {
        begin("penalised", e.seat);
        json.update({{"for", kOffences.name(e.offence)},
                     {"points", e.points},
                     {"loses_turn", e.loses_turn}});
      },
      [&](const event::Lettered& e) {
        begin("lettered", e.seat);
        json["move"] = to_string(e.at) + ' ' + alphabet.label(e.letter);
        json["words"] = written(e.claims, alphabet);
      },
      [&](const event::Judged& e) {
        begin("judged", e.seat);
        json["word"] = written({&e.word, 1}, alphabet).front();
        json["points"] = e.points;
      },
      [&](const event::RackScored& e) {
        begin("rack-scored", e.seat);
        json["tiles"] = alphabet.write(e.tiles);
        json["points"] = e.points;
        json["went_out"] = e.went_out;
      },
      [&](const event::Ended& e) {
        json = {{"event", "ended"},
                {"reason", kEndReasons.name(e.reason)},
                {"winning_seats", e.winners}};
      });
  return json;
}

}  // namespace wordhall::protocol
