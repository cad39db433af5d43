import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { explain, say } from "../language/words";
import type { SolvedWord } from "../protocol/messages";
import { preferences } from "../state/preferences";
import type { Player } from "../state/shared-device";
import { useAnswer } from "../widgets/hooks";
import { Meanings } from "../words/Meanings";
import { cellName, Grid } from "./Grid";

export function BoggleResult({
  session,
  table,
  children,
}: Player & { children: ComponentChildren }) {
  const [shown, show] = useState<SolvedWord>();
  const { cells = [] } = table.snapshot ?? {};
  const { value, error } = useAnswer([table.id, session.connection.isOnline], () =>
    session.ask("solve", { game: table.id }),
  );
  const all = [...(value?.words ?? [])].sort((a, b) => b.word.length - a.word.length);
  const tallies = table.events.filter((event) => event.event === "tallied");
  const among = (words: string[]) => all.filter(({ word }) => words.includes(word));
  const found = tallies.flatMap(({ words, shared }) => [...words, ...shared]);
  const missed = all.filter(
    ({ word, familiar }) => !found.includes(word) && (familiar || !preferences.familiar),
  );
  const groups = [
    ...tallies.map(({ player, words }) => ({ title: player, words: among(words) })),
    { title: say("sharedWords"), words: among(tallies.flatMap(({ shared }) => shared)) },
    { title: say("missedWords"), words: missed },
  ];
  const size = Math.sqrt(cells.length);
  return (
    <>
      <div class="surface">
        <Grid cells={cells} path={shown?.path ?? []} wraps={table.rules.wrap} />
      </div>
      <div class="controls">
        <p class="unseen" role="status">
          {shown?.path.map((cell) => cellName(cell, size)).join(", ")}
        </p>
        {shown && (
          <div class="small">
            <Meanings session={session} words={[shown.word]} />
          </div>
        )}
        <div class="scrolls stack">
          {children}
          {error !== undefined && <p class="problem">{explain(error)}</p>}
          {groups
            .filter(({ words }) => words.length > 0)
            .map(({ title, words }) => (
              <section key={title}>
                <h2 class="small">
                  {title} <span class="muted">({words.length})</span>
                </h2>
                <div class="words">
                  {words.map((each) => (
                    <button
                      key={each.word}
                      aria-pressed={each === shown}
                      onClick={() => show(each)}
                    >
                      {each.word} <small>{each.points}</small>
                    </button>
                  ))}
                </div>
              </section>
            ))}
        </div>
      </div>
    </>
  );
}
