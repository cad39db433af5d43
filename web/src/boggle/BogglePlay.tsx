import { useEffect } from "preact/hooks";
import { Status } from "../game/Status";
import { inCapitals } from "../board/squares";
import { say } from "../language/words";
import { changed } from "../state/changes";
import { hasHints } from "../settings/handicaps";
import { prefer, preferences } from "../state/preferences";
import type { Player } from "../state/shared-device";
import type { Table } from "../state/table";
import { confirm } from "../widgets/dialogs";
import { Form, Switch, TextField } from "../widgets/fields";
import { LostContact } from "../widgets/frame";
import { useAnswer, useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { Grid } from "./Grid";

const FINISH = "-";

interface Spelling {
  word: string;
  path: number[]; // Empty for a word that is typed.
}

export function BoggleAids({ table }: { table: Table }) {
  const { shade, familiar } = preferences;
  return (
    <>
      {hasHints(table.rules, table.viewer) && (
        <Switch label={say("shade")} value={shade} onChange={(on) => prefer({ shade: on })} />
      )}
      <Switch
        label={say("familiar")}
        value={familiar}
        onChange={(on) => prefer({ familiar: on })}
      />
    </>
  );
}

export function BogglePlay(player: Player) {
  const { session, table } = player;
  const { cells = [], found = [] } = table.snapshot ?? {};
  const { id, rules, hasTurn } = table;
  const { isOnline } = session.connection;
  const moves = session.movesAt(table);
  const stored = table.unsent<Spelling>();
  const { word, path } = stored.get() ?? { word: "", path: [] };
  const spell = (spelling: Spelling) => {
    stored.set(spelling);
    if (spelling.word) moves.refusal = undefined;
    changed();
  };
  const capitals = (text: string) => inCapitals(rules.tiles, text);
  const wordOf = (cellsOfWord: number[]) => cellsOfWord.map((cell) => cells[cell]).join("");
  const type = (text: string) => spell({ word: capitals(text).replace(/\P{L}/gu, ""), path: [] });
  const send = (move: string) => {
    if (move) moves.add({ move: capitals(move) });
    type("");
  };
  const erase = () => {
    const shorter = path.slice(0, -1);
    spell({ word: path.length > 0 ? wordOf(shorter) : word.slice(0, -1), path: shorter });
  };
  useGameKeys(({ key }) => {
    if (!hasTurn) return false;
    if (key === "Enter") send(word);
    else if (key === "Backspace") erase();
    else if (key === "Escape") type("");
    else if (/^\p{L}$/u.test(key)) type(word + key);
    else return false;
    document.querySelector<HTMLElement>(".spelling input")?.focus();
    return true;
  });

  const typed = useAnswer([word, path], () =>
    word && path.length === 0 ? session.ask("preview", { table: id, move: word }) : undefined,
  );
  const solution = useAnswer([isOnline], () =>
    hasHints(rules, table.viewer) && table.isPlaying
      ? session.ask("solve", { game: id })
      : undefined,
  );
  const wanted = solution.value?.words.filter(({ familiar }) => familiar || !preferences.familiar);
  const left = wanted?.filter((each) => !found.includes(each.word));
  const hasFoundAll = hasTurn && found.length > 0 && left?.length === 0;
  useEffect(() => {
    if (hasFoundAll) moves.add({ move: FINISH });
  }, [hasFoundAll, moves]);

  const waiting = moves.pending.flatMap(({ what }) => ("move" in what ? what.move : []));
  const finish = () => confirm(say("confirmFinish"), say("finish"), () => send(FINISH));
  const progress =
    wanted && left
      ? say("foundOf", { found: wanted.length - left.length, count: wanted.length })
      : say("traceHelp", { count: rules.min_length });
  return (
    <>
      <div class="surface">
        <Grid
          cells={table.isPaused ? cells.map(() => "") : cells}
          path={path.length > 0 || !word ? path : (typed.value?.path ?? [])}
          wraps={rules.wrap}
          starts={
            preferences.shade && left
              ? cells.map((_, cell) => left.filter(({ starts }) => starts.includes(cell)).length)
              : undefined
          }
          onPath={hasTurn ? (traced) => spell({ word: wordOf(traced), path: traced }) : undefined}
          onTraced={(traced) => send(wordOf(traced))}
        >
          <LostContact session={session} />
        </Grid>
      </div>
      <div class="controls">
        <Status {...player}>{hasTurn && progress}</Status>
        {hasTurn && (
          <Form class="actions spelling" onSubmit={() => send(word)}>
            <TextField label={say("word")} value={word} onChange={type} hidesLabel />
            <IconButton icon="erase" label={say("key.takeBack")} onClick={erase} />
            <IconButton icon="check" label={say("send")} />
            <button type="button" onClick={finish}>
              {say("finish")}
            </button>
          </Form>
        )}
        <div class="scrolls" tabIndex={0} role="group" aria-label={say("yourWords")}>
          <ul class="words">
            {waiting.map((move, at) => (
              <li key={at} class="pending">
                {move}…
              </li>
            ))}
            {[...found].reverse().map((each) => (
              <li key={each}>{each}</li>
            ))}
          </ul>
        </div>
      </div>
    </>
  );
}
