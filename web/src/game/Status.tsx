import type { ComponentChildren } from "preact";
import { explain, listOf, say } from "../language/words";
import type { Poll } from "../protocol/messages";
import { callPoll } from "../state/polls";
import { companionsAt } from "../state/shared-device";
import type { Player } from "../state/shared-device";
import type { Table } from "../state/table";
import { confirm } from "../widgets/dialogs";
import { classes } from "../widgets/fields";
import { useTicking } from "../widgets/hooks";
import { attempt } from "../widgets/messages";
import { narrate, offerAt } from "./narration";

export function vote({ session, table }: Player, { poll, subject, words }: Poll, yes: boolean) {
  const send = () => attempt(session.ask("vote", { table: table.id, poll, yes }));
  if (yes || subject !== "challenge") send();
  else confirm(say("confirmChallenge", { words: listOf(words) }), say("challenge"), send);
}

function PollPrompt({ poll, ...player }: Player & { poll: Poll }) {
  const { table } = player;
  const time = table.snapshot?.poll_clock;
  useTicking(time !== undefined);
  const opening = table.events[poll.poll - 1];
  const name = opening?.event === "poll" ? opening.player : "";
  const score = offerAt({ seq: poll.poll }, table.events)?.score ?? 0;
  const isChallenge = poll.subject === "challenge";
  return (
    <div class="prompt">
      <p>
        <span role="alert">
          {companionsAt(table.id).length > 0 && <b>{table.viewer}: </b>}
          {say(`asks.${poll.subject}`, { name, words: listOf(poll.words), score })}
        </span>{" "}
        {time !== undefined && (
          <span class="clock muted">
            {Math.max(0, Math.ceil((time - Date.now() + table.snapshotTime) / 1000))} s
          </span>
        )}
      </p>
      <button onClick={() => vote(player, poll, false)}>
        {say(isChallenge ? "challenge" : "no")}
      </button>
      <button class="primary" onClick={() => vote(player, poll, true)}>
        {say(isChallenge ? "accept" : "yes")}
      </button>
    </div>
  );
}

function whatIsAwaited(table: Table): string {
  const { polls = [], to_move = [], seated = [] } = table.snapshot ?? {};
  const names = (seats: number[]) => listOf(seats.flatMap((seat) => seated[seat] ?? []));
  const voters = polls.flatMap((poll) => poll.voters);
  if (voters.length > 0) return say("awaitingVote", { names: names(voters) });
  if (table.isPaused) return say("told.phase.paused");
  if (table.listing.phase === "adjourned") return say("told.phase.adjourned");
  if (table.rules.game === "boggle") return say("awaitingFinish", { names: names(to_move) });
  const isAlone = companionsAt(table.id).length === 0;
  return table.hasTurn && isAlone
    ? say("yourTurn")
    : say("awaitingMove", { names: names(to_move) });
}

function lastDeed({ events, rules, isPlaying }: Table): string | undefined {
  const kinds = ["played", "exchanged", "passed", "withdrawn", "lettered", "judged", "undone"];
  const last = events.filter(({ event }) => kinds.includes(event)).at(-1);
  if (!last && rules.game === "letters" && isPlaying) return say("lettersHelp");
  return last && narrate(last, events);
}

// The line under the board. `children` tell of the move that is being made, if there is one.
export function Status({ children, ...player }: Player & { children?: ComponentChildren }) {
  const { session, table } = player;
  const { pending, refusal } = session.movesAt(table);
  if (table.ownPoll && pending.length === 0) return <PollPrompt {...player} poll={table.ownPoll} />;
  if (table.isPaused && table.isPlaying && table.snapshot?.polls?.length === 0) {
    const resume = () => attempt(callPoll(player, "resume"));
    return (
      <div class="prompt">
        <p>{say("told.phase.paused")}</p>
        <button class="primary" onClick={resume}>
          {say("resume")}
        </button>
      </div>
    );
  }
  const usual = children || (
    <>
      {!table.isSeated && `${say("youAreWatching")} `}
      <b class={classes(table.hasTurn && "yours")}>{whatIsAwaited(table)}</b>{" "}
      <span class="muted last-deed" aria-hidden="true">
        {lastDeed(table)}
      </span>
    </>
  );
  return (
    <p class={classes("status", refusal && "problem")} role="status">
      <span>{pending.length > 0 ? say("sending") : refusal ? explain(refusal) : usual}</span>
    </p>
  );
}
