/** Where a study comes from: a fresh position, a record, a table, a puzzle or a link; and how it becomes a record or a link. */

import { catalog, get, json, post, Problem, request } from "../lib/api.js";
import { lastOpened } from "../lib/open-record.js";
import { pack, unpack } from "../lib/packed.js";
import { say } from "../lib/say.js";
import { address } from "../lib/site.js";
import { recall } from "../lib/storage.js";
import { markHelp } from "../study/progress.js";
import { mayAnalyse } from "../table/facts.js";
import { shelved } from "./shelf.js";
import { endOf } from "./tree.js";

/** @import { FlatTree, Judgement, Line } from "parlour" */
/** @import { Node, Tree } from "./tree.js" */

/**
 * @typedef {object} Source
 * @property {FlatTree} flat
 * @property {number} [at] the place among the tree's nodes to open at; without it, the end of the main line
 * @property {string} [bottom]
 * @property {{table: string, seat: string}} [own] the finished game that it is, if the reader played one seat of it
 * @property {boolean} [review] whether to review it at once
 * @property {string} [id] its name on the shelf, once somebody has worked on it
 * @property {string} [revision] changes with each piece of work on it
 * @property {import("./editor.js").Editing | null} [editing]
 */

/**
 * @param {Line} start
 * @returns {Promise<Source>}
 */
export async function fromStart(start) {
  const { options, position, cards } = await post("study/scene", start);
  return {
    flat: {
      game: start.game,
      options,
      position: start.position ? position : null,
      cards,
      tags: [],
      comments: [],
      nodes: [],
    },
  };
}

/**
 * @param {string} record
 * @returns {Promise<Source>}
 */
export const fromRecord = async (record) => ({ flat: await post("study/tree", { record }) });

/** @param {string} id */
async function fromTable(id) {
  const route = /** @type {const} */ (`tables/${encodeURIComponent(id)}`);
  const table = await get(`${route}?guide=false`);
  if (!mayAnalyse(table)) throw new Problem(say("analysis-still-playing"), 404);
  const own = table.state === "over" && table.mine.length === 1 ? { table: id, seat: table.mine[0] } : undefined;
  return { ...(await fromRecord(await (await request(`${route}/record`)).text())), bottom: table.mine[0], own };
}

async function lastAnalysed() {
  const last = recall("analysed", "");
  return (await catalog()).some(({ name }) => name === last) ? last : "barragoon";
}

/**
 * @param {URLSearchParams} asked what follows the `#` of the address
 * @returns {Promise<Source>}
 */
export async function fromAddress(asked) {
  const [table, packed, puzzle, at] = ["table", "record", "puzzle", "at"].map((name) => asked.get(name));
  const review = asked.has("review");
  if (table) return { ...(await fromTable(table)), review };
  if (packed) return { ...(await fromRecord(await unpack(packed))), at: at ? Number(at) : undefined, review };
  if (asked.has("opened")) return { ...(await fromRecord(lastOpened().record)), review };
  if (puzzle) {
    const source = await fromRecord(await (await request(`puzzles/${encodeURIComponent(puzzle)}/record`)).text());
    markHelp("hinted", puzzle);
    return { ...source, at: 0, bottom: source.flat.nodes[0].seat };
  }
  const [last] = asked.has("game") || asked.has("position") || asked.has("options") ? [] : shelved();
  if (last) return { ...last.source, review: false };
  const pairs = asked.get("options")?.split(" ").filter(Boolean) ?? [];
  const options = Object.fromEntries(pairs.map((pair) => pair.split("=")));
  return fromStart({
    game: asked.get("game") ?? (await lastAnalysed()),
    options,
    position: asked.get("position"),
  });
}

/** @param {Source} source */
export const opening =
  ({ at }) =>
  (/** @type {Tree} */ tree) =>
    tree.nodes()[at ?? -1] ?? endOf(tree.root);

/**
 * @param {FlatTree} flat
 * @param {Judgement[]} [review] of the main line's first actions, to be written into the record
 */
export const toRecord = async (flat, review) => (await request("study/record", json({ ...flat, review }))).text();

/**
 * The address that opens `tree` at `node`. The whole record is in it, so nothing is kept on the server.
 * @param {Tree} tree
 * @param {Node} node
 */
export const toAddress = async (tree, node) =>
  address(`/analysis#record=${await pack(await toRecord(tree.flat()))}&at=${tree.nodes().indexOf(node)}`);
