// A preset has a player's handicap under keys such as "ann.hints".

import { listOf, say } from "../language/words";
import type { Rules } from "../protocol/documents";
import { sameName } from "../state/identity";
import { wordsFor } from "./fields";

const handicapKeys = (rules: Rules) =>
  Object.entries(rules).flatMap(([key, value]: [string, unknown]) => {
    const dot = key.lastIndexOf(".");
    return dot > 0 ? [{ name: key.slice(0, dot), part: key.slice(dot + 1), value }] : [];
  });

export function handicapOf(rules: Rules, player: string) {
  const own = handicapKeys(rules).filter(({ name }) => sameName(name, player));
  const valueOf = (wanted: string) => own.filter(({ part }) => part === wanted).at(-1)?.value;
  return {
    handicap: Number(valueOf("handicap") ?? 0),
    extra_seconds: Number(valueOf("extra_seconds") ?? 0),
    hints: valueOf("hints") === true,
    lenient: valueOf("lenient") === true,
  };
}

// Those given, and then whoever else has a handicap.
export function namesWithHandicaps(rules: Rules, given: string[] = []): string[] {
  const names = [
    ...given,
    ...handicapKeys(rules).flatMap(({ name, value }) => (value ? [name] : [])),
  ];
  return names.filter((name, at) => names.findIndex((other) => sameName(name, other)) === at);
}

export const hasHints = (rules: Rules, player: string) =>
  rules.hints || handicapOf(rules, player).hints;

export function handicapInWords(rules: Rules, player: string): string {
  const { handicap, extra_seconds: seconds, hints, lenient } = handicapOf(rules, player);
  const time = wordsFor({ key: "clock_seconds" }, seconds);
  return listOf(
    [
      handicap > 0 && say("handicap.points", { count: handicap }),
      seconds > 0 && rules.clock !== "none" && say("handicap.time", { time }),
      hints && say("handicap.hints"),
      lenient && say("handicap.lenient"),
    ].filter((part) => part !== false),
  );
}
