/** The server's shapes, from the generated `api.d.ts`, and short names for their parts. */

import type { ActionRequest, BoardShown, Cell, RuleSet, TableShown, Text } from "./api.js";

export type * from "./api.js";

export type Action = ActionRequest["action"];
export type Artwork = RuleSet["artwork"];
export type Params = Text["params"];
/** By seat, each pawn's progress; null for a seat that is not in play. */
export type Pawns = TableShown["pawns"];
export type Point = Cell["centre"];
export type Switches = RuleSet["switches"];
export type SwitchValue = Switches[string];
/** A board, with the artwork of the rule set that is played on it. */
export type StyledBoard = BoardShown & { artwork: Artwork };
