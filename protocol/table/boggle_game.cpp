#include "protocol/table/boggle_game.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"
#include "engine/boggle/dice.hpp"
#include "engine/crossword/ending.hpp"
#include "engine/formats/gcg_draws.hpp"
#include "protocol/messages/boggle_round.hpp"
#include "protocol/messages/crossword_events.hpp"

namespace wordhall::protocol {
namespace {

class BoggleGame final : public Game {
 public:
  explicit BoggleGame(const Fixture& fixture)
      : fixture_(fixture), nicks_(fixture.nicks()), round_(fixture.rules, nicks_.size()) {}

  [[nodiscard]] std::unique_ptr<Game> copy() const override {
    return std::make_unique<BoggleGame>(*this);
  }

  std::vector<Json> begin() override {
    const boggle::Faces& faces = round_.faces;
    const boggle::Grid grid =
        boggle::roll(fixture_.rules.grid_size, faces.letters(), fixture_.shuffle);
    Json started = json_of(event::Started{.players = static_cast<int>(nicks_.size())});
    started["shuffle_hash"] = gcg::commitment_to(fixture_.shuffle);
    append(std::move(started));
    append({{"event", "rolled"}, {"grid", to_string(grid, faces.alphabet())}});
    return std::exchange(fresh_, {});
  }

  Result<std::vector<Json>> act(Seat seat, const Command& command,
                                const TimePenalties& /*penalties*/) override {
    if (table_.ending) return refusal_of(refusal::GameOver{});
    WH_TRY(std::visit([&](const auto& kind) { return carry_out(seat, kind); }, command));
    return std::exchange(fresh_, {});
  }

  Result<> restore(const Json& stored) override {
    const std::optional<Event> event =
        WH_TRY(event_from_json(stored, fixture_.rules, {.table = table_}));
    if (event) evolve(fixture_.rules, table_, *event);
    WH_TRY(round_.evolve(stored));
    round_.copy_scores_to(table_);
    return {};
  }

  [[nodiscard]] Status status() const override {
    const auto active = table_.active_seats();
    Status status{.active = {active.begin(), active.end()}, .all_at_once = searchers()};

    if (table_.ending) status.outcome = outcome_of(table_, nicks_);
    return status;
  }

  [[nodiscard]] Json summary(std::optional<Seat> /*viewer*/) const override {
    return {{"scores", outcome_of(table_, nicks_).to_json().at("scores")},
            {"grid", to_string(round_.puzzle.grid, round_.faces.alphabet())}};
  }

  [[nodiscard]] std::optional<std::string> record() const override { return {}; }

 private:
  [[nodiscard]] tl::unexpected<Error> refusal_of(const Refusal& why) const {
    return tl::unexpected(describe(why, fixture_.rules.alphabet()));
  }

  [[nodiscard]] Json json_of(const Event& event) const {
    return to_json(event, fixture_.rules, nicks_);
  }

  [[nodiscard]] Json about(const char* kind, Seat seat) const {
    return {{"event", kind}, {"seat", index(seat)}, {"player", nicks_[index(seat)]}};
  }

  [[nodiscard]] std::vector<Seat> searchers() const {
    std::vector<Seat> seats;
    for (const Seat seat : table_.active_seats()) {
      if (!round_.players[index(seat)].finished) seats.push_back(seat);
    }
    return seats;
  }

  Result<> carry_out(Seat seat, const Turn& turn) {
    if (turn.timed_out) return end(EndReason::kTime);
    if (table_[seat].resigned) return refusal_of(refusal::AlreadyResigned{});
    const BoggleRound::Player& player = round_.players[index(seat)];
    if (player.finished) return fail("out-of-turn", "you have finished");
    if (text::trim(turn.notation) == "-") {
      append(about("finished", seat));
      return searchers().empty() ? end(EndReason::kFinished) : Result<>();
    }
    const boggle::FoundWord found = WH_TRY(boggle::check_word(
        round_.puzzle, round_.faces, fixture_.lexicon, turn.notation, player.words));
    Json event = about("found", seat);
    event["private"]["word"] = round_.faces.alphabet().spell(found.word);
    append(std::move(event));
    return {};
  }

  Result<> carry_out(Seat seat, const Resign& resign) {
    if (table_[seat].resigned) return refusal_of(refusal::AlreadyResigned{});
    append(json_of(event::Resigned{.seat = seat, .reason = resign.reason}));
    const bool takes_game =
        resign.reason == EndReason::kLeft && fixture_.rules.table.leaver == Leaver::kEndsGame;
    if (takes_game || table_.active_seats().size() < 2) return end(resign.reason);
    return searchers().empty() ? end(EndReason::kFinished) : Result<>();
  }

  Result<> carry_out(Seat /*seat*/, const Stop& stop) { return end(stop.reason); }

  [[nodiscard]] Result<> carry_out(Seat /*seat*/, const Verdict& /*verdict*/) const {
    return refusal_of(refusal::NotInThisGame{});
  }

  // The words of someone who has given up neither score nor cancel.
  Result<> end(EndReason reason) {
    std::vector<std::vector<Word>> found(nicks_.size());
    for (const Seat seat : table_.active_seats())
      found[index(seat)] = round_.players[index(seat)].words;
    const std::vector<boggle::Tally> tallies = boggle::tally(found);
    for (const Seat seat : table_.active_seats()) {
      const boggle::Tally& tally = tallies[index(seat)];
      Json event = about("tallied", seat);
      event.update({{"words", written(tally.own, round_.faces.alphabet())},
                    {"shared", written(tally.shared, round_.faces.alphabet())},
                    {"points", tally.points}});
      append(std::move(event));
    }
    append(json_of(verdict_on(table_, reason)));
    fresh_.back().update(outcome_of(table_, nicks_).to_json());
    fresh_.back()["shuffle_secret"] = hex(fixture_.shuffle.bytes);
    return {};
  }

  void append(Json event) {
    assure(restore(seen_from({}, event, true)));
    fresh_.push_back(std::move(event));
  }

  const Fixture& fixture_;
  std::vector<std::string> nicks_;
  PublicState table_;  // Its seats and its ending; the board stays empty.
  BoggleRound round_;
  std::vector<Json> fresh_;
};

}  // namespace

std::unique_ptr<Game> make_boggle_game(const Fixture& fixture) {
  return std::make_unique<BoggleGame>(fixture);
}

}  // namespace wordhall::protocol
