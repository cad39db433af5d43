// The keys of a preset that the page offers, and how each is put to people. The host checks them.

import { language, nameOf, say } from "../language/words";
import type { Rules } from "../protocol/documents";

export type Value = string | number | boolean;

export interface RuleField {
  key: keyof Rules;
  choices?: (string | number)[]; // Without them it is on or off.
  applies?: (rules: Rules) => boolean;
  isMain?: boolean;
}

const crossword = ({ game }: Rules) => game === "crossword";
const boggle = ({ game }: Rules) => game === "boggle";
const takesTurns = (rules: Rules) => !boggle(rules);
const challenges = (rules: Rules) => crossword(rules) && rules.word_check === "challenge";
const timed = ({ clock }: Rules) => clock !== "none";
const gameClock = (rules: Rules) => takesTurns(rules) && rules.clock === "game";

const FIELDS: RuleField[] = [
  { key: "board", choices: ["standard", "super", "plain"], applies: takesTurns, isMain: true },
  { key: "grid_size", choices: [3, 4, 5, 6], applies: boggle, isMain: true },
  { key: "min_length", choices: [3, 4, 5, 6], applies: boggle, isMain: true },
  { key: "wrap", applies: boggle, isMain: true },
  { key: "dice", choices: ["standard", "big", "super_big"], applies: boggle },
  { key: "scoring", choices: ["standard", "long_words"], applies: boggle },
  {
    key: "word_check",
    choices: ["speller", "approve", "poll", "takeback", "challenge"],
    applies: crossword,
    isMain: true,
  },
  {
    key: "word_check",
    choices: ["speller", "approve"],
    applies: ({ game }) => game === "letters",
    isMain: true,
  },
  { key: "clock", choices: ["none", "turn", "game"], applies: takesTurns, isMain: true },
  { key: "clock", choices: ["none", "game"], applies: boggle, isMain: true },
  {
    key: "clock_seconds",
    choices: [30, 60, 120, 180, 300, 600, 900, 1500, 3600],
    applies: timed,
    isMain: true,
  },
  { key: "slow", applies: takesTurns, isMain: true },
  { key: "rated", isMain: true },
  { key: "hints", isMain: true },
  { key: "undo", applies: takesTurns },
  { key: "familiar_words" },
  { key: "rating_handicaps" },
  { key: "challenge_judge", choices: ["dictionary", "poll"], applies: challenges },
  { key: "challenge_penalty", choices: ["none", "points", "turn"], applies: challenges },
  { key: "challenge_seconds", choices: [10, 20, 30, 60], applies: challenges },
  { key: "increment_seconds", choices: [0, 5, 10, 30], applies: gameClock },
  { key: "overtime_seconds", choices: [0, 60, 300, 600], applies: gameClock },
  { key: "timeout_submits", applies: (rules) => crossword(rules) && timed(rules) },
  { key: "rack_size", choices: [7, 8], applies: crossword },
  { key: "bingo_bonus", choices: [0, 35, 50], applies: crossword },
  { key: "exchanges", applies: crossword },
  { key: "pass_redraws", applies: crossword },
  { key: "end_racks", choices: ["transfer", "double", "ignore"], applies: crossword },
  { key: "start", choices: ["full", "owner", "agreed", "answered"] },
  { key: "owner_ends" },
  { key: "leaver", choices: ["keeps_seat", "removed", "ends_game"] },
];

export const fieldsOf = (rules: Rules) => FIELDS.filter(({ applies }) => applies?.(rules) ?? true);

export const labelOf = ({ key }: RuleField) => nameOf("rule", key);

export function valueOf({ key, choices }: RuleField, rules: Rules): Value {
  const value = rules[key] ?? (choices ? "standard" : false);
  return typeof value === "object" ? value.name : value;
}

export function wordsFor({ key }: RuleField, value: Value): string {
  if (typeof value === "boolean") return say(value ? "yes" : "no");
  if (typeof value === "string") return nameOf(key, value);
  if (!key.endsWith("_seconds")) return String(value);
  const inMinutes = value > 0 && value % 60 === 0;
  const unit = { style: "unit", unit: inMinutes ? "minute" : "second" } as const;
  return new Intl.NumberFormat(language(), unit).format(inMinutes ? value / 60 : value);
}
