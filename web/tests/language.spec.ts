import { de } from "../src/language/de";
import { en } from "../src/language/en";
import { es } from "../src/language/es";
import { fr } from "../src/language/fr";
import * as play from "./support/playing";
import { expect, PHONE, test } from "./support/test";

const blanksOf = (words: Record<string, string>) =>
  Object.entries(words).map(([key, phrase]) => [
    key,
    [...new Set(phrase.match(/{\w+}|\|/g))].sort(),
  ]);

test("every translation has the blanks and the plurals of the English", () => {
  for (const words of [fr, de, es]) expect(blanksOf(words)).toEqual(blanksOf(en));
});

test("a Hebrew word runs from right to left, and eight tiles fit a phone", async ({
  computer,
  visit,
}) => {
  const letters = Array.from("אבגדהוזחטיכלמנסעפצקרשת");
  const pairs = letters.flatMap((first) => letters.map((second) => first + second));
  const words = computer.file("hebrew.txt", pairs.join("\n"));
  const host = await computer.host("--dict", words, "--set", "rack_size=8", "--seats", "1");
  const page = await visit(host.url, "ann", PHONE);
  await play.awaitTurn(page);
  await expect(play.rack(page)).toHaveCount(8);
  for (const tile of await play.rack(page).all()) await expect(tile).toBeInViewport({ ratio: 1 });
  const [first = "", second = ""] = (await play.rack(page).allTextContents()).filter(Boolean);
  await play.layByArrow(page, [
    ["H8", first],
    ["I8", second],
  ]);
  await play.move(page, () => play.button(page, "Play").tap());
  const left = async (name: string) => (await play.square(page, name).boundingBox())?.x ?? 0;
  expect(await left("I8")).toBeLessThan(await left("H8"));
});

test("a typed i is the dotted Turkish tile", async ({ computer, visit }) => {
  const tiles = computer.file("tiles.csv", "letter,count,points\nİ,20,1\nI,20,2\n");
  const words = computer.file("words.txt", "iı\n");
  const host = await computer.host("--dict", words, "--tiles", tiles, "--seats", "1");
  const page = await visit(host.url, "ann");
  await play.awaitTurn(page);
  await page.keyboard.press("i");
  await expect(play.laid(page)).toHaveText(["İ"]);
});
