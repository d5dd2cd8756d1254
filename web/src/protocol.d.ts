// Generated from backgammon/app/ by `python -m tooling.protocol`. Do not edit.

export type Grade = "best" | "good" | "error" | "blunder";

export type GameEvent = Slide | Rolled | CubeTurned | Ending | Say | Notice | GameOver | MatchOver;

export type Screen =
  | LessonView
  | PlayView
  | PlayingOutView
  | PositionView
  | ReviewView
  | TrainView;

export interface Messages {
  add_card: { type: "add_card"; stamp?: number };
  add_to_stack: { type: "add_to_stack"; side: Side; spot: number; is_removal: boolean };
  advance: { type: "advance"; stamp?: number };
  analyse: { type: "analyse"; running: boolean };
  analyse_library: { type: "analyse_library"; running: boolean };
  backup: { type: "backup" };
  card_details: { type: "card_details"; id: string };
  card_list: { type: "card_list"; skip?: number };
  carry: { type: "carry"; side: Side; from: number; to: number };
  change_settings: { type: "change_settings"; settings: Record<string, unknown> };
  choose_decision: { type: "choose_decision"; cube: boolean };
  choose_name: { type: "choose_name"; name: string; is_own: boolean };
  choose_play: { type: "choose_play"; key: string };
  choose_roll: { type: "choose_roll"; dice: [number, number] };
  choose_side: { type: "choose_side"; column: "left" | "right" | "neither" };
  choose_winner: { type: "choose_winner"; game: number; column: "left" | "right" };
  claim_matches: { type: "claim_matches"; ids: string[]; disowned?: string };
  clear_scores: { type: "clear_scores" };
  clearing_question: { type: "clearing_question"; games: number; unread: number };
  close_hint: { type: "close_hint" };
  compute: { type: "compute"; task: string; milliseconds: number };
  correct_names: { type: "correct_names"; names: [string, string] };
  daily_puzzle: { type: "daily_puzzle"; day?: string | null };
  decide: { type: "decide"; stamp?: number; choice: "no-double" | "double" | "take" | "pass" };
  dice_proof: { type: "dice_proof" };
  done: { type: "done"; stamp?: number };
  edit_position: { type: "edit_position"; last?: string | null };
  error_rates: { type: "error_rates"; ratings: Rating[]; game?: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon" };
  every_play: { type: "every_play" };
  export: { type: "export"; ids: string[]; as_mat?: boolean };
  export_match: { type: "export_match" };
  file: { type: "file"; stored: Record<string, string | null> };
  finish: { type: "finish"; stamp: number };
  go: { type: "go"; address: string; afresh?: boolean; as_diagram?: boolean };
  hint: { type: "hint"; stamp?: number };
  lay_out: { type: "lay_out"; layout: "empty" | "opening" };
  learn: { type: "learn"; lesson?: string | null };
  leave: { type: "leave" };
  lesson_list: { type: "lesson_list" };
  list_plays: { type: "list_plays"; all: boolean };
  listed_again: { type: "listed_again"; summaries: Summary[] };
  load: { type: "load"; records: Record<string, string>; mode?: "computer" | "two" | null; level?: string | null; game?: string | null; match?: string | null; last_stamp?: number; language?: Conventions | null };
  look_deeper: { type: "look_deeper" };
  make_point: { type: "make_point"; stamp?: number; point: number };
  move: { type: "move"; stamp?: number; from: number; to: number; route?: number | null; after_tap?: boolean };
  move_by_tap: { type: "move_by_tap"; stamp?: number; from: number; lower_first: boolean };
  my_level: { type: "my_level"; game?: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon" };
  new_game: { type: "new_game"; stamp: number; mode?: "computer" | "two" | null; settings?: Record<string, unknown> | null; are_same_people?: boolean };
  new_game_question: { type: "new_game_question"; mode?: "computer" | "two" | null; settings?: Record<string, unknown> | null; are_same_people?: boolean };
  next_game: { type: "next_game"; stamp: number };
  next_question: { type: "next_question"; stamp?: number };
  next_step: { type: "next_step"; stamp?: number };
  note_card: { type: "note_card"; id: string; note: string };
  open_card: { type: "open_card"; id: string };
  open_match: { type: "open_match"; base64: string };
  open_pane: { type: "open_pane"; pane: "moves" | "choices" | "summary" | "rolls" | "figures" };
  open_position: { type: "open_position"; text: string };
  past_games: { type: "past_games"; kind?: "all" | "computer" | "two" | "opened"; name?: string; skip?: number };
  play: { type: "play"; stamp?: number; result: string };
  play_anyway: { type: "play_anyway"; stamp?: number };
  play_out: { type: "play_out"; stamp: number };
  play_position: { type: "play_position"; plays?: "white" | "black" | "both" | null };
  pool: { type: "pool"; answers: Record<string, string | null>; judged?: string | null };
  position_diagram: { type: "position_diagram" };
  position_ids: { type: "position_ids" };
  preview: { type: "preview"; stamp?: number; result: string };
  progress: { type: "progress"; game?: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon" | null };
  puzzle: { type: "puzzle"; theme: "attack" | "points" | "safety" | "back" | "ending"; difficulty: "easy" | "medium" | "hard" };
  removal_question: { type: "removal_question"; games: number; title: string | null };
  remove_card: { type: "remove_card"; id: string; removed?: boolean };
  removed: { type: "removed"; ids: string[] };
  resign: { type: "resign"; stamp: number; points: number; side?: Side | null };
  resign_question: { type: "resign_question"; side?: Side | null };
  restore: { type: "restore"; format: number; records: Record<string, string>; matches: number; confirmed?: boolean };
  review: { type: "review"; id?: string | null; game?: number | null; turn?: number };
  review_running: { type: "review_running"; running: boolean };
  review_turn: { type: "review_turn"; turn: number; game?: number | null; cube?: boolean | null };
  roll: { type: "roll"; stamp?: number; dice: [number, number] };
  roll_out: { type: "roll_out"; running: boolean };
  set_dice: { type: "set_dice"; dice: [number, number] | null; doubled?: boolean };
  set_jacoby: { type: "set_jacoby"; jacoby: boolean };
  set_stack: { type: "set_stack"; side: Side; spot: number; count: number };
  set_terms: { type: "set_terms"; terms: Terms };
  show_me: { type: "show_me"; stamp?: number };
  show_result: { type: "show_result"; shown: boolean };
  step: { type: "step"; stamp?: number; from: number; die: number; after_tap?: boolean };
  take_in: { type: "take_in"; records: Record<string, string> };
  take_over: { type: "take_over"; stamp: number };
  tap_stack: { type: "tap_stack"; side: Side; spot: number; count: number; is_top: boolean };
  throw: { type: "throw"; stamp?: number };
  tick_play: { type: "tick_play"; key: string; ticked: boolean };
  train: { type: "train"; kind?: string | null; game?: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon" };
  train_overview: { type: "train_overview" };
  train_waiting: { type: "train_waiting" };
  try_again: { type: "try_again"; stamp?: number };
  turn_on_quick: { type: "turn_on_quick" };
  turn_over: { type: "turn_over" };
  undo: { type: "undo"; stamp?: number };
  work: { type: "work" };
}

export interface Answers {
  add_card: string;
  add_to_stack: null;
  advance: null;
  analyse: null;
  analyse_library: null;
  backup: Backup;
  card_details: CardDetails;
  card_list: CardList;
  carry: null;
  change_settings: null;
  choose_decision: null;
  choose_name: string[];
  choose_play: null;
  choose_roll: null;
  choose_side: null;
  choose_winner: null;
  claim_matches: null;
  clear_scores: null;
  clearing_question: Question;
  close_hint: null;
  compute: string | null;
  correct_names: null;
  daily_puzzle: null;
  decide: null;
  dice_proof: Proofs;
  done: null;
  edit_position: null;
  error_rates: ErrorRates;
  every_play: EveryPlay;
  export: Download[];
  export_match: Download[];
  file: Filing;
  finish: null;
  go: null;
  hint: null;
  lay_out: null;
  learn: null;
  leave: null;
  lesson_list: ListedLesson[];
  list_plays: null;
  listed_again: ListedMatch[];
  load: null;
  look_deeper: null;
  make_point: null;
  move: null;
  move_by_tap: null;
  my_level: MyLevel | null;
  new_game: null;
  new_game_question: NewGameQuestion;
  next_game: null;
  next_question: null;
  next_step: null;
  note_card: null;
  open_card: null;
  open_match: OpenedFile;
  open_pane: null;
  open_position: null;
  past_games: PastGames;
  play: null;
  play_anyway: null;
  play_out: null;
  play_position: null;
  pool: Orders;
  position_diagram: Diagram;
  position_ids: PositionIds;
  preview: null;
  progress: Overview;
  puzzle: null;
  removal_question: Question;
  remove_card: null;
  removed: null;
  resign: null;
  resign_question: ResignQuestion;
  restore: string;
  review: null;
  review_running: null;
  review_turn: null;
  roll: null;
  roll_out: null;
  set_dice: null;
  set_jacoby: null;
  set_stack: null;
  set_terms: null;
  show_me: null;
  show_result: null;
  step: null;
  take_in: string[];
  take_over: null;
  tap_stack: null;
  throw: null;
  tick_play: null;
  train: null;
  train_overview: TrainOverview;
  train_waiting: number;
  try_again: null;
  turn_on_quick: null;
  turn_over: null;
  undo: null;
  work: null;
}

export interface About {
  title: string;
  detail: string;
  onward: string | null;
  result?: SharedResult;
  card?: string;
}

export interface AboutFile {
  title: string;
  slips: string[];
  sides: (["left" | "right" | "neither", string])[];
  own: "left" | "right" | "neither" | null;
  names: [string, string] | null;
  whoWon: WinnerQuestion | null;
  jacoby: JacobyRule | null;
}

export interface Accepted {
  view: View | null;
  events: GameEvent[];
  records: Record<string, string>;
  isReadOnly: boolean;
  hasFiling: boolean;
  hasTasks: boolean;
  busy: boolean;
}

export interface Actions {
  undo: boolean;
  done: boolean;
  hint: boolean;
  resign: boolean;
}

export interface Advice {
  kind: "hint" | "tutor";
  title: string;
  isThinking: boolean;
  rows: PlayRow[];
  reason: string;
  cube?: CubeAnalysis | null;
  wayOut: "close_hint" | "try_again";
}

export interface Answer {
  verdict: string;
  grade: Grade;
  plays: Candidate[];
  cube: CubeAnalysis | null;
  reason: string;
}

export interface Arrow {
  side: Side;
  path: number[];
}

export interface BacklogView {
  text: string;
  share: number;
  isRunning: boolean;
}

export interface Backup {
  name: string;
  format: number;
  records: Record<string, string>;
}

export interface Candidate {
  key: string;
  name: string;
  spoken: string | null;
  equity: string;
  loss: string;
  grade: Grade | null;
  gradeName: string;
  chances: string[];
  said: string[];
  depth: string;
  interval: Interval | null;
  isBest: boolean;
  isPlayed: boolean;
  isShown: boolean | null;
  isTicked: boolean | null;
}

export interface CardDetails {
  id: string;
  title: string;
  detail: string;
  note: string;
  board: Layout;
  hasId: boolean;
  due: string | null;
  game: CardGame | null;
}

export interface CardEntry {
  id: string;
  keys: string[];
  xgid: string | null;
}

export interface CardGame {
  id: string;
  game: number;
  turn: number;
}

export interface CardList {
  cards: ListedCard[];
  hasMore: boolean;
}

export interface Conventions {
  forms: string;
  numbers: NumberStyle;
  isRightToLeft: boolean;
}

export type Cost = [loss: number, errors: number];

export interface CubeAnalysis {
  best: string;
  equities: CubeEquity[];
  chances: string[];
  reason: string;
}

export interface CubeEquity {
  name: string;
  equity: string;
  isBest: boolean;
}

export interface CubeGrid {
  words: string;
  away: [number[], number[]];
  rows: GridCell[][];
  money: GridCell;
  key: GridCell[];
}

export interface CubeMark {
  value: number;
  side: Side | null;
  isOffered: boolean;
}

export interface CubeTurned {
  kind: "cube";
}

export type CubeVerdict = "no-double" | "take" | "pass" | "too-good";

export interface CurrentTurn {
  verdict: string;
  grade: Grade | null;
  cubeGrade: Grade | null;
  playGrade: Grade | null;
  luck: string;
}

export interface DailyAnswer {
  date: string;
  streak: number;
}

export interface DayPart {
  detail: string;
  isDone: boolean;
}

export interface Decision {
  kind: "roll" | "answer" | "throw";
  playingOn: string;
  passing: string;
}

export interface DeskView {
  pane: "moves" | "choices" | "summary" | "rolls" | "figures";
  hasPosition: boolean;
  isCube: boolean | null;
  candidates: Candidate[];
  unlisted: number;
  listsAll: boolean;
  words: string;
  rolloutWords: string;
  isThinking: boolean;
  showsResult: boolean;
  canLookDeeper: boolean;
  canRollOut: boolean;
  isRolling: boolean;
  hasGames: boolean;
  rolls: HeatMap | null;
  figures: FiguresView | null;
}

export interface Diagram {
  name: string;
  board: Scene;
  person: Side;
  caption: [string, string, string, string];
}

export interface Die {
  value: number;
  side: Side;
  state: "ready" | "used" | "blocked";
}

export interface DieAction {
  caption: string;
  label: string;
}

export interface DieToEnter {
  side: Side;
  label: string;
}

export interface Download {
  name: string;
  text: string;
  base64: string | null;
  note: string | null;
}

export interface Draft {
  board: number[];
  side: Side;
  dice: [number, number] | null;
  doubled: boolean;
  terms: Terms;
}

export interface Ending {
  kind: "ending";
  ending: "win" | "gammon" | "match" | "loss";
}

export interface Entry {
  id: string;
  keys: string[];
  names: string;
  summary: Summary;
}

export interface ErrorRates {
  lines: RateLine[];
  bands: string[];
  limits: number[];
  costliest: string;
  positions: KindRow[];
  cubeErrors: KindRow[];
}

export interface EveryPlay {
  rows: Candidate[];
  isDeep: boolean;
}

export interface Fetched {
  matches: Record<string, string | null>;
  found: Found[];
}

export interface Figures {
  title: string;
  words: string;
  head: string[];
  rows: string[][];
}

export interface FiguresView {
  tables: SideBySide[];
  grid: CubeGrid | null;
}

export interface Filed {
  text: string;
  entry: Entry | CardEntry;
}

export interface Filing {
  filed: Record<string, Filed | null>;
  read: string[];
  missing: string[];
}

export interface Found {
  query: Query;
  ids: string[];
  summaries: Summary[];
}

export interface GameChoice {
  label: string;
  end: number;
}

export interface GameOver {
  mode: "computer" | "two";
  level: string | null;
  winner: Side | null;
  kind: "gameover";
  points: number;
  cube: number;
  mat: string | null;
}

export interface GridCell {
  verdict: CubeVerdict | null;
  mark: string;
  name: string;
  isNow: boolean;
}

export interface HeatMap {
  title: string;
  cells: RollCell[];
}

export interface Interval {
  equity: string;
  loss: string;
  span: [number, number];
  searched: [string, string];
}

export interface JacobyRule {
  isOn: boolean;
  why: string;
}

export interface Jumps {
  text: string;
  earlier: Place | null;
  later: Place | null;
}

export interface KindRow {
  kind: string;
  name: string;
  share: string;
  length: number;
  errors: string;
}

export interface Ladder {
  rungs: Rung[];
  next: string;
  label: string;
}

export interface Layout {
  checkers: Record<Side, number[]>;
  pinned: Record<Side, number[]>;
  isSameWay: boolean;
}

export interface LessonView {
  kind: "lesson";
  title: string;
  count: string;
  idea: string;
  goal: string;
  verdict: string;
  isSolved: boolean;
  next: string | null;
  game: string;
  offersGame: boolean;
}

export interface ListedCard {
  id: string;
  title: string;
  detail: string;
  note: string;
  board: Layout;
  hasId: boolean;
}

export interface ListedLesson {
  name: string;
  title: string;
  isDone: boolean;
  isInCourse: boolean;
}

export interface ListedMatch {
  id: string;
  date: string;
  winner: Side | null;
  title: string;
  detail: string;
  games: number;
  hasFile: boolean;
}

export type Losses = [decisions: number, loss: number, squares: number];

export interface MatchOver {
  mode: "computer" | "two";
  level: string | null;
  winner: Side | null;
  kind: "matchover";
  length: number;
  score: Record<Side, number>;
}

export interface Milestone {
  title: string;
  match: string | null;
  date: string | null;
}

export interface Mistake {
  place: Place;
  title: string;
  where: string | null;
  grade: Grade;
  cost: string;
  reason: string;
}

export interface MyLevel {
  level: string;
  name: string;
}

export interface Needs {
  ids: string[];
  queries: Query[];
}

export interface NewGameQuestion {
  stamp: number;
  warning: string;
  action: string;
  hasOtherNames: boolean;
  hasCube: boolean;
  playFor: ("single" | "money" | "match")[];
  lengths: number[];
  chosen: ["single" | "money" | "match", number];
}

export interface Notice {
  kind: "notice";
  text: string;
  lasting: boolean;
}

export interface NumberStyle {
  digits: string;
  decimal: string;
  plus: string;
  minus: string;
  percent: string;
}

export interface OpenedFile {
  match: ListedMatch | null;
  address: string | null;
  remark: string | null;
}

export interface Orders {
  tasks: Wanted[];
  judged: string | null;
  backlog: BacklogView | null;
}

export interface OtherLevel {
  level: string;
  reason: string;
  label: string;
}

export interface Overview {
  game: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon";
  games: (["backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon", string])[];
  tag: string;
  total: number;
  ladder: Ladder;
  milestones: Milestone[];
  names: OwnNames;
  dice: string[][];
}

export interface OwnGame {
  mode: "computer" | "two";
  name: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon";
  variant: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon";
  total: number;
  hasResult: boolean;
}

export interface OwnNames {
  choices: [string, boolean][];
  toClaim: string[];
}

export interface PastGames {
  matches: ListedMatch[];
  hasMore: boolean;
  everyMatch: Query;
  remark: string | null;
}

export interface Person {
  side: Side;
  name: string;
}

export interface Place {
  game: number;
  turn: number;
  cube: boolean;
}

export interface PlayRow {
  result: string;
  text: string;
  spoken: string;
  win: string;
  gammon: string;
  grade: Grade | null;
  gradeName: string;
  isShown: boolean;
  takesBack: boolean;
}

export interface PlayView {
  kind: "play";
  rollEntry: RollEntry | null;
  result: ResultCard | null;
  shortcut: Shortcut | null;
  offersQuickPlay: boolean;
  otherLevel: OtherLevel | null;
}

export interface Player {
  name: string;
  level: string | null;
  emblem: string | null;
  pips: number;
  count: string;
  score: number | null;
  isOnRoll: boolean;
}

export interface PlayingOutView {
  kind: "playing-out";
  plays: "white" | "black" | "both";
}

export interface PositionIds {
  gnubg: string;
  xgid: string;
}

export interface PositionView {
  kind: "position";
  draft: Draft;
  stock: Record<Side, Stock>;
  onRoll: string;
  roll: string;
  rolls: Record<string, [number, number]>;
  terms: string;
  termsProblem: string | null;
  cubeValues: number[];
  state: "unfinished" | "impossible" | "possible" | "analysing";
  desk: DeskView | null;
}

export interface Progress {
  text: string;
  share: number;
  isRunning: boolean;
}

export interface Proof {
  hash: string;
  seed: string | null;
  rolls: string;
  verdict: string | null;
}

export interface Proofs {
  reviewed: Proof | null;
  current: Proof | null;
  previous: Proof | null;
}

export interface PuzzleSet {
  difficulty: "easy" | "medium" | "hard";
  label: string;
  solved: number;
  total: number;
}

export interface Query {
  tag: string;
  words: string[];
  skip: number;
  limit: number | null;
}

export interface Question {
  title: string;
  text: string;
}

export interface RateLine {
  part: "all" | "checkers" | "cube";
  name: string;
  rate: string;
  margin: string;
  standard: string;
  words: string;
  points: RatePoint[];
}

export type RatePoint = [date: string, rate: number, average: number, margin: number];

export interface Rated {
  words: string;
  rate: string;
}

export type Rating = [date: string, games: number, checkers: Losses, cube: Losses, costs: Record<string, Cost>];

export interface Refused {
  error: string;
  fault?: string;
}

export interface ResignChoice {
  points: number;
  label: string;
}

export interface ResignQuestion {
  stamp: number;
  people: Person[];
  points: number;
  cost: string;
  choices: ResignChoice[];
  action: string;
}

export interface Result {
  winner: Side | null;
  points: number;
  resigned: boolean;
  cube: number;
  passed: boolean;
}

export interface ResultCard {
  winner: Side | null;
  title: string;
  kind: string;
  points: string | null;
  note: string | null;
  sheet: ScoreSheet | null;
  next: string;
  people: number;
  verdict: Verdict | null;
  isVerdictComing: boolean;
}

export interface ReviewView {
  kind: "review";
  game: number;
  games: GameChoice[];
  turn: number;
  turns: ReviewedTurn[];
  graph: number[];
  progress: Progress | null;
  current: CurrentTurn | null;
  mistakes: Mistake[];
  jumps: Jumps;
  totals: Figures[];
  file: AboutFile | null;
  hasFile: boolean;
  desk: DeskView;
}

export interface ReviewedTurn {
  side: Side;
  roll: string;
  text: string;
  grade: Grade | null;
  gradeName: string;
  note: string;
  isRolledOut: boolean;
}

export interface RollCell {
  dice: [number, number];
  name: string;
  play: string;
  equity: string;
  heat: number;
  isRolled: boolean;
  isShown: boolean;
}

export interface RollEntry {
  dice: DieToEnter[];
}

export interface Rolled {
  kind: "roll";
}

export interface Rung {
  level: string;
  name: string;
  games: [number, number];
  matches: [number, number];
  isBeaten: boolean;
}

export interface Say {
  kind: "say";
  text: string;
}

export interface Scene {
  checkers: Record<Side, number[]>;
  pinned: Record<Side, number[]>;
  isSameWay: boolean;
  arrows: Arrow[];
  trail: Trail | null;
  thrown: Thrown | null;
  cube: CubeMark | null;
  shots: Record<string, number>;
  showsWayHome: boolean;
  hasNumbers: boolean;
}

export interface ScoreSheet {
  caption: string;
  points: Record<Side, number[]>;
}

export interface Seat {
  level: string | null;
  name: string;
}

export interface Seats {
  white: Seat;
  black: Seat;
}

export interface Settings {
  game: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon";
  level: string;
  real_dice: boolean;
  play_for: "single" | "money" | "match";
  match_length: number;
  jacoby: boolean;
  theme: "auto" | "light" | "dark";
  board: "walnut" | "club" | "mosaic" | "contrast" | null;
  home: "right" | "left";
  numbers: boolean;
  pace: "slow" | "normal" | "fast";
  sound: boolean | null;
  vibration: boolean | null;
  throw_by_tap: boolean;
  quick: boolean;
  one_tap: boolean;
  knows_one_tap: boolean;
  auto_forced: boolean;
  auto_bear_off: boolean;
  shots: boolean;
  tutor: boolean;
  white_name: string;
  black_name: string;
  tips_seen: ("move" | "done" | "hit" | "pin" | "bear_off" | "way_home" | "trail" | "one_tap" | "other_point" | "make_point")[];
  invites_to_learn: boolean;
  games_known: ("backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon")[];
  lessons_done: string[];
  puzzles_solved: number[];
  daily_answer: DailyAnswer | null;
  earlier_answers: DailyAnswer[];
  quick_offered_after: number | null;
  own_names: string[];
  analyses_library: boolean;
}

export interface SharedResult {
  line: string;
  date: string;
}

export interface Shortcut {
  message: "learn" | "turn_on_quick" | "finish" | "play_out" | "take_over";
  label: string;
}

export type Side = "white" | "black";

export interface SideBySide {
  title: string;
  head: string[];
  rows: string[][];
  lines: string[];
}

export interface Slide {
  kind: "slide";
  side: Side;
  origin: number;
  target: number;
  hit: boolean;
  die: number | null;
}

export interface Spot {
  label: string;
  targets?: Record<string, string[]>;
  dice?: Record<string, DieAction>;
  stuck?: string;
  isMadeByTap?: boolean;
}

export interface StakesLine {
  score: string;
  rule: string | null;
  cube: string | null;
}

export interface Stock {
  count: number;
  label: string;
  isTooMany: boolean;
}

export interface Summary {
  id: string;
  date: string;
  seats: Seats;
  game: "backgammon" | "tavla" | "tavli" | "plakoto" | "fevga" | "long-nardy" | "nackgammon" | null;
  isOpened: boolean;
  hasSlips: boolean;
  length: number;
  hasCube: boolean;
  score: [number, number];
  result: Result | null;
  games: number;
  actions: number;
  judged: number;
  errorRate: number | null;
  rating: Rating | null;
}

export interface Tapped {
  name: string;
  spot: Spot;
}

export interface Terms {
  play_for: "single" | "money" | "match";
  cube: number;
  limit: number;
  owner: Side | null;
  jacoby: boolean;
  length: number;
  white_points: number;
  black_points: number;
  crawford: boolean;
}

export interface ThemeRow {
  theme: "attack" | "points" | "safety" | "back" | "ending";
  title: string;
  sets: PuzzleSet[];
}

export interface Thrown {
  sides: Side[];
  dice: number[];
  spent: number[];
}

export interface Trail {
  side: Side;
  left: number[];
  reached: number[];
}

export interface TrainOverview {
  puzzle: DayPart;
  cards: DayPart | null;
  start: string | null;
  difficulties: string[];
  themes: ThemeRow[];
}

export interface TrainView {
  kind: "train";
  about: About;
  prompt: string;
  answer: Answer | null;
}

export interface TurningPoint {
  game: number;
  turn: number;
  board: Scene;
  title: string;
  what: string;
  chances: string;
}

export interface Verdict {
  ratings: Rated[];
  decider: string;
  turningPoint: TurningPoint;
}

export interface View {
  stamp: number;
  screen: Screen;
  where: Where;
  phase: "moving" | "waiting" | "over";
  automatic: "start" | "computer" | "pass" | "shut_out" | "forced" | "race" | "bear_off" | "roll" | "answer" | null;
  commitsItself: boolean;
  movesByTap: boolean;
  tapped: Tapped | null;
  position: string;
  hasIds: boolean;
  roll: string | null;
  side: Side;
  person: Side;
  board: Scene;
  spots: Record<string, Spot>;
  dice: Die[];
  players: Record<Side, Player>;
  stakes: StakesLine | null;
  decision: Decision | null;
  status: string;
  detail: string;
  tip: string | null;
  can: Actions;
  log: [Side, string, string][];
  game: OwnGame;
  advice: Advice | null;
  settings: Settings;
}

export interface Wanted {
  text: string;
  group: string | null;
  isAwaited: boolean;
  isAsked: boolean;
}

export interface Where {
  addresses: string[];
  isRestorable: boolean;
}

export interface WinnerQuestion {
  game: number;
  text: string;
  answer: "left" | "right" | "neither" | null;
}
