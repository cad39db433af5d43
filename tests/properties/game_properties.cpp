#include "engine/formats/cgp.hpp"
#include "engine/formats/gcg_audit.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "engine/formats/gcg_export.hpp"
#include "engine/formats/notation.hpp"
#include "properties/random_game.hpp"
#include "protocol/games/crossword/translation.hpp"
#include "protocol/host/table/game.hpp"
#include "protocol/messages/codec.hpp"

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
crossword::Event with_other_secrets(crossword::Event event, std::optional<Seat> viewer) {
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

std::shared_ptr<const protocol::GameSetup> setup_for(const Script& script) {
  const Setting& setting = settings()[script.setting];
  protocol::GameSetup setup{.rules = std::make_shared<const Rules>(setting.rules),
                            .lexicon = std::make_shared<const Lexicon>(setting.lexicon),
                            .shuffle = Secret::from_seed(script.seed)};
  for (const std::string& nick : nicks_for(script.players)) setup.players.push_back({.nick = nick});
  return std::make_shared<const protocol::GameSetup>(std::move(setup));
}

std::string as_stored(const std::vector<protocol::EventBody>& events) {
  std::string rows;
  for (const protocol::EventBody& event : events)
    rows += protocol::encode_stored(protocol::TableEvent{.seq = 1, .body = event});
  return rows;
}

// As a client reads it, once the host has sent it to `viewer`.
protocol::CrosswordEvent over_the_wire(const protocol::CrosswordEvent& event,
                                       std::optional<Seat> viewer) {
  protocol::TableEvent sent{
      .table = 1, .seq = 1, .body = must(protocol::convert_variant<protocol::EventBody>(event))};
  if (protocol::secret_holder(sent.body) != viewer) protocol::remove_secret(sent.body);
  const auto heard =
      std::get<protocol::Notice>(must(protocol::decode_from_host(protocol::encode_notice(sent))));
  return must(protocol::convert_variant<protocol::CrosswordEvent>(
      std::get<protocol::TableEvent>(heard).body));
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
    protocol::Game hears_all(setup_for(script));
    protocol::Game hears_legal(setup_for(script));
    RC_ASSERT(as_stored(hears_all.begin()) == as_stored(hears_legal.begin()));
    play_script(script, [&](const Attempt& attempt) {
      protocol::GameCommand command = Resign{};
      if (const auto* verdict = std::get_if<Verdict>(&attempt.action)) command = *verdict;
      if (const Move* move = std::get_if<Move>(&attempt.action)) {
        // Notation has no way to exchange nothing: "-" is a pass.
        if (*move == Move(Exchange{})) return;
        command = protocol::MakeMove{.notation = to_string(*move, setting.rules.alphabet())};
      }
      const auto events = hears_all.act(attempt.seat, command, {});
      RC_ASSERT(events.has_value() == attempt.accepted);
      if (events)
        RC_ASSERT(as_stored(must(hears_legal.act(attempt.seat, command, {}))) ==
                  as_stored(*events));
      RC_ASSERT(std::get<protocol::CrosswordView>(hears_all.view(attempt.seat)).view() ==
                std::get<protocol::CrosswordView>(hears_legal.view(attempt.seat)).view());
    });
    RC_ASSERT(hears_all.gcg() == hears_legal.gcg());
  }));
}

TEST_CASE("replaying the events gives the same state", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const std::vector<crossword::Event> log = play_script(script, [](const Attempt& attempt) {
      RC_ASSERT(crossword::replay(attempt.setting.rules, attempt.log) == attempt.after);
    });
    RC_ASSERT(play_script(script) == log);
  }));
}

TEST_CASE("no view shows hidden tiles, and each follows the game from its own messages",
          "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Rules& rules = settings()[script.setting].rules;
    const auto setup = setup_for(script);
    const std::vector<crossword::Event> log = play_script(script);
    for (const std::optional<Seat> viewer : viewers_of(script.players)) {
      GameState state;
      View view{.seat = viewer};
      for (const crossword::Event& event : log) {
        const crossword::Event seen = crossword::seen_by(viewer, event);
        RC_ASSERT(seen == crossword::seen_by(viewer, with_other_secrets(event, viewer)));
        crossword::evolve(rules, state, event);
        const auto heard = over_the_wire(protocol::write_event(event, *setup, state), viewer);
        crossword::evolve(rules, view, must(protocol::read_event(heard, rules, view)));
        RC_ASSERT(view == state.view(viewer));
      }
    }
  }));
}

TEST_CASE("a game survives GCG, and its record audits clean", "[property]") {
  CHECK(rc::check([] {
    const Script script = *scripts();
    const Setting& setting = settings()[script.setting];
    const std::vector<crossword::Event> log = play_script(script);
    const gcg::Record record =
        gcg::record_of(setting.rules, "test", nicks_for(script.players), log);
    const gcg::Reading reading = must(gcg::read(gcg::write(record)));
    RC_ASSERT(reading.record == record);
    RC_ASSERT(reading.warnings.empty());

    const bool spelled = setting.rules.word_check == WordCheck::kSpeller;
    const gcg::Audit audit =
        must(gcg::audit(reading.record, setting.rules, spelled ? &setting.lexicon : nullptr));
    const PublicState table = crossword::replay(setting.rules, log).table;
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
