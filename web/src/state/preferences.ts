import type { GameKind } from "../protocol/messages";
import { changed } from "./changes";
import { Stored } from "./storage";

interface Preferences {
  sound: boolean;
  language: string; // Empty for the browser's.
  game: GameKind;
  level: string;
  shade: boolean;
  familiar: boolean;
}

const stored = new Stored<Partial<Preferences>>("preferences");

export const preferences: Preferences = {
  sound: true,
  language: "",
  game: "crossword",
  level: "easy",
  shade: false,
  familiar: false,
  ...stored.get(),
};

export function prefer(changes: Partial<Preferences>): void {
  stored.set(Object.assign(preferences, changes));
  changed();
}
