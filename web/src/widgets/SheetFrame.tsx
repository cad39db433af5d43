import type { ComponentChildren, Ref } from "preact";
import { say } from "../language/words";

export const signed = (points?: number) =>
  points ? `${points > 0 ? "+" : "−"}${Math.abs(points)}` : "";

interface Props {
  box: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

// Around the rows of a score sheet, each of which has a player, a move, its score and a total.
export function SheetFrame({ box, children }: Props) {
  return (
    <div ref={box} class="scrolls" tabIndex={0} role="group" aria-label={say("scoreSheet")}>
      <table class="figures sheet">
        <thead class="unseen">
          <tr>
            {(["players", "move", "score", "total"] as const).map((heading) => (
              <th key={heading}>{say(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
