import { say } from "../language/words";
import type { Table } from "../state/table";
import { classes } from "../widgets/fields";
import { useTicking } from "../widgets/hooks";

const LITTLE_TIME = 15_000;

export function clockFace(milliseconds: number): string {
  const seconds = Math.abs(Math.ceil(milliseconds / 1000));
  const sign = milliseconds <= -1000 ? "−" : "";
  return `${sign}${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Player({ table, name, seat }: { table: Table; name: string; seat: number }) {
  const { scores, to_move, away, forfeited, removed, word_counts, finished } = table.snapshot ?? {};
  const isSearching = word_counts !== undefined && !table.ending;
  const hasTurn = to_move?.includes(seat) && !isSearching;
  const time = table.timeLeft(seat);
  const note = [
    forfeited?.includes(name) && say("out"),
    !table.ending && away?.includes(name) && say("away"),
    isSearching && finished?.includes(seat) && say("finished"),
  ].find(Boolean);
  const score = removed?.includes(name) ? "–" : scores?.[name];
  return (
    <li class={classes("player", hasTurn && "to-move")}>
      <span class="name">
        {hasTurn && <span role="img" class="pointer" aria-label={say("toMove")} />}
        <bdi>{name}</bdi>
      </span>
      <span class="score">
        {isSearching ? <small>{say("words", { count: word_counts[seat] ?? 0 })}</small> : score}
      </span>
      <span class="note">
        {time !== undefined && (
          <span class={classes("clock", time < LITTLE_TIME && !table.ending && "urgent")}>
            {clockFace(time)}
          </span>
        )}
        {note && ` ${note}`}
      </span>
    </li>
  );
}

export function Scores({ table }: { table: Table }) {
  useTicking(table.snapshot?.running_clock !== undefined);
  const { seated } = table.listing;
  return (
    <ul class={classes("scores", seated.length > 2 && "many")} aria-label={say("scores")}>
      {seated.map((name, seat) => (
        <Player key={name} table={table} name={name} seat={seat} />
      ))}
    </ul>
  );
}
