import { Refusal } from "../protocol/connection";
import { preferences } from "../state/preferences";
import { de } from "./de";
import { en } from "./en";
import { es } from "./es";
import { fr } from "./fr";

export type Phrase = keyof typeof en;
export type Words = Record<Phrase, string>;

export const languages: Record<string, Words> = { en, fr, de, es };

export function language(): string {
  const wanted = [preferences.language, ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => code !== undefined && code in languages) ?? "en";
}

// A phrase may have {blanks}, and two forms, "one|other", between which `count` chooses.
export function say(phrase: Phrase, values: Record<string, string | number> = {}): string {
  const [one = "", other = one] = (languages[language()] ?? en)[phrase].split("|");
  const isOne = () => new Intl.PluralRules(language()).select(Number(values.count)) === "one";
  const form = other === one || isOne() ? one : other;
  return form.replace(/{(\w+)}/g, (_, name: string) => String(values[name] ?? ""));
}

const isPhrase = (key: string): key is Phrase => Object.hasOwn(en, key);

// For a name that the host chose, such as a preset's. One that is new to the page stays as it is.
export function nameOf(group: string, name: string): string {
  const key = `${group}.${name}`;
  return isPhrase(key) ? say(key) : name;
}

export function listOf(names: string[]): string {
  return new Intl.ListFormat(language()).format(names);
}

function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

// The host's own message is in English. It serves where the page has no phrase for the code.
export function explain(error: unknown): string {
  if (!(error instanceof Refusal)) throw error;
  const key = `error.${error.code}`;
  if (!isPhrase(key)) return sentence(error.message);
  const words = error.message.match(/\p{Lu}[\p{Lu}·]+/gu) ?? [];
  return say(key, { words: listOf(words), count: words.length });
}
