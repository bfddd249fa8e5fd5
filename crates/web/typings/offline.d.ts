// Generated from the Rust types by crates/server/src/http/typings.rs. Do not edit.

/**
 * What has come of a call. Its changes have to be stored before anything else is done with it.
 */
export type Answer = {
/**
 * As in HTTP.
 */
status: number, body: string, changes: Array<Change>,
/**
 * Names the moment at which bots have to think, if they have to.
 */
bots: unknown,
/**
 * The milliseconds after which something will fall due, or a bot's action is to be played.
 */
wait: number | null, };

/**
 * Something for the module to do.
 */
export type Call = { job: Job,
/**
 * The tag of the page's language.
 */
language: string,
/**
 * Milliseconds since 1970.
 */
wall: number,
/**
 * Whether bots act as soon as they have decided.
 */
quick: boolean,
/**
 * The table that the job is about, if there is such a table.
 */
table?: Stored,
/**
 * Has the job refused for this reason, in the form that its asker expects.
 */
fault?: StorageFault, };

/**
 * Entries to store.
 */
export type Change = { head: Head,
/**
 * How many entries come before these. With none, the change makes its table, unless that is there already.
 */
from: number, entries: Array<string>, };

/**
 * What the list of games needs of a table. It is stored: add to it, and change nothing.
 */
export type Head = { id: string,
/**
 * The JSON of its outline.
 */
outline: string, to_act: string | null,
/**
 * Milliseconds since 1970.
 */
updated: number,
/**
 * The table's time, when it was last noted.
 */
up: number, };

export type Job = { "type": "request" } & Request | { "type": "list", heads: Array<Head>, } | { "type": "open", query: { [key in string]: string }, } | { "type": "send" } | { "type": "tell" } | { "type": "settle" } | { "type": "think" } | { "type": "act" } | { "type": "restore", known?: Array<string>, };

export type Request = { method: string,
/**
 * The segments after `/api/`.
 */
path: Array<string>, query: { [key in string]: string },
/**
 * Its `Idempotency-Key`.
 */
key?: string, };

export type StorageFault = "full" | "denied" | "other";

/**
 * A table's log, whose entries are those that a server stores.
 */
export type Stored = { id: string, log: Array<string>,
/**
 * The table's time in milliseconds, which runs only while a page shows it.
 */
up: number, };
