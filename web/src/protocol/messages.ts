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
  "upload": UploadRequest;
  "study": StudyRequest;
  "think": ThinkRequest;
  "stop-thinking": StopThinkingRequest;
  "gather": GatherRequest;
  "define": DefineRequest;
  "find-words": FindWordsRequest;
  "add-cards": AddCardsRequest;
  "next-card": NextCardRequest;
  "grade-card": GradeCardRequest;
  "puzzle": FindPuzzleRequest;
  "daily": PlayDailyRequest;
  "arrange": ArrangeRequest;
  "event": ShowEventRequest;
  "score-cards": ShowCardsRequest;
  "season": ShowSeasonRequest;
  "claim": ClaimPlayerRequest;
  "report": ReportScoreRequest;
  "event-log": ShowLogRequest;
  "direct": DirectRequest;
  "judge": JudgeRequest;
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
  "upload": DoneReply;
  "study": SheetReply;
  "think": ThinkingReply;
  "stop-thinking": DoneReply;
  "gather": RoomReply;
  "define": DefinitionsReply;
  "find-words": FoundWordsReply;
  "add-cards": CardsAddedReply;
  "next-card": CardboxReply;
  "grade-card": DoneReply;
  "puzzle": PuzzleReply;
  "daily": DailyReply;
  "arrange": DoneReply;
  "event": EventStateReply;
  "score-cards": ScoreCardsReply;
  "season": SeasonTableReply;
  "claim": EventChangedReply;
  "report": EventChangedReply;
  "event-log": EventLogReply;
  "direct": EventChangedReply;
  "judge": JudgementReply;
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
  | ClosingNotice
  | ThoughtNotice
  | GatheredNotice
  | LedNotice
  | EventRevisedNotice;

export interface AcceptRequest {
  table?: number;
  after?: number;
}

export interface AddBotRequest {
  table?: number;
  level?: string;
}

export interface AddCardsRequest {
  kind?: CardKind;
  anagram?: string;
  pattern?: string;
  partial?: boolean;
  includes?: string;
  length?: string;
  vowels?: string;
  probability?: string;
  missed_bingos?: boolean;
  seat?: number;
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

export interface ArrangeRequest {
  players: string[];
  rules?: unknown;
  set?: unknown;
  seats?: number;
  private?: boolean;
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

export type CardKind = "anagrams" | "hooks";

export interface CardLine {
  round: number;
  kind: Kind;
  opponent?: number;
  board?: number;
  starts?: boolean;
  handicap?: number;
  score?: number;
  against?: number;
  outcome?: Outcome;
  spread?: number;
  reported?: number[];
}

export interface CardQuestion {
  kind: CardKind;
  question: string;
  tiles: string[];
  answers: DetailedWord[];
}

export interface CardboxReply {
  cards: number;
  due: number;
  new: number;
  next_due?: number;
  next?: CardQuestion;
}

export interface CardsAddedReply {
  found: number;
  added: number;
}

export interface ChatNotice {
  event: "chat";
  table?: number;
  from: string;
  text: string;
  to?: string;
  room?: number;
}

export interface ChatRequest {
  table?: number;
  text: string;
  to?: string;
  room?: number;
}

export interface CheckWordRequest {
  table?: number;
  word: string;
}

export interface ClaimPlayerRequest {
  player: number;
}

export type ClockOrder = "start" | "pause" | "resume" | "clear";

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

export interface DailyReply {
  date: string;
  started: boolean;
  finished: boolean;
  own: DailyResult;
  tries_left?: number;
  puzzle?: PuzzleReply;
  seconds_left?: number;
  cells?: string[];
  found?: string[];
  missed?: string[];
  results: DailyResult[];
}

export interface DailyResult {
  name: string;
  score: number;
  tries: number;
  seconds: number;
  solved: boolean;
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

export interface DefineRequest {
  words: string[];
}

export interface DefinedWord {
  word: string;
  valid: boolean;
  definition?: string;
  definition_source?: MeaningSource;
}

export interface DefinitionsReply {
  words: DefinedWord[];
}

export interface DetailedWord {
  word: string;
  valid: boolean;
  definition?: string;
  definition_source?: MeaningSource;
  front_hooks: string[];
  back_hooks: string[];
  probability_rank?: number;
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

export interface DirectRequest {
  key: string;
  action: EventAction;
  player?: number;
  round?: number;
  division?: string;
  method?: Method;
  games?: number[];
  byes?: number[];
  score?: number;
  against?: number;
  sure?: boolean;
  name?: string;
  rating?: number;
  online?: boolean;
  nick?: string;
  settings?: string[];
  clock?: ClockOrder;
  number?: number;
  format?: string;
}

export interface DoneReply {
  table?: number;
  seated?: boolean;
}

export type Edit = "move" | "insert" | "branch" | "delete" | "rack" | "note" | "withdraw" | "bonus" | "time" | "names";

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

export interface Entrant {
  player: number;
  name: string;
  rank: number;
  rating: number;
  wins: number;
  losses: number;
  ties: number;
  spread: number;
  division: string;
  withdrawn?: boolean;
  online?: boolean;
  nick?: string;
  line?: CardLine;
}

export interface ErrorInfo {
  code: string;
  message: string;
}

export type EventAction = "pair" | "unpair" | "result" | "forfeit" | "clear" | "bye" | "import" | "add" | "change" | "withdraw" | "rejoin" | "remove" | "set" | "clock" | "undo" | "export";

export interface EventChangedReply {
  said: string;
  remarks: string[];
  file?: string;
}

export interface EventLogReply {
  changes: LoggedChange[];
}

export interface EventRevisedNotice {
  event: "event-revised";
}

export interface EventStateReply {
  revision: number;
  settings: Record<string, string>;
  round: number;
  current_round: number;
  rounds_paired: number;
  seconds_left?: number;
  clock_runs?: boolean;
  players: Entrant[];
  you?: OwnPart;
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

export interface FindPuzzleRequest {
  seed?: number;
  theme?: Theme;
  own?: boolean;
}

export interface FindWordsRequest {
  anagram?: string;
  pattern?: string;
  partial?: boolean;
  includes?: string;
  length?: string;
  vowels?: string;
  probability?: string;
  count?: number;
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

export interface FoundWordsReply {
  words: DetailedWord[];
  total: number;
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

export interface GatherRequest {
  game: number;
  leave?: boolean;
  leader?: string;
}

export interface GatheredNotice {
  event: "room";
  game: number;
  leader: string;
  members: string[];
}

export type Grade = "missed" | "hard" | "good" | "easy";

export interface GradeCardRequest {
  kind: CardKind;
  question: string;
  grade?: Grade;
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
  phony?: boolean;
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

export interface JudgeRequest {
  words: string;
}

export interface JudgedNotice {
  event: "judged";
  seat: number;
  player: string;
  word: string;
  points: number;
}

export interface JudgementReply {
  words: string[];
  acceptable: boolean;
}

export type Kind = "game" | "bye" | "forfeit" | "missed";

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

export interface LedNotice {
  event: "led";
  game: number;
  sheet: SheetReply;
}

export interface LetteredNotice {
  event: "lettered";
  seat: number;
  player: string;
  move: string;
  words: string[];
}

export type LineKind = "play" | "exchange" | "pass" | "withdrawal" | "challenge" | "out" | "rack" | "time";

export interface LoggedChange {
  number: number;
  time: number;
  by: string;
  what: string;
  undone: boolean;
}

export interface MeanReply {
  score: number;
  bingo_rate: number;
}

export type MeaningSource = "list" | "model-written" | "wordnet";

export type Method = "swiss" | "round-robin" | "king-of-the-hill" | "random";

export interface MovePreview {
  move: string;
  words: string[];
  word_scores: number[];
  score: number;
  tiles?: Record<string, string>;
  path?: number[];
}

export interface MoveRequest {
  table?: number;
  move: string;
  turn?: number;
  accept?: boolean;
}

export type NextCardRequest = object;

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

export type Outcome = "loss" | "tie" | "win";

export interface OwnPart {
  player: number;
  card: CardLine[];
  line?: CardLine;
  to_agree?: number[];
  table?: number;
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

export interface PlayDailyRequest {
  game?: GameKind;
  start?: boolean;
  finish?: boolean;
  move?: string;
}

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

export type PollSubject = "approve" | "check" | "keep" | "challenge" | "judge" | "pause" | "resume" | "adjourn" | "abort" | "undo";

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

export interface PuzzleReply {
  cgp: string;
  themes: Theme[];
  answer?: HintedMove;
  margin?: number;
  played?: string;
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

export type RecordSource = "upload" | "game" | "host" | "new";

export interface ReplayReply {
  setup: TableNotice;
  events: TableEvent[];
  latest: number;
}

export interface ReplayRequest {
  game: number;
  after?: number;
}

export interface ReportScoreRequest {
  round: number;
  score: number;
  against: number;
  sure?: boolean;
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

export interface RoomReply {
  game: number;
  leader: string;
  members: string[];
}

export interface ScoreCard {
  player: number;
  card: CardLine[];
}

export interface ScoreCardsReply {
  cards: ScoreCard[];
  next?: number;
}

export interface SeasonMember {
  name: string;
  rank: number;
  rating: number;
  wins: number;
  losses: number;
  ties: number;
  spread: number;
  nights: number;
  change: number;
}

export interface SeasonTableReply {
  members: SeasonMember[];
}

export interface SetOpenRequest {
  open: boolean;
}

export interface SheetLine {
  seat: number;
  kind: LineKind;
  rack: string;
  move: string;
  score: number;
  total: number;
  note: string;
  true_score?: number;
  phonies?: string[];
}

export interface SheetReply {
  gcg: string;
  rules: Rules;
  players: string[];
  note: string;
  lines: SheetLine[];
  playable: number;
  problem?: ErrorInfo;
  warnings: string[];
  turn: number;
  seat: number;
  scores: number[];
  over: boolean;
  whole_rack: boolean;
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
  cgp?: string;
  shown: string;
  played?: HintedMove;
  moves?: HintedMove[];
  preview?: MovePreview;
  unknown_words?: string[];
  refusal?: ErrorInfo;
  laid: Record<string, string>;
}

export interface ShowCardsRequest {
  after?: number;
}

export interface ShowEventRequest {
  round?: number;
}

export interface ShowLogRequest {
  key: string;
  before?: number;
}

export interface ShowRequest {
  game: number;
  to: string;
}

export type ShowSeasonRequest = object;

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
  reserved?: string[];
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

export type StopThinkingRequest = object;

export interface StudyRequest {
  source?: RecordSource;
  game?: number;
  share?: boolean;
  turn?: number;
  count?: number;
  tries?: string[];
  tiles?: Record<string, string>;
  move?: string;
  edit?: Edit;
  rack?: string;
  score?: number;
  note?: string;
  names?: string[];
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
  | UndoneNotice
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
  reserved?: string[];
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

export type Theme = "bingo" | "non-bingo" | "only-bingo" | "blank-bingo" | "long-bingo" | "power-tile" | "parallel" | "points" | "leave" | "common-words" | "missed";

export interface ThinkRequest {
  search?: number;
  game?: number;
  share?: boolean;
  turn?: number;
  tries?: string[];
  plies?: number;
  opponent?: string;
  trials?: number;
}

export interface ThinkingReply {
  seconds: number;
}

export interface ThoughtNotice {
  event: "thought";
  search: number;
  game?: number;
  turn: number;
  done: boolean;
  method?: string;
  moves?: WeighedMove[];
  line?: HintedMove[];
  progress?: number;
  analysis?: Analysis;
  error?: ErrorInfo;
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

export interface UndoneNotice {
  event: "undone";
  seat: number;
  player: string;
  from: number;
}

export interface UnknownNotice {
  event: "unknown";
}

export interface UploadRequest {
  offset?: number;
  data: string;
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

export interface WeighedMove {
  kind: string;
  move: string;
  score: number;
  equity: number;
  leave: string;
  tiles: Record<string, string>;
  phony?: boolean;
  win: number;
  error: number;
  gain: number;
  trials: number;
  rough: boolean;
  replies: MeanReply[];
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
  study_only?: boolean;
  has_event?: boolean;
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

