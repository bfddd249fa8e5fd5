/** A record as a tree of actions. A node's first child carries its line on; the others are variations. */

/** @import { FlatNode, FlatTree } from "parlour" */

/** @typedef {Omit<FlatNode, "parent">} Played */
/** @typedef {Played & {parent: Node | null, children: Node[]}} Node */

/** What programs keep in comments, such as `[%clk 0:04:31]`. Anything else in such brackets is somebody's own words. */
const COMMAND = /\[%(clk|emt|egt|mct|eval|csl|cal|cards|chance|words|takeover|return|reissued|ended) [^\]]*\]/gi;
/** @type {Record<number, string>} */
const GLYPHS = {
  ...["", "!", "?", "!!", "??", "!?", "?!", "□"],
  10: "=",
  13: "∞",
  14: "⩲",
  15: "⩱",
  16: "±",
  17: "∓",
  18: "+−",
  19: "−+",
};

/** @param {number} mark */
export const glyph = (mark) => GLYPHS[mark] ?? ` $${mark}`;

/**
 * What people wrote in `comments`, each of which is a paragraph.
 * @param {string[]} comments
 */
export const prose = (comments) =>
  comments
    .map((comment) => comment.replace(COMMAND, "").trim())
    .filter(Boolean)
    .join("\n\n");

/**
 * `comments` with other words, and the same commands.
 * @param {string[]} comments
 * @param {string} words
 */
export const reworded = (comments, words) =>
  [...words.split("\n").map((line) => line.trim()), comments.join(" ").match(COMMAND)?.join(" ") ?? ""].filter(Boolean);

/** What a review writes: the chances, and for an error some words and their number. */
const REVIEWED = /\[%chance [^\]]*\](?:([^]*?)\[%words (\d+)\])?/;

/**
 * The marks and comments of `node`, less those that a review wrote; and as `review`, those.
 * @param {Node} node
 */
export function withoutReview({ marks, comments }) {
  const [whole, words = "", count] = comments.map((comment) => REVIEWED.exec(comment)).find(Boolean) ?? [];
  const isUntouched = !count || words.trim().split(/\s+/).length === Number(count);
  const written = isUntouched && whole ? [whole] : [];
  const mark = Object.entries({ Inaccuracy: 6, Mistake: 2, Blunder: 4 }).find(([word]) =>
    words.startsWith(` ${word}.`),
  );
  return {
    marks: marks.filter((each) => each !== mark?.[1]),
    comments: comments.map((each) => each.replace(written[0] ?? "", "").trim()).filter(Boolean),
    review: { marks: marks.filter((each) => each === mark?.[1]), comments: written },
  };
}

/**
 * The actions that lead to `node`, its own last.
 * @param {Node} node
 */
export function pathTo(node) {
  const path = [];
  for (let at = node; at.parent; at = at.parent) path.push(at);
  return path.reverse();
}

/**
 * Where the line through `node` ends.
 * @param {Node} node
 */
export function endOf(node) {
  let end = node;
  while (end.children[0]) end = end.children[0];
  return end;
}

/** @param {Node} node */
export const isMainLine = (node) => pathTo(node).every((each) => each.parent?.children[0] === each);

/**
 * Makes the line that leads to `node` the main one.
 * @param {Node} node
 */
export function promote(node) {
  for (const each of pathTo(node)) each.parent?.children.sort((a, b) => Number(b === each) - Number(a === each));
}

/**
 * @param {Node} parent
 * @param {Pick<Played, "action" | "seat" | "round" | "cards"> & Partial<Played>} played
 * @returns {Node}
 */
function attach(parent, { action, seat, round, cards, marks = [], preface = [], comments = [] }) {
  const node = { action, seat, round, cards, marks, preface, comments, parent, children: [] };
  parent.children.push(node);
  return node;
}

export class Tree {
  /** @param {FlatTree} flat */
  constructor({ game, options, position, cards, tags, comments, nodes }) {
    this.start = { game, options, position };
    this.tags = tags;
    /** @type {Node} */
    this.root = { action: "", seat: "", round: 0, cards, marks: [], preface: [], comments, parent: null, children: [] };
    /** @type {Node[]} */
    const made = [];
    for (const node of nodes) made.push(attach(node.parent === null ? this.root : made[node.parent], node));
  }

  /** @param {string} name */
  tag(name) {
    return this.tags.find(([each]) => each.toLowerCase() === name.toLowerCase())?.[1];
  }

  /**
   * Plays on from `node`. A game that was resigned keeps its end: what might have followed becomes a variation.
   * @param {Node} node
   * @param {Parameters<typeof attach>[1]} played
   */
  grow(node, played) {
    const { parent, action, seat, round, cards } = node;
    if (!parent || !this.tag("Termination") || node !== endOf(this.root)) return attach(node, played);
    const twin =
      parent.children.slice(1).find((other) => other.action === action) ??
      attach(parent, { action, seat, round, cards });
    return twin.children.find((child) => child.action === played.action) ?? attach(twin, played);
  }

  /**
   * The line up to `node`, as the server reads it.
   * @param {Node} node
   */
  line(node) {
    const path = pathTo(node);
    return {
      ...this.start,
      actions: path.map(({ action }) => action),
      cards: [this.root, ...path].map(({ cards }) => cards).join(""),
    };
  }

  /** The root and then every action, each line before its variations. */
  nodes() {
    const [nodes, waiting] = [/** @type {Node[]} */ ([]), [this.root]];
    for (let node; (node = waiting.pop());) {
      nodes.push(node);
      waiting.push(...node.children.toReversed());
    }
    return nodes;
  }

  /**
   * @param {Node[]} [nodes] the actions to keep, parents first
   * @returns {FlatTree}
   */
  flat(nodes = this.nodes().slice(1)) {
    /** @type {Map<Node | null, number>} */
    const places = new Map(nodes.map((node, place) => [node, place]));
    const plain = (/** @type {Node} */ { parent, action, seat, round, cards, marks, preface, comments }) => ({
      parent: places.get(parent) ?? null,
      action,
      seat,
      round,
      cards,
      marks,
      preface,
      comments,
    });
    return {
      ...this.start,
      cards: this.root.cards,
      tags: this.tags,
      comments: this.root.comments,
      nodes: nodes.map(plain),
    };
  }
}
