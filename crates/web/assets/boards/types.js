// What the site and a board say to each other. Types only: nothing here runs.

/** @import { Step } from "parlour" */

/**
 * An action in its parts. One that leads from a space to a space has both, and one that puts a piece down has its `space`.
 * @typedef {{type: string, from?: string, to?: string, space?: string}} Parts
 */

/**
 * The types of one game's own data, which are generated from the Rust that sends it.
 * @typedef {object} Shapes
 * @property {{seats: string[], turn: string | null}} view
 * @property {{type: string}} event
 * @property {Parts} parts
 * @property {{actions: Record<string, Parts>, routes?: Record<string, string[]>}} guide
 * @property {unknown} overlay
 * @property {unknown} preview
 */

/**
 * What each type of event does to the board's copy of the view, and to the picture.
 * @template {{type: string}} Event
 * @typedef {{[Type in Event["type"]]?: (event: Extract<Event, {type: Type}>) => Promise<unknown> | void}} Scripts
 */

/**
 * @typedef {object} Arrow
 * @property {string} action
 * @property {"hint" | "better" | "played"} kind
 * @property {any} [guide] The guide that lists the action, if the scene's does not.
 */

/**
 * All that a board draws. The site passes the game's own parts through unread.
 * @template {Shapes} [S=any]
 * @typedef {object} Scene
 * @property {S["view"]} view
 * @property {string[]} legal What may be played from this screen now; empty to look only.
 * @property {S["guide"]} [guide] The parts and routes of the legal actions.
 * @property {string} bottom The seat drawn at the bottom.
 * @property {Record<string, string>} [names] A label for each seat.
 * @property {Step[]} [marked] Everything since the viewer's last turn.
 * @property {S["overlay"]} [overlay] Help about the position.
 * @property {S["preview"]} [preview] Help about the action last passed to `onPreview`.
 * @property {Arrow[]} [arrows]
 * @property {string[]} [spots] Spaces to ring.
 */

/** @typedef {"move" | "hop" | "capture" | "place" | "card" | "duel"} Sound */

/**
 * @typedef {object} Hooks
 * @property {(action: string) => void} onAction The player chose one of the legal actions.
 * @property {(action: string | null) => void} [onPreview] The player is weighing an action.
 * @property {(action: string) => void} [onRefused] The player tried something that is not legal. It is never to be played.
 * @property {(sentence: string) => void} [announce] Something for a screen reader to say.
 * @property {(name: Sound) => void} [sound]
 */

/**
 * @typedef {object} Board
 * @property {(scene: Scene) => void} show Draws at once; keeps a selection that is still legal.
 * @property {(step: Step) => Promise<void>} animate Plays a step from what is now shown.
 * @property {(action: string, reason: string) => void} explain Says why the last try was refused, unless another has followed.
 * @property {() => string} toSvg The text of a standalone SVG picture of the scene.
 * @property {() => void} destroy
 */

/**
 * @typedef {object} Editor
 * @property {() => void} destroy
 */

/** @typedef {{pieces: [space: string, kind: string][], values: Record<string, string>}} Draft A position being set up. */

/**
 * @typedef {object} EditorStart
 * @property {any} view
 * @property {string} position
 * @property {Draft} [draft] What had been made of it so far.
 */

/** @typedef {{words: string, space?: string}} Clue Half of an action: its piece, and where that stands if it is on the board. */

/**
 * What `boards/GAME/index.js` exports.
 * @typedef {object} BoardModule
 * @property {(host: HTMLElement, hooks: Hooks) => Board} createBoard
 * @property {(host: HTMLElement, start: EditorStart, onChange: (position: string, draft: Draft) => void) => Editor} createEditor
 * @property {(name: string) => SVGElement} figure
 * @property {(action: string) => string} inWords An action in a few words.
 * @property {(action: string, guide: any) => Clue | null} clue Null if there is nothing to tell short of the whole action.
 */

export {};
