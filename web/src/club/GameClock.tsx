// A clock for two at a real board. It needs no host once it has loaded, and outlasts a reload.

import { useState } from "preact/hooks";
import { clockFace } from "../game/Scores";
import { say } from "../language/words";
import { wordsFor } from "../settings/fields";
import { go } from "../state/links";
import type { Place } from "../state/links";
import { Stored } from "../state/storage";
import { confirm } from "../widgets/dialogs";
import { classes, Select } from "../widgets/fields";
import { useGameKeys, useTicking, useWakeLock } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";

interface Clock {
  seconds: number; // For each player.
  used: number[]; // Milliseconds, before the present turn.
  side?: number; // Whose turn it is.
  since?: number; // While it runs.
}

const PENALTY_A_MINUTE = 10;
const MINUTES = [3, 5, 10, 15, 20, 22, 25, 30, 45];
const kept = new Stored<Clock>("game clock");

function usedBy({ used, side, since }: Clock, player: number): number {
  return (used[player] ?? 0) + (since !== undefined && side === player ? Date.now() - since : 0);
}

const stopped = (clock: Clock): Clock => ({
  ...clock,
  used: [usedBy(clock, 0), usedBy(clock, 1)],
  since: undefined,
});

export function GameClock({ back }: { back: Place }) {
  const [clock, show] = useState(kept.get() ?? { seconds: 25 * 60, used: [] });
  const set = (next: Clock) => {
    kept.set(next);
    show(next);
  };
  const { side, seconds } = clock;
  const runs = clock.since !== undefined;
  const run = (next: number) => set({ ...stopped(clock), side: next, since: Date.now() });
  useTicking(runs);
  useWakeLock();
  useGameKeys(({ key }) => {
    if (key === " ") run(side === 0 ? 1 : 0);
    return key === " ";
  });
  const face = (player: number) => {
    const left = seconds - Math.floor(usedBy(clock, player) / 1000);
    const penalty = Math.ceil(Math.max(-left, 0) / 60) * PENALTY_A_MINUTE;
    const press = () => {
      if (!runs || side === player) run(1 - player);
    };
    return (
      <button
        class={classes(
          "face",
          player === 0 && "far",
          runs && side === player && "primary",
          left < 0 && "overtime",
        )}
        onPointerDown={press}
        onMouseDown={(event) => event.preventDefault()}
        onClick={({ detail }) => {
          if (detail === 0) press();
        }}
      >
        <span class="unseen">{say("player", { number: player + 1 })}</span>
        <b>{clockFace(left * 1000)}</b>
        <span>
          {penalty > 0 && say("club.overtime", { count: penalty })}
          {side === undefined && say("club.clockHelp")}
        </span>
      </button>
    );
  };
  const reset = () =>
    confirm(say("club.confirmReset"), say("club.reset"), () => set({ seconds, used: [] }));
  return (
    <main class="game-clock">
      <h1 class="unseen">{say("club.gameClock")}</h1>
      {face(0)}
      <div class="between">
        <IconButton icon="back" label={say("back")} onClick={() => go(back)} />
        {side === undefined ? (
          <Select
            label={say("rule.clock_seconds")}
            hidesLabel
            value={seconds}
            options={MINUTES.map((minutes) => [
              minutes * 60,
              wordsFor({ key: "clock_seconds" }, minutes * 60),
            ])}
            onChange={(chosen) => set({ seconds: chosen, used: [] })}
          />
        ) : (
          <>
            <button onClick={() => (runs ? set(stopped(clock)) : run(side))}>
              {say(runs ? "club.clock.pause" : "club.clock.resume")}
            </button>
            <button onClick={reset}>{say("club.reset")}</button>
          </>
        )}
      </div>
      {face(1)}
    </main>
  );
}
