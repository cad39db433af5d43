import { useRef } from "preact/hooks";
import { say } from "../language/words";
import type { TableEvent } from "../protocol/messages";
import { handicapOf } from "../settings/handicaps";
import type { Table } from "../state/table";
import { useScrolling } from "../widgets/hooks";
import { SheetFrame, signed } from "../widgets/SheetFrame";
import { offerAt } from "./narration";

interface Entry {
  text: string;
  points?: number;
}

function entryOf(event: TableEvent, events: TableEvent[]): Entry | undefined {
  switch (event.event) {
    case "played":
      return { text: event.move, points: event.score };
    case "lettered":
      return { text: event.move };
    case "judged":
      return { text: event.word, points: event.points };
    case "exchanged":
      return { text: say("sheet.exchanged", { count: event.count }) };
    case "passed":
      return { text: say(`sheet.passed.${event.cause}`) };
    case "withdrawn":
      return { text: say("sheet.withdrawn", { move: offerAt(event, events)?.move ?? "" }) };
    case "penalised":
      return { text: say(`sheet.penalised.${event.for}`), points: -Math.abs(event.points) };
    case "rack-scored":
      return { text: `(${event.tiles})`, points: event.points };
    case "resigned":
      return { text: say("sheet.resigned") };
    default:
      return undefined;
  }
}

function linesOf({ events, standingEvents, rules, listing }: Table) {
  const totals = new Map(listing.seated.map((name) => [name, handicapOf(rules, name).handicap]));
  const handicaps = [...totals].flatMap(([player, total], seat) =>
    total > 0 ? [{ text: say("sheet.handicap"), points: total, player, total, seq: -seat }] : [],
  );
  const moves = standingEvents.flatMap((event) => {
    const entry = entryOf(event, events);
    const player = ("player" in event && event.player) || "";
    const total = (totals.get(player) ?? 0) + (entry?.points ?? 0);
    totals.set(player, total);
    return entry ? [{ ...entry, player, total, seq: event.seq }] : [];
  });
  return [...handicaps, ...moves];
}

interface Props {
  table: Table;
  onPick?: (seq: number) => void;
}

export function ScoreSheet({ table, onPick }: Props) {
  const lines = linesOf(table);
  const current = lines.filter(({ seq }) => seq <= (table.snapshot?.seq ?? 0)).at(-1)?.seq;
  const box = useRef<HTMLDivElement>(null);
  useScrolling(current, () =>
    box.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
  );
  if (lines.length === 0) return <p class="muted">{say("noMoves")}</p>;
  return (
    <SheetFrame box={box}>
      {lines.map(({ seq, player, text, points, total }) => (
        <tr key={seq} aria-current={seq === current}>
          <td class="muted">{player}</td>
          <td>
            {onPick && seq > 0 ? (
              <button class="link" onClick={() => onPick(seq)}>
                {text}
              </button>
            ) : (
              text
            )}
          </td>
          <td>{signed(points)}</td>
          <td>
            <b>{table.snapshot?.removed?.includes(player) ? "" : total}</b>
          </td>
        </tr>
      ))}
    </SheetFrame>
  );
}
