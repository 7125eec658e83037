/* Generated from the server's schema by `python scripts/page_types.py`. Do not edit. */

export type AnySchema =
  | ActionMessage
  | ActionRequest
  | Analysis
  | Answer
  | AnswerClaim
  | ArchiveImported
  | Arrangement
  | AskForSeat
  | Attempt
  | AttemptShown
  | BoardShown
  | Branch
  | Cell
  | Change
  | Choice
  | ClaimShown
  | ClientMessage
  | ContributionShown
  | CountShown
  | DangerShown
  | EarlierName
  | EndTurn
  | Event
  | Found
  | GameFigures
  | HistoryPage
  | HouseRules
  | Imported
  | Invitation
  | KeptTable
  | KeptTables
  | KindShown
  | LayoutShown
  | Learner
  | Leave
  | Length
  | Link
  | ListedSeat
  | Listing
  | MistakeShown
  | Move
  | NewHouseRules
  | NewReaction
  | NewTable
  | NewTransfer
  | NotImported
  | Password
  | Pause
  | Picture
  | Ping
  | PingRequest
  | Place
  | PlayShown
  | PlayerFigures
  | PlayerShown
  | Pledge
  | Presence
  | Preview
  | Problem
  | ProblemMessage
  | Puzzle
  | Question
  | Reaction
  | RefusalMessage
  | Relative
  | Rematch
  | Remove
  | Rename
  | Resume
  | Retract
  | Return
  | Reveal
  | ReviewShown
  | RollShown
  | RolloutShown
  | RuleChoice
  | RuleInForce
  | RuleSet
  | SeatLayout
  | SeatShown
  | SegmentShown
  | ServerMessage
  | Session
  | SetOptions
  | SetSeat
  | Settings
  | SettingsChange
  | Setup
  | Sharing
  | Sit
  | StandIn
  | Start
  | Summary
  | Swap
  | SwitchShown
  | TableOptionsInput
  | TableOptions
  | TableShown
  | Tally
  | Text
  | Throw
  | Transfer
  | Trial
  | Trip
  | Undo
  | UsualHouseRule
  | Verdict
  | Why
  | WorkReviewShown
  | WorkListLearner
  | WorkListPlayShown
  | WorkStr;
/**
 * What may be sent to a table's socket.
 */
export type ClientMessage = PingRequest | ActionMessage;
/**
 * What a table's socket sends. The table has no type.
 */
export type ServerMessage =
  TableShown | Change | Ping | ProblemMessage | RefusalMessage | Presence | Reaction;

/**
 * An action, on a socket that is sent changes.
 */
export interface ActionMessage {
  version: number;
  action:
    | Throw
    | Move
    | Undo
    | EndTurn
    | Sit
    | Start
    | Return
    | Retract
    | Rename
    | Swap
    | SetSeat
    | SetOptions
    | Remove
    | Leave
    | StandIn
    | Pledge
    | Reveal
    | Rematch
    | Pause
    | Resume
    | AskForSeat
    | AnswerClaim;
  /**
   * With it, a resend gets the first answer.
   */
  request_id?: string | null;
  /**
   * If this step ends your turn: the seconds that a computer waits for an undo or end_turn.
   */
  hold?: number;
  /**
   * If this step ends your roll: nobody goes on until your undo or end_turn.
   */
  confirm?: boolean;
  type: "action";
  /**
   * Whether the change that includes it is to list its id in `done`.
   */
  acknowledge?: boolean;
}
/**
 * Throw the dice.
 */
export interface Throw {
  type: "throw";
  /**
   * What real dice showed. Needed at a table with typed dice, and refused at any other.
   */
  dice?: number[] | null;
}
/**
 * Take one step.
 */
export interface Move {
  type: "step";
  origin: number;
  target: number;
  /**
   * Whether a bonus is spent; dice go first if left out.
   */
  bonus?: boolean | null;
  /**
   * Which of two pawns on the square, if it matters.
   */
  came_from?: number | null;
  /**
   * Whether it goes by way of home, under the bounce rule.
   */
  bounce?: boolean | null;
}
/**
 * Take back the last step.
 */
export interface Undo {
  type: "undo";
}
/**
 * Give up the chance to undo, where the table is waiting for that.
 */
export interface EndTurn {
  type: "end_turn";
}
/**
 * Take an open seat.
 */
export interface Sit {
  type: "sit";
  seat: number;
  /**
   * What to be called.
   */
  name?: string | null;
  /**
   * As in the pledge action.
   */
  pledge?: string | null;
}
/**
 * Begin, without any open seats. For the host, or for any player while the host is not here.
 */
export interface Start {
  type: "start";
}
/**
 * Take your seats back from their stand-ins.
 */
export interface Return {
  type: "return";
}
/**
 * Take back the last throw of real dice, which was mistyped, with any steps of it.
 */
export interface Retract {
  type: "retract";
}
/**
 * Change the name at one of your seats, in the lobby.
 */
export interface Rename {
  type: "rename";
  seat: number;
  name: string;
}
/**
 * Exchange two seats, of which one may be out of play. For the host, in the lobby.
 */
export interface Swap {
  type: "swap";
  seat: number;
  other: number;
}
/**
 * In the lobby, change a seat where nobody is; in a game, open a computer's.
 *
 * For the host, or for any player once the host has gone.
 */
export interface SetSeat {
  type: "set_seat";
  seat: number;
  /**
   * open, a computer player, or null to take the seat out of play.
   */
  player: string | null;
}
/**
 * Change what is agreed. For the host, in the lobby.
 */
export interface SetOptions {
  type: "set_options";
  hints: boolean;
  clock: number | null;
}
/**
 * Open all the seats of the guest who holds this one, who cannot sit again. For the host.
 */
export interface Remove {
  type: "remove";
  seat: number;
}
/**
 * Open one of your seats, or all of them. In a game, a computer stands in until somebody sits.
 */
export interface Leave {
  type: "leave";
  seat?: number | null;
}
/**
 * Ask for a computer to stand in: at once for your own seat, and as a vote for another's.
 */
export interface StandIn {
  type: "stand_in";
  seat: number;
}
/**
 * Commit to a contribution to the dice, before the game starts.
 */
export interface Pledge {
  type: "pledge";
  /**
   * The SHA-256 of 32 random bytes.
   */
  pledge: string;
}
/**
 * Give the bytes that were pledged, while the table is mixing.
 */
export interface Reveal {
  type: "reveal";
  value: string;
}
/**
 * Once the game is over, set up the next for the same people.
 */
export interface Rematch {
  type: "rematch";
}
/**
 * Stop the turn clock.
 */
export interface Pause {
  type: "pause";
}
/**
 * Start the turn clock again.
 */
export interface Resume {
  type: "resume";
}
/**
 * Ask those at the table for a person's seat, as your own, or for a computer's.
 */
export interface AskForSeat {
  type: "ask_for_seat";
  seat: number;
  /**
   * What to be called, at a computer's seat.
   */
  name?: string;
}
/**
 * Let in, or turn down, somebody who asks for a seat.
 */
export interface AnswerClaim {
  type: "answer_claim";
  /**
   * Its id.
   */
  claim: string;
  admit: boolean;
}
/**
 * An action, and the version of the table that it answers.
 */
export interface ActionRequest {
  version: number;
  action:
    | Throw
    | Move
    | Undo
    | EndTurn
    | Sit
    | Start
    | Return
    | Retract
    | Rename
    | Swap
    | SetSeat
    | SetOptions
    | Remove
    | Leave
    | StandIn
    | Pledge
    | Reveal
    | Rematch
    | Pause
    | Resume
    | AskForSeat
    | AnswerClaim;
  /**
   * With it, a resend gets the first answer.
   */
  request_id?: string | null;
  /**
   * If this step ends your turn: the seconds that a computer waits for an undo or end_turn.
   */
  hold?: number;
  /**
   * If this step ends your roll: nobody goes on until your undo or end_turn.
   */
  confirm?: boolean;
}
/**
 * A position as the coach sees it.
 */
export interface Analysis {
  position: string;
  /**
   * A table that starts here, and is not kept.
   */
  table: TableShown;
  blockades: Place[];
  /**
   * By seat, before the throw.
   */
  chances: {
    [k: string]: number;
  };
  danger: DangerShown[];
  /**
   * The best first; none without dice.
   */
  plays: PlayShown[];
}
/**
 * A table.
 */
export interface TableShown {
  id: string;
  version: number;
  /**
   * waiting is the lobby.
   */
  status: "waiting" | "playing" | "won" | "abandoned";
  /**
   * By seat, as they stand now; null for a seat that is not in play.
   */
  pawns: (number[] | null)[];
  winner: number[] | null;
  /**
   * The sides that have finished, in order.
   */
  places: number[][];
  turn: number;
  in_opening: boolean;
  start_pawns: (number[] | null)[];
  /**
   * For the throws now being made.
   */
  commitment: string | null;
  /**
   * To the throws now being made.
   */
  contributions: ContributionShown[];
  /**
   * Whether the pledges are closed, and the first throw waits for their values.
   */
  mixing: boolean;
  options: TableOptions;
  /**
   * What the house rules were saved as, or empty.
   */
  rules_name: string;
  /**
   * Whether it is for more than one visitor.
   */
  online: boolean;
  /**
   * The short code of an online table.
   */
  code: string | null;
  /**
   * Whether the coach may help now.
   */
  hints: boolean;
  /**
   * When the turn clock runs out, in seconds since 1970.
   */
  deadline: number | null;
  paused: boolean;
  is_rematch: boolean;
  /**
   * The seat whose finished roll waits to be confirmed.
   */
  held_by: number | null;
  /**
   * Whether the host may take back the last throw of real dice.
   */
  can_retract: boolean;
  /**
   * The id of the game that follows this one.
   */
  rematch: string | null;
  summary: Summary | null;
  /**
   * What the caller may send now. An undo comes last.
   */
  actions: (Throw | Move | Undo | EndTurn | Sit | Start | Return)[];
  choices: Choice[];
  /**
   * Whether all of the caller's choices lead to the same end.
   */
  forced: boolean;
  seats: SeatShown[];
  claims: ClaimShown[];
  earlier_names: EarlierName[];
  /**
   * Whether the players decide, even if the host is connected.
   */
  host_is_away: boolean;
  /**
   * Whether the host has removed the caller.
   */
  removed: boolean;
  /**
   * Whether the caller may give the game up or delete it.
   */
  is_host: boolean;
  rules: RuleSet;
  /**
   * The events replace all of yours whose throw is this one or later.
   */
  since: number;
  events: Event[];
}
/**
 * One browser's part in the dice.
 */
export interface ContributionShown {
  pledge: string;
  /**
   * Null until it is revealed; one that never is has no part.
   */
  value: string | null;
}
/**
 * What is agreed at a table, besides the rules.
 */
export interface TableOptions {
  /**
   * Whether it waits for a start, or only for its seats to fill.
   */
  lobby: boolean;
  /**
   * Whether the coach may help where several visitors play.
   */
  hints: boolean;
  /**
   * The seconds for a roll, before a computer stands in.
   */
  clock: number | null;
  /**
   * typed is for real dice, never online.
   */
  dice: "committed" | "typed";
}
/**
 * For the end of a game.
 */
export interface Summary {
  players: PlayerFigures[];
  segments: SegmentShown[];
  dice_verdict: "match" | "unchecked" | "differ";
  dice_findings: Text[];
}
/**
 * One seat's game in numbers, opening throws aside.
 */
export interface PlayerFigures {
  seat: number;
  throws: number;
  /**
   * For the faces 1 to 6.
   */
  faces: Tally[];
  /**
   * Null with one die.
   */
  doubles: Tally | null;
  /**
   * Throws with a five, on a die or as the total, if two dice enter by it.
   */
  fives: Tally | null;
  mean_total: Tally;
  captures: number;
  captured: number;
}
/**
 * What a number came to, and what fair dice give on average for as many throws.
 */
export interface Tally {
  actual: number;
  expected: number;
}
/**
 * A run of throws from one source, with all that a page needs to check it by itself.
 */
export interface SegmentShown {
  kind: "committed" | "seeded" | "typed";
  commitment: string | null;
  secret: string | null;
  contributions: ContributionShown[];
  /**
   * How many; they are the dice of the opening and throw events, in order.
   */
  throws: number;
}
/**
 * A message to be worded from a language's catalogue; see `Catalogue`.
 */
export interface Text {
  key: string;
  params: {
    [k: string]: number | string | Text;
  };
}
/**
 * A step in ``actions``, with what it means.
 */
export interface Choice {
  action: Move;
  move: Trip;
  /**
   * Indexes into the counts of the last event.
   */
  spends: number[];
  captures: boolean;
  text: Text;
}
/**
 * One pawn going from one progress to another.
 */
export interface Trip {
  seat: number;
  origin: number;
  target: number;
  /**
   * Whether it goes as far as home, and comes back.
   */
  bounces: boolean;
}
/**
 * A seat that is in play.
 */
export interface SeatShown {
  seat: number;
  colour: string;
  /**
   * human, or a computer player.
   */
  player: string;
  /**
   * Empty if none was given.
   */
  name: string;
  /**
   * The seats that win together.
   */
  side: number[];
  mine: boolean;
  open: boolean;
  /**
   * Whether the table's host holds it.
   */
  host: boolean;
  /**
   * The computer that plays it until its holder returns.
   */
  stand_in: string | null;
  /**
   * The seats whose holders have asked for a stand-in here.
   */
  votes: number[];
}
/**
 * Somebody's request for a seat.
 */
export interface ClaimShown {
  id: string;
  seat: number;
  name: string;
  /**
   * When it was made, in seconds since 1970.
   */
  at: number;
  mine: boolean;
}
/**
 * What a seat was called before it changed hands.
 */
export interface EarlierName {
  seat: number;
  /**
   * The first throw after the change.
   */
  until: number;
  name: string;
}
/**
 * A rule set in full.
 */
export interface RuleSet {
  preset: string;
  switches: {
    [k: string]: boolean | number | string;
  };
  /**
   * The switches that differ from the preset.
   */
  changes: {
    [k: string]: boolean | number | string;
  };
  in_force: RuleInForce[];
  /**
   * One of the setup's boards.
   */
  board: string;
  artwork: "nests" | "parchis" | "ludo" | "circles";
}
/**
 * One rule as a sentence. Its topic is the name of its switch, or ``pair_ends_apart``.
 */
export interface RuleInForce {
  topic: string;
  text: Text;
}
/**
 * An opening throw for who starts, a throw, a step, the counts lost in a roll, or the end.
 */
export interface Event {
  /**
   * The same for the same event, and different after an undo and another step.
   */
  id: string;
  /**
   * The number of the throw that it belongs to, from 0, opening throws too.
   */
  throw: number;
  type: "opening" | "throw" | "step" | "lost" | "won" | "abandoned";
  /**
   * Who threw.
   */
  seat: number;
  dice: number[];
  counts: CountShown[];
  pawns: (number[] | null)[];
  /**
   * One place for each blockade.
   */
  blockades: Place[];
  /**
   * A step's pawn.
   */
  move: Trip | null;
  /**
   * Pawns captured, or the one that third doubles send back.
   */
  sent_back: Trip[];
  /**
   * Bonuses that this step earned.
   */
  earns: number[];
  /**
   * Who starts, if this opening throw settled it.
   */
  starts: number | null;
  /**
   * Whether this ends a roll, and the same seat throws again.
   */
  again: boolean;
  /**
   * The sides that have finished, if this ends a roll that added one.
   */
  places: number[][];
  /**
   * The computer that played this roll for a person.
   */
  stand_in: string | null;
  /**
   * What a step did, or why counts were lost; without full stops.
   */
  text: Text[];
  /**
   * The throw, who starts, a place or the end; without full stops. Left out if none. A colour with a `seat` param is that seat's player, and may be replaced by their name.
   */
  sentences: Text[] | null;
  /**
   * The rules in force that mattered here, the weightiest first.
   */
  topics: string[];
}
/**
 * One count of a roll, in the order in which they came.
 */
export interface CountShown {
  value: number;
  kind: "die" | "bottom" | "bonus";
  state: "unspent" | "spent" | "lost";
}
/**
 * A point on one seat's path.
 */
export interface Place {
  seat: number;
  progress: number;
}
/**
 * A pawn that a rival's next throw could capture.
 */
export interface DangerShown {
  seat: number;
  progress: number;
  /**
   * That at least one rival makes such a throw.
   */
  chance: number;
  rivals: {
    [k: string]: number;
  };
  text: Text;
}
/**
 * One way to play a roll.
 */
export interface PlayShown {
  steps: Move[];
  trips: Trip[];
  moves: Text;
  reason: Text;
  /**
   * That the mover's side wins after it.
   */
  chance: number;
  /**
   * Whether a side is home, so the chance is to be the next one.
   */
  is_for_a_place: boolean;
  /**
   * How much less that is than after the best play.
   */
  loss: number;
  /**
   * Whether its figures come from a solved table or a race.
   */
  is_exact: boolean;
  /**
   * Whether that loss is within the coach's own error.
   */
  is_close_call: boolean;
  /**
   * Which it leaves.
   */
  position: string;
  rollout: RolloutShown | null;
}
/**
 * What came of playing on many times. Intervals are at 95%.
 */
export interface RolloutShown {
  games: number;
  chance: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  interval: [number, number];
  /**
   * How much less it won than the first play, with the same dice.
   */
  loss: number;
  /**
   * @minItems 2
   * @maxItems 2
   */
  loss_interval: [number, number];
}
/**
 * The marking of a puzzle.
 */
export interface Answer {
  is_right: boolean;
  played: PlayShown;
  best: PlayShown;
  text: Text;
}
/**
 * What came of importing an archive.
 */
export interface ArchiveImported {
  games: Imported;
  house_rules: Imported;
}
/**
 * What came of the games, or of the house rules.
 */
export interface Imported {
  added: number;
  /**
   * Games that were here, and had been played further in the file.
   */
  updated: number;
  /**
   * Those that were here already.
   */
  present: number;
  failed: NotImported[];
}
/**
 * A game or house rules, and why not.
 */
export interface NotImported {
  /**
   * That of the game's file, or of the house rules; it may be empty.
   */
  name: string;
  played_at: string | null;
  problem: Problem;
}
/**
 * Every error.
 */
export interface Problem {
  /**
   * Stable, for programs.
   */
  code: string;
  /**
   * In English.
   */
  message: string;
  /**
   * The same for any language, where the engine has it.
   */
  reason?: Text | null;
  /**
   * The line to blame, in an imported record.
   */
  line?: number | null;
}
/**
 * A position by its parts.
 */
export interface Arrangement {
  preset?: string;
  switches?: {
    [k: string]: boolean | number | string;
  };
  /**
   * By seat; the start of a game if left out.
   */
  pawns?: (number[] | null)[] | null;
  /**
   * Who plays at the start of a game; everyone if left out.
   */
  seats?: number[] | null;
  turn?: number | null;
}
/**
 * A puzzle, and the steps taken in it so far.
 */
export interface Attempt {
  position: string;
  dice: number[];
  steps?: Move[];
}
/**
 * A puzzle so far.
 */
export interface AttemptShown {
  /**
   * A table that has got this far, and is not kept.
   */
  table: TableShown;
  /**
   * Once no step is left.
   */
  answer: Answer | null;
}
/**
 * The board as data.
 */
export interface BoardShown {
  colours: string[];
  safeties: number[];
  last_ring: number;
  /**
   * Where pawns count as home: there, or on the first goal square.
   */
  finish: number;
  home: number;
  /**
   * By seat and progress; null off the ring.
   */
  squares: (number | null)[][];
  layout: LayoutShown;
}
/**
 * Where things lie, about the middle of the board. Each seat's share is the first one's, turned.
 */
export interface LayoutShown {
  edge: number;
  is_round: boolean;
  seat_angle: number;
  nest_radius: number;
  home_pawn_radius: number;
  first_seat: SeatLayout;
}
/**
 * One seat's share of the board.
 */
export interface SeatLayout {
  stretch: Cell[];
  home_row: Cell[];
  yard: [number, number][];
  /**
   * @minItems 2
   * @maxItems 2
   */
  nest: [number, number];
  home_wedge: [number, number][];
  home_spots: [number, number][];
}
/**
 * A square of the ring or of a home row.
 */
export interface Cell {
  /**
   * @minItems 2
   * @maxItems 2
   */
  centre: [number, number];
  corners: [number, number][];
  angle: number;
  breadth: number;
  length: number;
}
/**
 * A point in a game to play on from, at a new table where the caller holds all the people's seats.
 */
export interface Branch {
  /**
   * Counted from 0, without the opening throws.
   */
  roll: number;
  /**
   * Whether that roll's dice are already thrown.
   */
  keep_throw?: boolean;
  /**
   * Whether a game with real dice goes on with them.
   */
  keep_real_dice?: boolean;
  /**
   * Whether the caller plays that roll's seat even if it was a computer's. A game's only person changes places with that computer.
   */
  take_seat?: boolean;
  /**
   * With it, a resend gets the first answer.
   */
  request_id?: string | null;
}
/**
 * The table's fields that have changed for this caller. `events` comes with `since`.
 */
export interface Change {
  type: "change";
  id?: string;
  version: number;
  /**
   * waiting is the lobby.
   */
  status?: "waiting" | "playing" | "won" | "abandoned";
  /**
   * By seat, as they stand now; null for a seat that is not in play.
   */
  pawns?: (number[] | null)[];
  winner?: number[] | null;
  /**
   * The sides that have finished, in order.
   */
  places?: number[][];
  turn?: number;
  in_opening?: boolean;
  start_pawns?: (number[] | null)[];
  /**
   * For the throws now being made.
   */
  commitment?: string | null;
  /**
   * To the throws now being made.
   */
  contributions?: ContributionShown[];
  /**
   * Whether the pledges are closed, and the first throw waits for their values.
   */
  mixing?: boolean;
  options?: TableOptions;
  /**
   * What the house rules were saved as, or empty.
   */
  rules_name?: string;
  /**
   * Whether it is for more than one visitor.
   */
  online?: boolean;
  /**
   * The short code of an online table.
   */
  code?: string | null;
  /**
   * Whether the coach may help now.
   */
  hints?: boolean;
  /**
   * When the turn clock runs out, in seconds since 1970.
   */
  deadline?: number | null;
  paused?: boolean;
  is_rematch?: boolean;
  /**
   * The seat whose finished roll waits to be confirmed.
   */
  held_by?: number | null;
  /**
   * Whether the host may take back the last throw of real dice.
   */
  can_retract?: boolean;
  /**
   * The id of the game that follows this one.
   */
  rematch?: string | null;
  summary?: Summary | null;
  /**
   * What the caller may send now. An undo comes last.
   */
  actions?: (Throw | Move | Undo | EndTurn | Sit | Start | Return)[];
  choices?: Choice[];
  /**
   * Whether all of the caller's choices lead to the same end.
   */
  forced?: boolean;
  seats?: SeatShown[];
  claims?: ClaimShown[];
  earlier_names?: EarlierName[];
  /**
   * Whether the players decide, even if the host is connected.
   */
  host_is_away?: boolean;
  /**
   * Whether the host has removed the caller.
   */
  removed?: boolean;
  /**
   * Whether the caller may give the game up or delete it.
   */
  is_host?: boolean;
  rules?: RuleSet;
  /**
   * The events replace all of yours whose throw is this one or later.
   */
  since?: number;
  events?: Event[];
  done?: string[];
}
/**
 * Asks for a ping.
 */
export interface PingRequest {
  type: "ping";
}
/**
 * The table that a code or a private link leads to.
 */
export interface Found {
  id: string;
}
/**
 * One person's choices in one game.
 */
export interface GameFigures {
  table: string;
  played_at: string;
  seat: number;
  error: number;
  decisions: number;
  error_per_decision: number;
  /**
   * What each kind of mistake gave away.
   */
  cost_by_kind: {
    [k: string]: number;
  };
}
/**
 * Some of the events before a table's latest throw.
 */
export interface HistoryPage {
  /**
   * The table's, when they were read.
   */
  version: number;
  /**
   * The first throw that is not here: the next page's `since`.
   */
  until: number;
  events: Event[];
}
/**
 * Rules kept under a name.
 */
export interface HouseRules {
  id: number;
  name: string;
  preset: string;
  switches: {
    [k: string]: boolean | number | string;
  };
}
/**
 * A short code, in any case, with or without its dashes.
 */
export interface Invitation {
  code: string;
}
/**
 * A table, as its owner sees it.
 */
export interface KeptTable {
  id: string;
  played_at: string;
  /**
   * Null if it is damaged.
   */
  listing: Listing | null;
}
/**
 * A game in the list.
 */
export interface Listing {
  id: string;
  status: "waiting" | "playing" | "won" | "abandoned";
  played_at: string;
  preset: string;
  changes: {
    [k: string]: boolean | number | string;
  };
  pawn_count: number;
  seats: ListedSeat[];
  turn: number;
  winner: number[] | null;
  rolls: number;
  online: boolean;
  is_host: boolean;
  rules_name: string;
}
/**
 * A seat in the list of games.
 */
export interface ListedSeat {
  seat: number;
  colour: string;
  player: string;
  name: string;
  /**
   * How many of its racing pawns are home.
   */
  home: number;
  mine: boolean;
}
/**
 * Some of a server's tables, the latest first.
 */
export interface KeptTables {
  total: number;
  tables: KeptTable[];
}
/**
 * One kind of mistake.
 */
export interface KindShown {
  kind: string;
  /**
   * The chance that it gave away in a game, on average.
   */
  cost: number;
  text: Text;
}
/**
 * The caller's seats under one name.
 */
export interface Learner {
  /**
   * Empty for the seats that were given none.
   */
  name: string;
  summary: Text;
  error_per_decision: number;
  /**
   * The costliest first.
   */
  kinds: KindShown[];
  /**
   * The oldest first.
   */
  games: GameFigures[];
  /**
   * The latest game's first, and its costliest first.
   */
  puzzles: Puzzle[];
}
/**
 * A roll that was played badly.
 */
export interface Puzzle {
  table: string;
  roll: number;
  position: string;
  dice: number[];
  loss: number;
}
/**
 * How long games between ``careful`` computers were: the median, and the middle 80%.
 */
export interface Length {
  preset: string;
  /**
   * In the order of the setup's variants.
   */
  variants: string[];
  /**
   * On the smallest board that seats them.
   */
  players: number;
  rolls: number;
  fewest: number;
  most: number;
}
/**
 * An address, to be shown as a QR code.
 */
export interface Link {
  link: string;
}
/**
 * A costly play beside the better one.
 */
export interface MistakeShown {
  seat: number;
  size: "slip" | "mistake" | "blunder";
  played: PlayShown;
  better: PlayShown;
  text: Text;
}
/**
 * Rules to keep under a name. They replace any of the caller's with that name.
 */
export interface NewHouseRules {
  preset?: string;
  switches?: {
    [k: string]: boolean | number | string;
  };
  name: string;
}
/**
 * Something to say to the table.
 */
export interface NewReaction {
  seat: number;
  reaction: "hello" | "good_luck" | "well_played" | "wow" | "ouch" | "sorry" | "thanks" | "good_game";
}
/**
 * A game to start.
 */
export interface NewTable {
  preset?: string;
  switches?: {
    [k: string]: boolean | number | string;
  };
  /**
   * By colour: human (the caller's own), open (to be taken), or a computer player.
   */
  seats: {
    [k: string]: string;
  };
  /**
   * By colour.
   */
  names?: {
    [k: string]: string;
  };
  /**
   * What these house rules are called.
   */
  rules_name?: string;
  options?: TableOptionsInput;
  /**
   * A position's line to play on from, with the same seats. Never online.
   */
  position?: string | null;
  /**
   * With a position: what the dice show for its first roll.
   */
  throw?: number[] | null;
  /**
   * As in the pledge action.
   */
  pledge?: string | null;
  /**
   * With it, a resend gets the first answer.
   */
  request_id?: string | null;
}
/**
 * What is agreed at a table, besides the rules.
 */
export interface TableOptionsInput {
  /**
   * Whether it waits for a start, or only for its seats to fill.
   */
  lobby?: boolean;
  /**
   * Whether the coach may help where several visitors play.
   */
  hints?: boolean;
  /**
   * The seconds for a roll, before a computer stands in.
   */
  clock?: number | null;
  /**
   * typed is for real dice, never online.
   */
  dice?: "committed" | "typed";
}
/**
 * What to move to another device.
 */
export interface NewTransfer {
  /**
   * If left out: all your seats, and being the host.
   */
  seat?: number | null;
}
/**
 * The friends' password.
 */
export interface Password {
  password: string;
}
/**
 * An image.
 */
export interface Picture {
  /**
   * A data: address.
   */
  source: string;
}
/**
 * A sign of life.
 */
export interface Ping {
  type: "ping";
  /**
   * The server's time, in seconds since 1970.
   */
  now: number;
}
/**
 * One seat's luck and skill, in its side's chance to win.
 */
export interface PlayerShown {
  seat: number;
  luck: number;
  error: number;
  decisions: number;
  grade: Text;
  summary: Text;
}
/**
 * Who is connected to an online table. It is no part of the table, and changes no version.
 */
export interface Presence {
  type: "presence";
  seats: number[];
  host: boolean;
  watchers: number;
}
/**
 * What a choice of rules comes to; without rules if its switches do not go together.
 */
export interface Preview {
  rules: RuleSet | null;
  /**
   * The numbers of players that it allows.
   */
  players: number[];
  problem: Text | null;
  /**
   * The two switches that the problem is about.
   */
  clashing: string[];
  /**
   * The setup's, worded to fit these rules.
   */
  switches: SwitchShown[] | null;
}
/**
 * A switch and its values, each with the rule that it makes.
 */
export interface SwitchShown {
  name: string;
  values: (boolean | number | string)[];
  texts: Text[];
  /**
   * How a form offers it: a sentence for each value, or a number.
   */
  control: "sentences" | "number";
  /**
   * False where the other switches leave it no part, as one die does doubles.
   */
  applies: boolean;
}
/**
 * Why the game cannot go on just now.
 */
export interface ProblemMessage {
  /**
   * Stable, for programs.
   */
  code: string;
  /**
   * In English.
   */
  message: string;
  /**
   * The same for any language, where the engine has it.
   */
  reason?: Text | null;
  /**
   * The line to blame, in an imported record.
   */
  line?: number | null;
  type: "problem";
}
/**
 * A position, and perhaps a throw in it.
 */
export interface Question {
  position: string | Arrangement;
  dice?: number[] | null;
}
/**
 * Pushed to those who are connected, and kept nowhere.
 */
export interface Reaction {
  type: "reaction";
  seat: number;
  reaction: "hello" | "good_luck" | "well_played" | "wow" | "ouch" | "sorry" | "thanks" | "good_game";
}
/**
 * Why an action that came over this socket was not carried out.
 */
export interface RefusalMessage {
  /**
   * Stable, for programs.
   */
  code: string;
  /**
   * In English.
   */
  message: string;
  /**
   * The same for any language, where the engine has it.
   */
  reason?: Text | null;
  /**
   * The line to blame, in an imported record.
   */
  line?: number | null;
  type: "refusal";
  request_id: string | null;
}
/**
 * The board that a game other than Parcheesi is known by.
 */
export interface Relative {
  board: string;
  artwork: "nests" | "parchis" | "ludo" | "circles";
}
/**
 * A game as the coach sees it, up to the roll that brings the first side home.
 */
export interface ReviewShown {
  judge: Text;
  /**
   * By seat: before each roll, and after the last.
   */
  chances: {
    [k: string]: number[];
  };
  players: PlayerShown[];
  rolls: RollShown[];
}
/**
 * One roll of a review.
 */
export interface RollShown {
  /**
   * At the throw.
   */
  position: string;
  /**
   * The thrower's.
   */
  luck: number;
  mistake: MistakeShown | null;
  turning_point: Text | null;
}
/**
 * A preset, and the switches changed from it.
 */
export interface RuleChoice {
  preset?: string;
  switches?: {
    [k: string]: boolean | number | string;
  };
}
/**
 * Who the caller is to this server.
 */
export interface Session {
  owner: boolean;
  may_create: boolean;
  /**
   * For the owner only.
   */
  settings: Settings | null;
  /**
   * For the owner only: where other devices can reach the game.
   */
  addresses: string[];
  /**
   * Whether the friends' password lets one start games.
   */
  has_password: boolean;
  /**
   * For the owner only: the tunnel.
   */
  sharing: Sharing | null;
  /**
   * Whether --host opened it, so that settings cannot close it.
   */
  fixed_host: boolean;
  /**
   * True in the static app, which no other device can reach.
   */
  offline: boolean;
}
/**
 * What only the owner may change.
 */
export interface Settings {
  open_to_network: boolean;
  visitors_may_create: boolean;
}
/**
 * How the tunnel is doing.
 */
export interface Sharing {
  state: "off" | "starting" | "on" | "missing" | "failed" | "dropped";
  url: string | null;
  said: string;
}
/**
 * The settings to change.
 */
export interface SettingsChange {
  open_to_network?: boolean | null;
  visitors_may_create?: boolean | null;
  /**
   * The friends'; empty for none.
   */
  password?: string | null;
}
/**
 * All that never changes while the server runs.
 */
export interface Setup {
  /**
   * The usual one.
   */
  board: BoardShown;
  /**
   * By name.
   */
  boards: {
    [k: string]: BoardShown;
  };
  presets: {
    [k: string]: {
      [k: string]: boolean | number | string;
    };
  };
  /**
   * By preset.
   */
  relatives: {
    [k: string]: Relative;
  };
  /**
   * teams, bonus and short: each goes with any preset.
   */
  variants: {
    [k: string]: {
      [k: string]: boolean | number | string;
    };
  };
  /**
   * By preset: where it is the best known.
   */
  countries: {
    [k: string]: string[];
  };
  usual_house_rules: {
    [k: string]: UsualHouseRule[];
  };
  switches: SwitchShown[];
  lengths: Length[];
  /**
   * The levels from the weakest up, and then the yardsticks.
   */
  computers: string[];
  usual_computer: string;
  /**
   * By the number of players.
   */
  usual_seats: {
    [k: string]: number[];
  };
  longest_name: number;
  /**
   * Each code, with the language's own name for itself.
   */
  languages: {
    [k: string]: string;
  };
}
/**
 * A change that the players of a preset often make.
 */
export interface UsualHouseRule {
  switch: string;
  value: boolean | number | string;
  text: Text;
}
/**
 * The secret of a private link. It works once, within a day.
 */
export interface Transfer {
  token: string;
}
/**
 * A throw whose best plays are to be played out.
 */
export interface Trial {
  position: string;
  dice: number[];
  /**
   * full plays fewer games, each to its end.
   */
  depth?: "quick" | "full";
}
/**
 * What the tutor makes of the last roll.
 */
export interface Verdict {
  mistake: MistakeShown | null;
}
/**
 * Why a step is not offered; null if it is.
 */
export interface Why {
  reason: Text | null;
}
/**
 * Something that takes a while. Ask again until there is a result.
 */
export interface WorkReviewShown {
  done: number;
  /**
   * 0 while it waits for its turn, or for the compiler.
   */
  total: number;
  result: ReviewShown | null;
}
/**
 * Something that takes a while. Ask again until there is a result.
 */
export interface WorkListLearner {
  done: number;
  /**
   * 0 while it waits for its turn, or for the compiler.
   */
  total: number;
  result: Learner[] | null;
}
/**
 * Something that takes a while. Ask again until there is a result.
 */
export interface WorkListPlayShown {
  done: number;
  /**
   * 0 while it waits for its turn, or for the compiler.
   */
  total: number;
  result: PlayShown[] | null;
}
/**
 * Something that takes a while. Ask again until there is a result.
 */
export interface WorkStr {
  done: number;
  /**
   * 0 while it waits for its turn, or for the compiler.
   */
  total: number;
  result: string | null;
}
