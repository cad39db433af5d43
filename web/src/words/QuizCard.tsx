import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Rack } from "../board/Rack";
import { lettersOfKey } from "../board/squares";
import { say } from "../language/words";
import type { TileSet } from "../protocol/documents";
import type { Grade, CardQuestion } from "../protocol/messages";
import type { Session } from "../state/session";
import { Form, TextField } from "../widgets/fields";
import { useGameKeys } from "../widgets/hooks";
import { IconButton } from "../widgets/Icon";
import { WordList } from "./WordList";

const GRADES = ["missed", "hard", "good", "easy"] as const;

interface Props {
  session: Session;
  card: CardQuestion;
  onGrade: (grade?: Grade) => void; // Without one, the card is removed.
}

interface Asking {
  card: CardQuestion;
  spell: (typed: string) => string;
  onDone: (grade: Grade, missed?: string[], slips?: string) => void;
}

const sorted = (letters: string) => Array.from(letters).sort().join("");

function Anagrams({ card, set, spell, onDone }: Asking & { set: TileSet }) {
  const [typed, setTyped] = useState("");
  const [found, setFound] = useState<string[]>([]);
  const [wrong, setWrong] = useState<string[]>([]);
  const left = card.answers.map(({ word }) => word).filter((word) => !found.includes(word));
  const type = (text: string) => {
    const word = spell(text);
    const isWhole = sorted(word) === sorted(card.tiles.join(""));
    setTyped(isWhole ? "" : word);
    if (left.includes(word)) {
      setFound([...found, word]);
      if (left.length === 1) onDone(wrong.length > 0 ? "hard" : "good");
    } else if (isWhole && !found.includes(word)) {
      setWrong([...wrong, word]);
    }
  };
  let untaken = typed;
  const tiles = card.tiles.map((face) => {
    const isTaken = untaken.includes(face);
    untaken = untaken.replace(face, "");
    return { face, square: isTaken ? say("word") : undefined };
  });
  const tap = (slot: number) => {
    const { face = "", square } = tiles[slot] ?? {};
    type(square ? typed.replace(face, "") : typed + face);
  };
  return (
    <>
      <Rack set={set} tiles={tiles} onTap={tap} />
      <p role="status">
        {say("foundOf", { found: found.length, count: card.answers.length })}{" "}
        <b>{found.join(" ")}</b> <s class="problem">{wrong.join(" ")}</s>
      </p>
      <Form
        class="actions spelling"
        onSubmit={() => (typed ? setTyped("") : onDone("missed", left))}
      >
        <TextField label={say("word")} value={typed} onChange={type} hidesLabel />
        <IconButton
          icon="erase"
          label={say("key.takeBack")}
          onClick={() => setTyped(typed.slice(0, -1))}
        />
        <button type="button" onClick={() => onDone("missed", left)}>
          {say("giveUp")}
        </button>
      </Form>
    </>
  );
}

function slipsIn(side: "frontHooks" | "backHooks", typed: string, hooks: string[]): string {
  const missed = hooks.filter((hook) => !typed.includes(hook)).join(" ");
  const rest = [...hooks]
    .sort((a, b) => b.length - a.length)
    .reduce((left, hook) => left.replaceAll(hook, ""), typed);
  const wrong = Array.from(rest).join(" ");
  const faults = [
    missed && say("hooksMissed", { letters: missed }),
    wrong && say("hooksWrong", { letters: wrong }),
  ].filter(Boolean);
  return faults.length > 0 ? `${say(side)}: ${faults.join(", ")}.` : "";
}

function Hooks({ card, spell, onDone }: Asking) {
  const [front, setFront] = useState("");
  const [back, setBack] = useState("");
  const check = () => {
    const { front_hooks = [], back_hooks = [] } = card.answers[0] ?? {};
    const slips = [
      slipsIn("frontHooks", front, front_hooks),
      slipsIn("backHooks", back, back_hooks),
    ]
      .join(" ")
      .trim();
    onDone(slips ? "missed" : "good", undefined, slips);
  };
  return (
    <Form class="stack" onSubmit={check}>
      <div class="row spelling">
        <TextField
          label={say("frontHooks")}
          value={front}
          onChange={(text) => setFront(spell(text))}
        />
        <TextField
          label={say("backHooks")}
          value={back}
          onChange={(text) => setBack(spell(text))}
        />
      </div>
      <button class="primary">{say("check")}</button>
    </Form>
  );
}

export function QuizCard({ session, card, onGrade }: Props) {
  const set = session.welcome?.tiles as TileSet;
  const [outcome, setOutcome] = useState<{ grade: Grade; missed?: string[]; slips?: string }>();
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // On a phone the tiles can be tapped, and a keyboard would cover them.
    const hasKeys = matchMedia("(pointer: fine)").matches;
    if (outcome ?? hasKeys)
      box.current?.querySelector<HTMLElement>(outcome ? ".grades .primary" : "input")?.focus();
  }, [outcome]);
  useGameKeys(({ key }) => {
    const chosen = outcome && GRADES[Number(key) - 1];
    if (chosen) onGrade(chosen);
    return chosen !== undefined;
  });
  const asking = {
    card,
    spell: (typed: string) =>
      Array.from(typed.replace(/[^\p{L}·]/gu, ""), (key) => lettersOfKey(set, key)).join(""),
    onDone: (grade: Grade, missed?: string[], slips?: string) =>
      setOutcome({ grade, missed, slips }),
  };
  const isAsking = !outcome && card.answers.length > 0;
  const asksAnagrams = isAsking && card.kind === "anagrams";
  return (
    <section
      ref={box}
      class="card stack quiz"
      style={{ "--slots": Math.max(7, card.tiles.length) }}
    >
      <h2>{say(card.kind === "hooks" ? "findHooks" : "findAnagrams")}</h2>
      {!asksAnagrams && <Rack set={set} tiles={card.tiles.map((face) => ({ face }))} />}
      {asksAnagrams && <Anagrams {...asking} set={set} />}
      {isAsking && card.kind === "hooks" && <Hooks {...asking} />}
      {outcome && (
        <>
          <p role="status" class={outcome.grade === "missed" ? "problem" : "yours"}>
            <b>{say(outcome.grade === "missed" ? "notQuite" : "right")}</b> {outcome.slips}
          </p>
          <div class="actions grades">
            {GRADES.map((grade) => (
              <button
                key={grade}
                class={grade === outcome.grade ? "primary" : undefined}
                onClick={() => onGrade(grade)}
              >
                {say(`recall.${grade}`)}
              </button>
            ))}
          </div>
          <WordList words={card.answers} missed={outcome.missed} />
        </>
      )}
      {card.answers.length === 0 && <p class="muted">{say("noAnswer")}</p>}
      {!isAsking && (
        <button class="link" onClick={() => onGrade()}>
          {say("removeCard")}
        </button>
      )}
    </section>
  );
}
