#include "engine/base/json.hpp"
#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "properties/random_game.hpp"
#include "protocol/client/table_mirror.hpp"
#include "protocol/table/game.hpp"

namespace wordhall::test {
namespace {

Strings nicks_for(int players) {
  Strings nicks = {"ann", "Żaneta", "c.3", "d_4"};
  nicks.resize(players);
  return nicks;
}

std::vector<std::optional<Seat>> viewers_of(int players) {
  std::vector<std::optional<Seat>> viewers(1);
  for (int seat = 0; seat < players; ++seat) viewers.emplace_back(static_cast<Seat>(seat));
  return viewers;
}

// The same events as they would be if every tile hidden from `viewer` were another one.
Event with_other_secrets(Event event, std::optional<Seat> viewer) {
  const auto change = [&](Seat holder, Concealed& tiles) {
    Rack other;
    for (int i = 0; i < tiles.count; ++i) other.add(Letter{2});
    if (holder != viewer) tiles.faces = other;
  };
  if (auto* started = std::get_if<event::Started>(&event)) started->shuffle = Secret::from_seed(0);
  if (auto* dealt = std::get_if<event::Dealt>(&event)) change(dealt->seat, dealt->drawn);
  if (auto* played = std::get_if<event::Played>(&event)) change(played->seat, played->drawn);
  if (auto* exchanged = std::get_if<event::Exchanged>(&event)) {
    change(exchanged->seat, exchanged->returned);
    change(exchanged->seat, exchanged->drawn);
  }
  return event;
}

}  // namespace

TEST_CASE("tiles are conserved", "[property]") {
  CHECK(rc::check([] {
    play_script(*scripts(), [](const Attempt& attempt) {
      const GameState& state = attempt.after;
      const Rules& rules = attempt.setting.rules;
      TileCounts missing = state.table.board.rest_of(rules.tiles.counts());
      for (const Letter tile : state.bag.tiles()) --missing[tile];
      for (int seat = 0; seat < state.table.seats.size(); ++seat) {
        missing.remove(state.racks[seat]);
        RC_ASSERT(state.table.seats[seat].rack_size == state.racks[seat].size());
        RC_ASSERT(state.racks[seat].size() == rules.rack_size || state.bag.size() == 0);
      }
      RC_ASSERT(missing == TileCounts());
      RC_ASSERT(state.table.bag_size == state.bag.size());
    });
  }));
}

TEST_CASE("a refused action changes nothing that anyone can see, then or later", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    protocol::Fixture fixture{.rules = setting.rules,
                              .lexicon = setting.lexicon,
                              .shuffle = Secret::from_seed(script.seed)};
    for (const std::string& nick : nicks_for(script.players))
      fixture.players.push_back({.nick = nick});
    const auto hears_all = protocol::make_game(fixture);
    const auto hears_legal = protocol::make_game(fixture);
    RC_ASSERT(Json(hears_all->begin()).dump() == Json(hears_legal->begin()).dump());
    play_script(script, [&](const Attempt& attempt) {
      protocol::Game::Command command = Resign{};
      if (const auto* verdict = std::get_if<Verdict>(&attempt.action)) command = *verdict;
      if (const Move* move = std::get_if<Move>(&attempt.action)) {
        // Notation has no way to exchange nothing: "-" is a pass.
        if (*move == Move(Exchange{})) return;
        command = protocol::Game::Turn{.notation = to_string(*move, setting.rules.alphabet())};
      }
      const auto events = hears_all->act(attempt.seat, command, {});
      RC_ASSERT(events.has_value() == attempt.accepted);
      if (events)
        RC_ASSERT(Json(must(hears_legal->act(attempt.seat, command, {}))).dump() ==
                  Json(*events).dump());
      RC_ASSERT(hears_all->summary(attempt.seat).dump() ==
                hears_legal->summary(attempt.seat).dump());
    });
    RC_ASSERT(hears_all->record() == hears_legal->record());
  }));
}

TEST_CASE("replaying the events gives the same state", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const std::vector<Event> log = play_script(script, [](const Attempt& attempt) {
      RC_ASSERT(replay(attempt.setting.rules, attempt.log) == attempt.after);
    });
    RC_ASSERT(play_script(script) == log);
  }));
}

TEST_CASE("no view shows hidden tiles, and each follows the game from its own messages",
          "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Rules& rules = settings()[script.setting].rules;
    const Strings nicks = nicks_for(script.players);
    const std::vector<Event> log = play_script(script);
    for (const std::optional<Seat> viewer : viewers_of(script.players)) {
      GameState state;
      View view{.seat = viewer};
      for (const Event& event : log) {
        const Event seen = seen_by(viewer, event);
        RC_ASSERT(seen == seen_by(viewer, with_other_secrets(event, viewer)));
        evolve(rules, view,
               must(must(
                   protocol::event_from_json(protocol::to_json(seen, rules, nicks), rules, view))));
        evolve(rules, state, event);
        RC_ASSERT(view == state.view(viewer));
      }
    }
  }));
}

TEST_CASE("a game survives GCG, and its record audits clean", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const std::vector<Event> log = play_script(script);
    const gcg::Record record =
        gcg::record_of(setting.rules, "test", nicks_for(script.players), log);
    const gcg::Reading reading = must(gcg::read(gcg::write(record)));
    RC_ASSERT(reading.record == record);
    RC_ASSERT(reading.warnings.empty());

    const bool spelled = setting.rules.word_check == WordCheck::kSpeller;
    const gcg::Audit audit =
        must(gcg::audit(reading.record, setting.rules, spelled ? &setting.lexicon : nullptr));
    const PublicState table = replay(setting.rules, log).table;
    RC_ASSERT(audit.warnings == Strings());
    RC_ASSERT(audit.board == table.board);
    const std::string hash = gcg::commitment_to(Secret::from_seed(script.seed));
    RC_ASSERT(code_of(gcg::verify_draws(reading.record, setting.rules, hash)) ==
              (table.ending ? "ok" : "bad-gcg"));
    for (int seat = 0; seat < script.players; ++seat)
      RC_ASSERT(audit.totals[seat] == table.seats[seat].score);
  }));
}

TEST_CASE("a position survives CGP, and a move its notation", "[property]") {
  CHECK(rc::check([] {
    play_script(*scripts(), [](const Attempt& attempt) {
      const Rules& rules = attempt.setting.rules;
      const GameState& state = attempt.after;
      const Position position{.board = state.table.board,
                              .racks = {state.racks[0], state.racks[1]},
                              .scores = {state.table.seats[0].score, -state.table.turns_taken},
                              .scoreless_turns = state.table.scoreless_turns};
      RC_ASSERT(must(parse_cgp(to_cgp(position, rules), rules)) == position);
      if (const Move* move = std::get_if<Move>(&attempt.action);
          move != nullptr && attempt.accepted) {
        RC_ASSERT(move_of(to_string(*move, rules.alphabet()), rules) == *move);
      }
    });
  }));
}

}  // namespace wordhall::test
