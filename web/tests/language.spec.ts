import { de } from "../src/language/de";
import { en } from "../src/language/en";
import { es } from "../src/language/es";
import { fr } from "../src/language/fr";
import { expect, test } from "./support/test";

const blanksOf = (words: Record<string, string>) =>
  Object.entries(words).map(([key, phrase]) => [
    key,
    [...new Set(phrase.match(/{\w+}|\|/g))].sort(),
  ]);

test("every translation has the blanks and the plurals of the English", () => {
  for (const words of [fr, de, es]) expect(blanksOf(words)).toEqual(blanksOf(en));
});
