#include "bots/fuzzing/transcript.hpp"

#include "engine/base/overloaded.hpp"

namespace wordhall::fuzzing {
namespace {

Entry entry_for(const Action& action, const Snapshot& before, const Alphabet& alphabet) {
  Entry entry{.seat = action.seat, .kind = action.kind};
  match(
      action.command, [&](const protocol::MakeMove& move) { entry.detail = move.notation; },
      [&](const protocol::RunOutOfTime& timeout) { entry.detail = timeout.laid; },
      [&](Verdict verdict) {
        entry.seat = verdict.objector;
        entry.detail = verdict.yes ? "yes" : "no";
      },
      [&](Stop stop) { entry.detail = protocol::kEndReasons.name(stop.reason); }, [](Resign) {});
  entry.detail = text::printable(entry.detail);
  if (before.secrets) entry.tiles = alphabet.write(before.secrets->rack(entry.seat));
  if (const auto* boggle = std::get_if<protocol::BoggleView>(&before.views.back()))
    entry.tiles = boggle->brief_position().grid.value_or("");
  return entry;
}

}  // namespace

Transcript transcribe(const Subject& subject, const Script& script) {
  const Alphabet& alphabet = subject.rules.alphabet();
  Transcript transcript;
  const auto note = [&](const Attempt& attempt) {
    transcript.entries.push_back(entry_for(attempt.action, attempt.before, alphabet));
    if (!attempt.events) transcript.entries.back().refusal = attempt.events.error().code;
  };
  transcript.game = play_checked(subject, script, {.observe = note});
  if (const std::optional<Action>& action = transcript.game.unanswered)
    transcript.entries.push_back(entry_for(*action, transcript.game.last, alphabet));
  return transcript;
}

}  // namespace wordhall::fuzzing
