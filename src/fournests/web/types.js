/** The shapes that the server sends and takes; see `server/schemas`. A pawn's place is its progress. */

/**
 * @typedef {{ key: string, params: Params }} Text
 * @typedef {{ [name: string]: number | string | Text }} Params
 * @typedef {Record<string, string>} Catalogue
 * @typedef {{ code: string, message: string, reason?: Text | null, line?: number | null }} Problem
 */

/**
 * @typedef {boolean | number | string} SwitchValue
 * @typedef {Record<string, SwitchValue>} Switches
 * @typedef {{ preset: string, switches: Switches }} RuleChoice
 * @typedef {{ topic: string, text: Text }} RuleInForce
 * @typedef {{ preset: string, switches: Switches, changes: Switches, in_force: RuleInForce[], board: string, artwork: Artwork }} RuleSet
 * @typedef {{ rules: RuleSet | null, players: number[], problem: Text | null, clashing: string[], switches: SwitchShown[] | null }} Preview
 * @typedef {{ id: number, name: string, preset: string, switches: Switches }} HouseRules
 */

/**
 * @typedef {[number, number]} Point
 *
 * @typedef {"nests" | "parchis" | "ludo"} Artwork
 * @typedef {{ centre: Point, corners: Point[], angle: number, breadth: number, length: number }} Cell
 *
 * @typedef {object} SeatLayout
 * @property {Cell[]} stretch Its share of the ring, in order of number.
 * @property {Cell[]} home_row From H1 inwards.
 * @property {Point[]} yard
 * @property {Point} nest
 * @property {Point[]} home_wedge
 * @property {Point[]} home_spots
 */

/**
 * @typedef {object} Layout
 * @property {number} edge
 * @property {boolean} is_round
 * @property {number} seat_angle
 * @property {number} nest_radius
 * @property {number} home_pawn_radius
 * @property {SeatLayout} first_seat
 */

/**
 * @typedef {object} BoardShown
 * @property {string[]} colours
 * @property {number[]} safeties
 * @property {number} last_ring
 * @property {number} home
 * @property {(number | null)[][]} squares By seat and progress; null off the ring.
 * @property {Layout} layout
 * @property {Artwork} artwork Added from the rule set.
 */

/**
 * @typedef {{ name: string, values: SwitchValue[], texts: Text[], applies: boolean }} SwitchShown
 *
 * @typedef {object} Length
 * @property {string} preset
 * @property {string[]} variants
 * @property {number} players
 * @property {number} rolls
 * @property {number} fewest
 * @property {number} most
 */

/**
 * @typedef {object} Setup
 * @property {Omit<BoardShown, "artwork">} board
 * @property {Record<string, Omit<BoardShown, "artwork">>} boards
 * @property {Record<string, Switches>} presets
 * @property {Record<string, { board: string, artwork: Artwork }>} relatives The presets with a board of their own.
 * @property {Record<string, Switches>} variants
 * @property {SwitchShown[]} switches
 * @property {Length[]} lengths
 * @property {string[]} computers The levels from the weakest up, and then the yardsticks.
 * @property {string} usual_computer
 * @property {Record<number, number[]>} usual_seats By the number of players.
 * @property {number} longest_name
 * @property {Record<string, string>} languages
 */

/**
 * @typedef {{ open_to_network: boolean, visitors_may_create: boolean }} Settings
 *
 * @typedef {object} Session
 * @property {boolean} owner
 * @property {boolean} may_create
 * @property {Settings | null} settings
 * @property {string[]} addresses
 * @property {boolean} fixed_host
 */

/**
 * @typedef {(number[] | null)[]} Pawns By seat; null for a seat that is not in play.
 * @typedef {{ seat: number, progress: number }} Place
 * @typedef {{ seat: number, origin: number, target: number, bounces?: boolean }} Trip
 * @typedef {{ value: number, kind: "die" | "bottom" | "bonus", state: "unspent" | "spent" | "lost" }} CountShown
 */

/**
 * @typedef {object} Event Something that happened, with the whole picture after it.
 * @property {string} id
 * @property {number} throw
 * @property {"opening" | "throw" | "step" | "lost" | "won" | "abandoned"} type
 * @property {number} seat
 * @property {number[]} dice
 * @property {CountShown[]} counts
 * @property {Pawns} pawns
 * @property {Place[]} blockades
 * @property {Trip | null} move
 * @property {Trip[]} sent_back
 * @property {number[]} earns
 * @property {number | null} starts
 * @property {boolean} again
 * @property {Text[]} text
 * @property {string[]} topics
 * @property {string | null} stand_in The computer that played this roll for a person.
 */

/**
 * @typedef {{ type: "step", origin: number, target: number, bonus?: boolean | null, came_from?: number | null }} Move
 * @typedef {{ type: "throw", dice?: number[] } | Move | { type: "undo" } | { type: "retract" } | { type: "end_turn" } | Seating} Action
 * @typedef {{ type: "start" } | { type: "return" } | { type: "rematch" }
 *   | { type: "sit", seat: number, name?: string, pledge?: string }
 *   | { type: "rename", seat: number, name: string }
 *   | { type: "swap", seat: number, other: number }
 *   | { type: "set_seat", seat: number, player: string | null }
 *   | { type: "set_options", hints: boolean, clock: number | null }
 *   | { type: "remove" | "stand_in", seat: number } | { type: "leave", seat?: number }
 *   | { type: "pledge", pledge: string } | { type: "reveal", value: string }} Seating
 * @typedef {{ action: Move, move: Trip, spends: number[], captures: boolean, text: Text }} Choice
 * @typedef {RuleChoice & { seats: Record<string, string>, names: Record<string, string>, options?: Partial<TableOptions> }} NewTable
 * @typedef {{ lobby: boolean, hints: boolean, clock: number | null, dice: "committed" | "typed" }} TableOptions
 */

/**
 * @typedef {"waiting" | "playing" | "won" | "abandoned"} Status
 *
 * @typedef {object} SeatShown
 * @property {number} seat
 * @property {string} colour
 * @property {string} player `human`, or a computer player.
 * @property {string} name
 * @property {number[]} side
 * @property {boolean} mine
 * @property {boolean} open
 * @property {boolean} host
 * @property {string | null} stand_in The computer that plays until its holder returns.
 * @property {number[]} votes The seats that have asked for a stand-in here.
 */

/**
 * @typedef {{ seats: number[], host: boolean, watchers: number }} Presence Who is connected.
 * @typedef {{ seat: number, reaction: string }} Reaction
 * @typedef {{ pledge: string, value: string | null }} Contribution
 */

/**
 * @typedef {{ actual: number, expected: number }} Tally
 *
 * @typedef {object} PlayerFigures
 * @property {number} seat
 * @property {number} throws
 * @property {Tally[]} faces
 * @property {Tally | null} doubles
 * @property {Tally | null} fives
 * @property {Tally} mean_total
 * @property {number} captures
 * @property {number} captured
 */

/**
 * @typedef {"match" | "unchecked" | "differ"} Verdict
 *
 * @typedef {object} SegmentShown
 * @property {"committed" | "seeded" | "typed"} kind
 * @property {string | null} commitment
 * @property {string | null} secret
 * @property {Contribution[]} contributions
 * @property {number} throws
 */

/**
 * @typedef {object} Summary
 * @property {PlayerFigures[]} players
 * @property {SegmentShown[]} segments
 * @property {Verdict} dice_verdict
 * @property {Text[]} dice_findings
 */

/**
 * @typedef {object} TableShown
 * @property {string} id
 * @property {number} version
 * @property {Status} status
 * @property {Pawns} pawns
 * @property {number[] | null} winner
 * @property {number} turn
 * @property {number[][]} places The sides that have finished, in order.
 * @property {boolean} in_opening
 * @property {Action[]} actions
 * @property {Choice[]} choices
 * @property {boolean} forced
 * @property {SeatShown[]} seats
 * @property {RuleSet} rules
 * @property {Pawns} start_pawns
 * @property {string | null} commitment
 * @property {Contribution[]} contributions
 * @property {boolean} mixing Whether the first throw waits for the contributions.
 * @property {TableOptions} options
 * @property {boolean} online
 * @property {string | null} code
 * @property {boolean} hints
 * @property {number | null} deadline By the server's clock, in seconds.
 * @property {number | null} held_by
 * @property {string | null} rematch
 * @property {boolean} removed
 * @property {boolean} is_host
 * @property {number} since The events replace all those whose throw is this one or later.
 * @property {Event[]} events
 * @property {Summary | null} summary
 */

/**
 * @typedef {{ seat: number, colour: string, player: string, name: string, home: number, mine: boolean }} ListedSeat
 *
 * @typedef {object} Listing
 * @property {string} id
 * @property {Status} status
 * @property {boolean} online
 * @property {string} played_at
 * @property {string} preset
 * @property {Switches} changes
 * @property {number} pawn_count
 * @property {ListedSeat[]} seats
 * @property {number} turn
 * @property {number[] | null} winner
 * @property {number} rolls
 */

export {};
