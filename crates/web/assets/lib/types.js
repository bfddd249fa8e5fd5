// What the server sends, as docs/http.md describes it. Types only: nothing here runs.

/** @typedef {import("../boards/types.js").Step} Step */

/**
 * A refusal, for showing.
 * @typedef {object} Shown
 * @property {string} sentence all of it
 * @property {string} clause its root cause alone
 * @property {import("./say.js").Message} message
 */

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} label
 * @property {string} description
 * @property {string} default
 * @property {"choice" | "number" | "text"} kind
 * @property {{value: string, label: string}[]} [values]
 * @property {number} [min]
 * @property {number} [max]
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} summary
 * @property {string} notation
 * @property {boolean} cards
 * @property {string[]} seats
 * @property {Record<string, string[]>} [seats_by_players]
 * @property {Option[]} options
 * @property {{bot: string, elo: number}[]} levels
 * @property {string[]} baselines
 * @property {Length[]} lengths
 */

/** @typedef {{players: number, label: string, option: [key: string, value: string], rounds: number}} Length */

/**
 * @typedef {object} Server
 * @property {boolean} chat
 * @property {boolean} lobby
 * @property {number} absence_seconds
 * @property {number} grace_seconds
 * @property {string | null} url
 * @property {{on: boolean, allowed: boolean}} sharing
 */

/**
 * @typedef {object} Seat
 * @property {string} seat
 * @property {string | null} name
 * @property {string} player `human`, `open` or a bot
 * @property {boolean} [present]
 * @property {string | null} [takeover]
 * @property {number | null} [claim_in_ms]
 * @property {number} [call_off_in_ms]
 * @property {boolean} [hand_may_be_known]
 * @property {boolean} [reissuable]
 * @property {boolean} [may_take_back]
 */

/** @typedef {{base?: number, increment?: number, days?: number}} TimeControl */
/** @typedef {TimeControl & {running: string | null, remaining_ms: Record<string, number>}} Clock */
/** @typedef {{kind: "draw" | "takeback" | "rematch", by: string, waiting: string[], removes?: Step[]}} Offer */
/** @typedef {{cause: string, by: string[], places: Record<string, number>}} Ending */
/** @typedef {{event: number, seat: string | null, name: string | null, text: string, at: number, notice?: boolean}} Message */

/**
 * @typedef {object} Table
 * @property {string} id
 * @property {string} game
 * @property {Record<string, string>} options
 * @property {number} seq
 * @property {number} event
 * @property {"waiting" | "live" | "over"} state
 * @property {string | null} seat
 * @property {string[]} mine
 * @property {boolean} host
 * @property {string | null} to_act
 * @property {string[]} legal
 * @property {{turn: string | null}} view the rest of it is the board's alone to read
 * @property {unknown} [guide]
 * @property {number} length
 * @property {number} round
 * @property {string} status
 * @property {import("./say.js").Message} [status_message]
 * @property {string | null} warning
 * @property {string | null} result
 * @property {string | null} termination
 * @property {Ending | null} ending
 * @property {Seat[]} seats
 * @property {number} spectators
 * @property {Clock | null} clock
 * @property {Offer[]} offers
 * @property {string | null} rematch
 * @property {string[]} can
 * @property {boolean} public
 * @property {boolean} hints
 * @property {boolean} host_knows_cards
 * @property {boolean} [hurried]
 */

/**
 * A table in a list.
 * @typedef {Pick<Table, "id" | "game" | "options" | "state" | "seats" | "mine" | "host" | "to_act" | "result">
 *   & {your_turn: boolean, clock: TimeControl | null, updated: number, stand_ins: string[]}} Summary
 */

/**
 * One game of a file of records.
 * @typedef {object} Recorded
 * @property {string} game
 * @property {Record<string, string>} options
 * @property {string[]} seats
 * @property {Record<string, string>} names
 * @property {string | null} result
 * @property {number} length
 * @property {string} record
 */

export {};
