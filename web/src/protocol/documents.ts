// The engine's file formats that messages carry, as far as the page reads them (docs/rules.md).

export interface BoardLayout {
  name: string;
  start: string;
  rows: string[];
}

export interface TileSet {
  name: string;
  blanks: number;
  tiles: { letter: string; count: number; points: number; vowel?: boolean; lower?: string }[];
  fold?: Record<string, string>;
}

export interface Rules {
  name: string;
  game: "crossword" | "letters" | "boggle";
  board: BoardLayout;
  tiles: TileSet;
  min_players: number;
  max_players: number;
  rack_size: number;
  bingo_bonus: number;
  exchanges: boolean;
  pass_redraws: boolean;
  end_racks: "transfer" | "double" | "ignore";
  word_check: "speller" | "approve" | "poll" | "takeback" | "challenge";
  challenge_judge: "dictionary" | "poll";
  challenge_penalty: "none" | "points" | "turn";
  challenge_seconds: number;
  grid_size: number;
  min_length: number;
  wrap: boolean;
  // A game that was stored before presets had these two lacks them, and is standard in both.
  dice?: "standard" | "big" | "super_big";
  scoring?: "standard" | "long_words";
  clock: "none" | "turn" | "game";
  clock_seconds: number;
  increment_seconds: number;
  overtime_seconds: number;
  timeout_submits: boolean;
  start: "full" | "owner" | "agreed" | "answered";
  owner_ends: boolean;
  leaver: "keeps_seat" | "removed" | "ends_game";
  slow: boolean;
  rated: boolean;
  hints: boolean;
  // Likewise these three, which are then off.
  undo?: boolean;
  familiar_words?: boolean;
  rating_handicaps?: boolean;
}

// docs/analysis.md
export interface Analysis {
  players: { name: string; judged: number; best_moves: number; equity_lost: number }[];
  turns: {
    line: number;
    seat: number;
    player: string;
    played: { move: string; win?: number };
    best: { move: string }[];
    judged: boolean;
    grade?: "none" | "small" | "medium" | "large";
    equity_lost?: number;
    win_lost?: number;
  }[];
}
