// What the site and a board say to each other. Types only: nothing here runs.

/**
 * Something that happened, with the game's own fields beside these.
 * @typedef {{type: string, text?: string, message?: import("../lib/say.js").Message, [field: string]: any}} GameEvent
 */

/**
 * One action as the viewer saw it.
 * @typedef {object} Step
 * @property {number} index
 * @property {string} seat
 * @property {string} action
 * @property {number} round
 * @property {GameEvent[]} events
 * @property {{index: number, action: string}} [reveals]
 */

/**
 * @typedef {object} Arrow
 * @property {string} action
 * @property {"hint" | "better" | "played"} kind
 */

/**
 * All that a board draws. The site passes the game's own parts through unread.
 * @template [View=any]
 * @typedef {object} Scene
 * @property {View} view
 * @property {string[]} legal What may be played from this screen now; empty to look only.
 * @property {any} [guide] The routes of the legal actions.
 * @property {string} bottom The seat drawn at the bottom.
 * @property {Record<string, string>} [names] A label for each seat.
 * @property {Step[]} [marked] Everything since the viewer's last turn.
 * @property {any} [overlay] Help about the position.
 * @property {any} [preview] Help about the action last passed to `onPreview`.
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
 * @property {(action: string) => Clue | null} clue Null if there is nothing to tell short of the whole action.
 */

export {};
