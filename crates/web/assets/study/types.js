// What the study routes send, as docs/study-http.md describes it. Types only: nothing here runs.

/** @typedef {import("../boards/types.js").Step} Step */

/**
 * A position as one seat sees it.
 * @typedef {object} Seen
 * @property {string} seat
 * @property {string | null} to_act
 * @property {unknown} view
 * @property {string[]} legal
 * @property {any} guide
 * @property {string} status
 * @property {string | null} warning
 */

/**
 * How a lesson or a puzzle stands.
 * @typedef {object} Stand
 * @property {Seen} scene
 * @property {Step[]} steps what the last action brought
 * @property {boolean} missed whether the last action was legal but wrong, and so was not played
 * @property {Refutation | null} refutation how that action fails, in a puzzle
 * @property {{ask: string, spots: string[], miss: string | null, answer: string} | null} task null once it is done
 */

/** @typedef {{steps: Step[], scene: Seen, verdict: string}} Refutation a wrong action, what follows, and where it leads */

/** @typedef {{id: string, title: string, rule: string, figure: string | null, done: string}} Lesson */
/** @typedef {{id: string, game: string, seat: string, theme: string, task: string, difficulty: number}} Puzzle */

/**
 * Where a line of play starts.
 * @typedef {{game: string, options?: Record<string, string>, position?: string | null, cards?: string}} Start
 */

/**
 * The end of a line of play.
 * @typedef {object} Reached
 * @property {Seen} scene
 * @property {string[]} seats
 * @property {Record<string, string>} options
 * @property {string} position
 * @property {string} cards
 * @property {{seat: string, action: string, round: number, cards: string, step: Step, marked: Step} | null} last
 */

/**
 * An action of a record.
 * @typedef {object} Played
 * @property {string} action
 * @property {string} seat
 * @property {number} round
 * @property {string} cards
 * @property {number[]} marks
 * @property {string[]} preface
 * @property {string[]} comments
 */

/**
 * A record with its actions in one list, in which a parent comes before its children.
 * @typedef {Start & {tags: [string, string][], comments: string[], nodes: (Played & {parent: number | null})[]}} Flat
 */

/** @typedef {{actions: string[], chance: number, win_in?: number, loss_in?: number}} EngineLine */

/**
 * @typedef {object} Judgement
 * @property {number} index
 * @property {number} round
 * @property {string} seat
 * @property {string} action
 * @property {"forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder"} grade
 * @property {number} before
 * @property {number} after
 * @property {{line: string[], turn: number, reason: string, facts: {kind: string}, shown: string[]} | null} better
 */

/**
 * @typedef {object} SeatSummary
 * @property {string} seat
 * @property {number} inaccuracies
 * @property {number} mistakes
 * @property {number} blunders
 * @property {number} average_loss
 * @property {number[]} lessons
 * @property {{cards: number, high: number} | null} draws
 * @property {number | null} luck
 * @property {number[]} chances
 */

/** @typedef {{actions: Judgement[], seats: SeatSummary[], turning_points: number[]}} Reviewed */

export {};
