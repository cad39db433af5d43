import type { ComponentChildren } from "preact";
import { say } from "../language/words";
import type { Analysis } from "../protocol/documents";
import type { SheetReply } from "../protocol/messages";
import { moveName } from "./SheetLines";

const WIDTH = 300;
const HEIGHT = 70;
const EDGE = 6;

type Turn = Analysis["turns"][number];

export const percent = (chance: number) => `${(100 * chance).toFixed(1)}%`;

const loss = (amount: number) => (amount > 0 && amount < 0.05 ? "<0.1" : amount.toFixed(1));

export function verdictOn({
  judged,
  grade = "none",
  best,
  equity_lost = 0,
  win_lost = 0,
}: Turn): string {
  if (!judged) return say("notJudged");
  if (grade === "none") return say("goodMove");
  const lost = say("lostBy", {
    win: loss(100 * win_lost),
    points: loss(equity_lost),
    move: moveName(best[0]?.move ?? ""),
  });
  return `${say(`grade.${grade}`)}. ${lost}`;
}

interface Props {
  sheet: SheetReply;
  judged: Analysis["turns"];
  onPick?: (turn: number) => void;
  children?: ComponentChildren;
}

// With two players, one line shows the first one's chance. With more, each has a line.
export function Chances({ sheet, judged, onPick, children }: Props) {
  const isDuel = sheet.players.length === 2;
  const x = (line: number) =>
    EDGE + ((line - 1) / Math.max(sheet.lines.length, 1)) * (WIDTH - 2 * EDGE);
  const y = ({ played: { win = 0.5 }, seat }: Turn) =>
    EDGE + (isDuel && seat === 1 ? win : 1 - win) * (HEIGHT - 2 * EDGE);
  const points = judged.filter((turn) => turn.judged);
  const lines = isDuel
    ? [points]
    : sheet.players.map((_, seat) => points.filter((turn) => turn.seat === seat));
  const title = isDuel ? say("chanceOf", { name: sheet.players[0] ?? "" }) : say("chances");
  const pick = ({ clientX, currentTarget }: MouseEvent) => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    const away = ({ line }: Turn) => Math.abs(x(line) - ((clientX - left) / width) * WIDTH);
    const [nearest] = [...points].sort((a, b) => away(a) - away(b));
    if (nearest) onPick?.(nearest.line);
  };
  const lostBy = (seat: number) => {
    const own = points.filter((turn) => turn.seat === seat);
    const sum = own.reduce((total, { equity_lost = 0 }) => total + equity_lost, 0);
    const mistakes = own.filter(({ grade }) => grade !== "none").length;
    return own.length > 0 && say("lostATurn", { count: mistakes, points: loss(sum / own.length) });
  };
  return (
    <>
      {points.length > 0 && (
        <figure class="chances">
          <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={title} onClick={pick}>
            <path class="even" d={`M0 ${HEIGHT / 2}H${WIDTH}`} />
            <path class="now" d={`M${x(sheet.turn)} 0V${HEIGHT}`} />
            {lines.map((line, at) => (
              <polyline
                key={at}
                points={line.map((turn) => `${x(turn.line)},${y(turn)}`).join(" ")}
              />
            ))}
            {points.map((turn) => (
              <circle
                key={turn.line}
                class={turn.grade}
                cx={x(turn.line)}
                cy={y(turn)}
                r={turn.grade === "none" ? 1.6 : 3.2}
              />
            ))}
          </svg>
          <figcaption class="small muted">
            {title}
            {sheet.players.map((name, seat) =>
              lostBy(seat) ? (
                <span key={seat}>
                  <bdi>{name}</bdi>: {lostBy(seat)}
                </span>
              ) : null,
            )}
          </figcaption>
        </figure>
      )}
      {children}
    </>
  );
}
