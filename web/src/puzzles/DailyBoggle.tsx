import { useEffect, useState } from "preact/hooks";
import { inCapitals } from "../board/squares";
import { Grid } from "../boggle/Grid";
import { Frame } from "../game/GameFrame";
import type { Panel } from "../game/GameFrame";
import { clockFace } from "../game/Scores";
import { explain, say } from "../language/words";
import type { TileSet } from "../protocol/documents";
import type { DailyReply, PlayDailyRequest } from "../protocol/messages";
import type { Session } from "../state/session";
import { showDialog } from "../widgets/dialogs";
import { Form, TextField } from "../widgets/fields";
import { LostContact } from "../widgets/frame";
import { useGameKeys, useLatest, useTicking } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { Meanings } from "../words/Meanings";

interface Props {
  session: Session;
  title: string;
  daily: DailyReply;
  since: number; // When the host said how much time is left.
  panels: Panel[];
  ask: (request: PlayDailyRequest) => Promise<unknown>;
  onFinish: () => void;
}

export function DailyBoggle({ session, title, daily, since, panels, ask, onFinish }: Props) {
  const { cells = [], found = [], missed = [], finished, seconds_left = 0 } = daily;
  const [{ word, path }, spell] = useState({ word: "", path: [] as number[] });
  const [refusal, setRefusal] = useState<unknown>();
  useTicking(!finished);
  const left = Math.max(0, seconds_left * 1000 - (Date.now() - since));
  const latestAsk = useLatest(ask);
  const hasRunOut = !finished && left === 0;
  useEffect(() => {
    if (hasRunOut) latestAsk.current({ finish: true }).catch(setRefusal);
  }, [hasRunOut, latestAsk]);

  const wordOf = (traced: number[]) => traced.map((cell) => cells[cell]).join("");
  const type = (text: string) =>
    spell({
      word: inCapitals(session.welcome?.tiles as TileSet, text.replace(/\P{L}/gu, "")),
      path: [],
    });
  const send = (move: string) => {
    setRefusal(undefined);
    if (move) ask({ move }).catch(setRefusal);
    type("");
  };
  useGameKeys(({ key }) => {
    if (finished || !/^\p{L}$/u.test(key)) return false;
    type(word + key);
    document.querySelector<HTMLElement>(".spelling input")?.focus();
    return true;
  });
  const chips = (words: string[]) => (
    <div class="words">
      {words.map((each) => (
        <button
          key={each}
          disabled={!finished}
          onClick={() =>
            showDialog(say("meaning"), () => <Meanings session={session} words={[each]} />)
          }
        >
          {each}
        </button>
      ))}
    </div>
  );
  return (
    <Frame title={title} kind="boggle" slots={0} back={{ study: "home" }} panels={panels}>
      <div class="surface">
        <Grid
          cells={cells}
          path={path}
          wraps={false}
          onPath={finished ? undefined : (traced) => spell({ word: wordOf(traced), path: traced })}
          onTraced={(traced) => send(wordOf(traced))}
        >
          <LostContact session={session} />
        </Grid>
      </div>
      <div class="controls">
        <p class="status">
          <span>
            <b>{say("points", { count: daily.own.score })}</b>{" "}
            {!finished && <span class="clock">{clockFace(left)}</span>}{" "}
            <span class="problem" role="status">
              {refusal !== undefined && explain(refusal)}
            </span>
          </span>
        </p>
        {!finished && (
          <Form class="actions spelling" onSubmit={() => send(word)}>
            <TextField label={say("word")} value={word} onChange={type} hidesLabel />
            <IconButton
              icon="erase"
              label={say("key.takeBack")}
              onClick={() => type(word.slice(0, -1))}
            />
            <IconButton icon="check" label={say("send")} />
            <button type="button" onClick={onFinish}>
              {say("finish")}
            </button>
          </Form>
        )}
        <div class="scrolls" tabIndex={0} role="group" aria-label={say("yourWords")}>
          {chips([...found].reverse())}
          {finished && <h2 class="small">{say("missedWords")}</h2>}
          {chips(missed)}
        </div>
      </div>
    </Frame>
  );
}
