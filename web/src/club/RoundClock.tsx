import { clockFace } from "../game/Scores";
import { say } from "../language/words";
import { classes } from "../widgets/fields";
import { useTicking } from "../widgets/hooks";
import type { ClubEvent } from "./event";

export function RoundClock({
  event: { seconds_left, clock_runs = false, heardAt },
}: {
  event: ClubEvent;
}) {
  useTicking(clock_runs);
  if (seconds_left === undefined) return null;
  const left = seconds_left - (clock_runs ? Math.floor((Date.now() - heardAt) / 1000) : 0);
  return (
    <span
      class={classes("round-clock", left < 0 && "problem", !clock_runs && "muted")}
      role="timer"
      aria-label={say("club.roundClock")}
    >
      {clockFace(left * 1000)}
    </span>
  );
}
