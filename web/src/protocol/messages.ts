// Generated from protocol/messages/ by `scripts/lint --fix`. Do not edit it.

import type { Analysis, Rules } from "./documents";

export interface Requests {
  "ping": PingRequest;
  "hello": HelloRequest;
  "users": UsersRequest;
  "tables": TablesRequest;
  "open": SetOpenRequest;
  "chat": ChatRequest;
  "leaderboard": LeaderboardRequest;
  "dictionary": DictionaryRequest;
  "create": CreateRequest;
  "propose": ProposeRequest;
  "sit": SitRequest;
  "watch": WatchRequest;
  "accept": AcceptRequest;
  "decline": DeclineRequest;
  "leave": LeaveRequest;
  "invite": InviteRequest;
  "agree": AgreeRequest;
  "add-bot": AddBotRequest;
  "start": StartRequest;
  "move": MoveRequest;
  "lay": LayRequest;
  "resign": ResignRequest;
  "poll": CallPollRequest;
  "vote": VoteRequest;
  "end": EndRequest;
  "snapshot": SnapshotRequest;
  "preview": PreviewRequest;
  "check-word": CheckWordRequest;
  "hint": HintRequest;
  "rules": ReadRulesRequest;
  "review": ReviewRequest;
  "solve": SolveRequest;
  "history": HistoryRequest;
  "replay": ReplayRequest;
  "export": ExportRequest;
  "show": ShowRequest;
  "analyze": AnalyzeRequest;
}

export interface Replies {
  "ping": DoneReply;
  "hello": WelcomeReply;
  "users": UsersReply;
  "tables": TablesReply;
  "open": DoneReply;
  "chat": DoneReply;
  "leaderboard": LeaderboardReply;
  "dictionary": DictionaryPieceReply;
  "create": DoneReply;
  "propose": DoneReply;
  "sit": DoneReply;
  "watch": DoneReply;
  "accept": DoneReply;
  "decline": DoneReply;
  "leave": DoneReply;
  "invite": DoneReply;
  "agree": DoneReply;
  "add-bot": DoneReply;
  "start": DoneReply;
  "move": DoneReply;
  "lay": DoneReply;
  "resign": DoneReply;
  "poll": DoneReply;
  "vote": DoneReply;
  "end": DoneReply;
  "snapshot": SnapshotReply;
  "preview": PreviewReply;
  "check-word": WordCheckReply;
  "hint": HintReply;
  "rules": WholeRulesReply;
  "review": ReviewReply;
  "solve": SolutionReply;
  "history": HistoryReply;
  "replay": ReplayReply;
  "export": ExportReply;
  "show": ShownReply;
  "analyze": AnalysisStateReply;
}

export type Notice =
  | UnknownNotice
  | TableNotice
  | PresenceNotice
  | TableEvent
  | TurnNotice
  | WaitingNotice
  | SnapshotNotice
  | RatedNotice
  | TableClosedNotice
  | InvitationNotice
  | ChatNotice
  | ShownNotice
  | AnalysedNotice
  | ClosingNotice;

export interface AcceptRequest {
  table?: number;
  after?: number;
}

export interface AddBotRequest {
  table?: number;
  level?: string;
}

export interface AgreeRequest {
  table?: number;
  revision?: number;
}

export interface AnalysedNotice {
  event: "analysis";
  game: number;
  analysis?: Analysis;
  error?: ErrorInfo;
}

export interface AnalysisStateReply {
  game: number;
  analysis?: Analysis;
  pending?: boolean;
}

export interface AnalyzeRequest {
  game: number;
  start?: boolean;
}

export interface AskedNotice {
  event: "asked";
  seat?: number;
  player?: string;
  question: Question;
}

export interface CallPollRequest {
  table?: number;
  subject: PollSubject;
}

export interface ChatNotice {
  event: "chat";
  table?: number;
  from: string;
  text: string;
  to?: string;
}

export interface ChatRequest {
  table?: number;
  text: string;
  to?: string;
}

export interface CheckWordRequest {
  table?: number;
  word: string;
}

export interface ClosingNotice {
  event: "closing";
  reason: string;
  will_return: boolean;
  removed?: boolean;
}

export interface CreateRequest {
  rules?: unknown;
  set?: unknown;
  seats?: number;
  private?: boolean;
}

export interface DealtNotice {
  event: "dealt";
  seat: number;
  player: string;
  drew: number;
  drawn?: string;
}

export interface DeclineRequest {
  table?: number;
}

export interface DictionaryInfo {
  name: string;
  fingerprint: string;
  words: number;
  shared: boolean;
}

export interface DictionaryPieceReply {
  size: number;
  data: string;
}

export interface DictionaryRequest {
  fingerprint: string;
  offset?: number;
}

export interface DoneReply {
  table?: number;
  seated?: boolean;
}

export type EndReason = "out" | "scoreless" | "resigned" | "time" | "left" | "owner" | "aborted" | "full" | "finished";

export interface EndRequest {
  table?: number;
}

export interface EndedNotice {
  event: "ended";
  winning_seats: number[];
  scores: Record<string, number>;
  winners: string[];
  reason: EndReason;
  forfeited: string[];
  removed?: string[];
  racks?: Record<string, string>;
  shuffle_secret: string;
}

export interface ErrorInfo {
  code: string;
  message: string;
}

export interface ExchangedNotice {
  event: "exchanged";
  seat: number;
  player: string;
  count: number;
  drew: number;
  returned?: string;
  drawn?: string;
}

export interface ExportReply {
  gcg: string;
  changes?: string[];
}

export interface ExportRequest {
  game: number;
  for_magpie?: boolean;
}

export interface FinishedNotice {
  event: "finished";
  seat: number;
  player: string;
}

export interface FoundNotice {
  event: "found";
  seat: number;
  player: string;
  word?: string;
}

export type GameKind = "crossword" | "letters" | "boggle";

export interface GameSummary {
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  scores: Record<string, number>;
  winners: string[];
  reason: EndReason;
  forfeited: string[];
  removed?: string[];
  ratings?: Record<string, RatingInfo>;
}

export interface HelloRequest {
  version: number;
  name: string;
  secret?: string;
  password?: string;
  resume?: boolean;
  device?: string;
  bot?: boolean;
  language?: string;
  country?: string;
  dictionary?: string;
  snapshots?: boolean;
  hold_seats?: boolean;
}

export interface HintReply {
  table: number;
  moves: HintedMove[];
}

export interface HintRequest {
  table?: number;
  count?: number;
}

export interface HintedMove {
  kind: string;
  move: string;
  score: number;
  equity: number;
  leave: string;
  tiles: Record<string, string>;
}

export interface HistoryReply {
  games: GameSummary[];
}

export interface HistoryRequest {
  player?: string;
  before?: number;
  count?: number;
}

export interface InvitationNotice {
  event: "invitation";
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  from: UserListing;
  seconds: number;
}

export interface InviteRequest {
  table?: number;
  players?: string[];
  everyone?: boolean;
  rules?: unknown;
  set?: unknown;
  seats?: number;
  private?: boolean;
}

export interface JudgedNotice {
  event: "judged";
  seat: number;
  player: string;
  word: string;
  points: number;
}

export interface LayRequest {
  table?: number;
  move: string;
}

export interface LeaderListing {
  name: string;
  bot: boolean;
  rating: number;
  deviation: number;
  games: number;
  change?: number;
}

export interface LeaderboardReply {
  players: LeaderListing[];
}

export interface LeaderboardRequest {
  game?: GameKind;
  count?: number;
}

export interface LeaveRequest {
  table?: number;
}

export interface LetteredNotice {
  event: "lettered";
  seat: number;
  player: string;
  move: string;
  words: string[];
}

export interface MoveRequest {
  table?: number;
  move: string;
  turn?: number;
  accept?: boolean;
}

export type Offence = "challenge" | "overtime";

export interface OfferedNotice {
  event: "offered";
  seat: number;
  player: string;
  move: string;
  score: number;
  words: string[];
  question: Question;
}

export type PassCause = "choice" | "timeout" | "penalty";

export interface PassedNotice {
  event: "passed";
  seat: number;
  player: string;
  cause: PassCause;
}

export interface PenalisedNotice {
  event: "penalised";
  seat: number;
  player: string;
  for: Offence;
  points: number;
  loses_turn: boolean;
}

export type Phase = "waiting" | "running" | "paused" | "adjourned";

export interface PhaseChangedNotice {
  event: "phase";
  phase: Phase;
}

export type PingRequest = object;

export interface PlayedNotice {
  event: "played";
  seat: number;
  player: string;
  move: string;
  score: number;
  drew: number;
  bingo?: boolean;
  drawn?: string;
}

export interface Poll {
  poll: number;
  subject: PollSubject;
  words: string[];
  voters: number[];
}

export interface PollClosedNotice {
  event: "poll-closed";
  poll: number;
  subject: PollSubject;
  yes: boolean;
}

export interface PollOpenedNotice {
  event: "poll";
  seat: number;
  player: string;
  poll: number;
  subject: PollSubject;
  words: string[];
  voters: number[];
}

export type PollSubject = "approve" | "check" | "keep" | "challenge" | "judge" | "pause" | "resume" | "adjourn" | "abort";

export interface PresenceNotice {
  event: "presence";
  table: number;
  player: string;
  status?: PresenceStatus;
  free_seats: number;
  owner: string;
  seats?: number;
  invited?: string[];
  undecided?: string[];
}

export type PresenceStatus = "seated" | "watching" | "left" | "away" | "back" | "invited" | "declined" | "silent" | "agreed";

export interface PreviewReply {
  table: number;
  move: string;
  words: string[];
  word_scores: number[];
  score: number;
  tiles?: Record<string, string>;
  path?: number[];
  unknown_words?: string[];
}

export interface PreviewRequest {
  table?: number;
  move?: string;
  typed?: boolean;
  tiles?: Record<string, string>;
}

export interface ProposeRequest {
  table?: number;
  rules?: unknown;
  set?: unknown;
  seats?: number;
  private?: boolean;
}

export type Question = "approve" | "check" | "keep" | "challenge" | "judge";

export interface RackScoredNotice {
  event: "rack-scored";
  seat: number;
  player: string;
  tiles: string;
  points: number;
  went_out: boolean;
}

export interface RatedNotice {
  event: "rated";
  table: number;
  ratings: Record<string, RatingInfo>;
}

export interface RatingInfo {
  rating: number;
  deviation: number;
  games: number;
  change?: number;
}

export interface ReadRulesRequest {
  rules?: unknown;
  set?: unknown;
}

export interface ReplayReply {
  setup: TableNotice;
  events: TableEvent[];
  latest: number;
}

export interface ReplayRequest {
  game: number;
  after?: number;
}

export interface ResignRequest {
  table?: number;
  fault?: ErrorInfo;
}

export interface ResignedNotice {
  event: "resigned";
  seat: number;
  player: string;
  reason: EndReason;
}

export interface ReviewReply {
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  seq?: number;
  your_seat?: number;
  turn?: number;
  to_move?: number[];
  scores?: Record<string, number>;
  forfeited?: string[];
  removed?: string[];
  away?: string[];
  polls?: Poll[];
  clocks?: number[];
  running_clock?: number;
  poll_clock?: number;
  bag?: number;
  rack?: string;
  board?: string;
  grid?: string;
  tiles?: Record<string, string>;
  rack_tiles?: string[];
  unseen?: Record<string, number>;
  rack_sizes?: number[];
  last_move?: string;
  last_squares?: string[];
  offered?: string;
  offered_tiles?: Record<string, string>;
  cells?: string[];
  found?: string[];
  word_counts?: number[];
  finished?: number[];
  best?: HintedMove[];
}

export interface ReviewRequest {
  game: number;
  seq?: number;
}

export interface RolledNotice {
  event: "rolled";
  grid: string;
}

export interface SetOpenRequest {
  open: boolean;
}

export interface ShowRequest {
  game: number;
  to: string;
}

export interface ShownNotice {
  event: "shown";
  from: string;
  game: number;
}

export interface ShownReply {
  game: number;
  shown_to: string;
}

export interface SitRequest {
  table?: number;
  after?: number;
  key?: string;
  match?: boolean;
}

export interface SnapshotNotice {
  event: "snapshot";
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  invited?: string[];
  undecided?: string[];
  seq?: number;
  your_seat?: number;
  turn?: number;
  to_move?: number[];
  scores?: Record<string, number>;
  forfeited?: string[];
  removed?: string[];
  away?: string[];
  polls?: Poll[];
  clocks?: number[];
  running_clock?: number;
  poll_clock?: number;
  bag?: number;
  rack?: string;
  board?: string;
  grid?: string;
  tiles?: Record<string, string>;
  rack_tiles?: string[];
  unseen?: Record<string, number>;
  rack_sizes?: number[];
  last_move?: string;
  last_squares?: string[];
  offered?: string;
  offered_tiles?: Record<string, string>;
  cells?: string[];
  found?: string[];
  word_counts?: number[];
  finished?: number[];
}

export interface SnapshotReply {
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  number?: number;
  games?: number;
  revision: number;
  invited?: string[];
  undecided?: string[];
  key?: string;
  dictionary: DictionaryInfo;
  rules: Rules;
  seq?: number;
  your_seat?: number;
  turn?: number;
  to_move?: number[];
  scores?: Record<string, number>;
  forfeited?: string[];
  removed?: string[];
  away?: string[];
  polls?: Poll[];
  clocks?: number[];
  running_clock?: number;
  poll_clock?: number;
  bag?: number;
  rack?: string;
  board?: string;
  grid?: string;
  tiles?: Record<string, string>;
  rack_tiles?: string[];
  unseen?: Record<string, number>;
  rack_sizes?: number[];
  last_move?: string;
  last_squares?: string[];
  offered?: string;
  offered_tiles?: Record<string, string>;
  cells?: string[];
  found?: string[];
  word_counts?: number[];
  finished?: number[];
}

export interface SnapshotRequest {
  table?: number;
}

export interface SolutionReply {
  words: SolvedWord[];
}

export interface SolveRequest {
  game: number;
}

export interface SolvedWord {
  word: string;
  points: number;
  familiar: boolean;
  path: number[];
  starts: number[];
}

export interface StartRequest {
  table?: number;
}

export interface StartedNotice {
  event: "started";
  players: string[];
  shuffle_hash: string;
  bots: string[];
}

export interface TableClosedNotice {
  event: "table-closed";
  table: number;
}

export type TableEvent = {
  table?: number;
  seq: number;
  clocks?: number[];
} & (
  | UnknownNotice
  | PollOpenedNotice
  | VotedNotice
  | PollClosedNotice
  | PhaseChangedNotice
  | StartedNotice
  | DealtNotice
  | PlayedNotice
  | ExchangedNotice
  | PassedNotice
  | ResignedNotice
  | OfferedNotice
  | AskedNotice
  | WithdrawnNotice
  | PenalisedNotice
  | RackScoredNotice
  | EndedNotice
  | LetteredNotice
  | JudgedNotice
  | RolledNotice
  | FoundNotice
  | FinishedNotice
  | TalliedNotice
);

export interface TableListing {
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
}

export interface TableNotice {
  event: "table";
  table: number;
  game: GameKind;
  preset: string;
  owner: string;
  private: boolean;
  seats: number;
  seated: string[];
  phase?: Phase;
  started?: number;
  moves?: number;
  your_turn?: boolean;
  number?: number;
  games?: number;
  revision: number;
  invited?: string[];
  undecided?: string[];
  key?: string;
  dictionary: DictionaryInfo;
  rules: Rules;
  after?: number;
}

export interface TablesReply {
  tables: TableListing[];
  next?: number;
}

export interface TablesRequest {
  after?: number;
}

export interface TalliedNotice {
  event: "tallied";
  seat: number;
  player: string;
  words: string[];
  shared: string[];
  points: number;
}

export interface TurnNotice {
  event: "turn";
  table: number;
  seat: number;
  player: string;
  turn: number;
  scores: Record<string, number>;
  bag?: number;
  rack?: string;
  board?: string;
  grid?: string;
  clocks?: number[];
}

export interface UnknownNotice {
  event: "unknown";
}

export interface UserListing {
  name: string;
  bot: boolean;
  language: string;
  country: string;
  ratings: Record<string, RatingInfo>;
  status?: UserStatus;
  dictionary?: string;
  address?: string;
}

export type UserStatus = "idle" | "closed" | "invited" | "playing" | "watching" | "offline" | "released" | "banned";

export interface UsersReply {
  users: UserListing[];
  total: number;
  refresh_seconds: number;
  next?: string;
}

export interface UsersRequest {
  from?: string;
}

export interface VoteRequest {
  table?: number;
  poll: number;
  yes: boolean;
}

export interface VotedNotice {
  event: "voted";
  seat: number;
  player: string;
  poll: number;
  subject: PollSubject;
  yes: boolean;
}

export interface WaitingNotice {
  event: "waiting";
  table: number;
  clocks?: number[];
}

export interface WatchRequest {
  table?: number;
  after?: number;
  key?: string;
  match?: boolean;
}

export interface WelcomeReply {
  version: number;
  name: string;
  match: boolean;
  durable: boolean;
  tables: TableListing[];
  dictionary: DictionaryInfo;
  tiles: unknown;
  game: GameKind;
  presets: string[];
  levels: string[];
  url?: string;
}

export interface WholeRulesReply {
  rules: Rules;
}

export interface WithdrawnNotice {
  event: "withdrawn";
  seat: number;
  player: string;
  turn_lost: boolean;
}

export interface WordCheckReply {
  word: string;
  valid: boolean;
}

