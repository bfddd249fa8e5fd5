// What is drawn on a board to point things out.

import { heading, polyline, towards } from "./geometry.js";
import { at, text } from "./picture.js";

/** @import { Point } from "./geometry.js" */
/** @import { Scene, Shapes } from "../types.js" */
/** @import { Stage } from "./stage.js" */

/** @typedef {"move" | "hop" | "capture" | "place" | "free"} Target */

export const COLOUR = {
  chosen: "#12a066",
  marked: "#ffc933",
  danger: "#e0281e",
  hint: "#1170e4",
  better: "#0f9550",
  played: "#e0561e",
};

/** @type {Record<Target, string>} */
export const TARGET = {
  move: `<circle r="20" fill="${COLOUR.chosen}" stroke="#fff" stroke-width="5"/>`,
  hop: `<circle r="29" fill="${COLOUR.chosen}" stroke="#fff" stroke-width="5"/><path d="M-15-11-4 0-15 11M3-11 14 0 3 11" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round"/>`,
  capture: `<g fill="none"><circle r="46" stroke="#fff" stroke-width="13"/><circle r="46" stroke="${COLOUR.danger}" stroke-width="8"/></g>`,
  free: `<circle r="9" fill="${COLOUR.chosen}" fill-opacity=".75"/>`,
  place: `<path d="M-13 0h26M0-13v26" stroke="#fff" stroke-width="14" stroke-linecap="round"/><path d="M-13 0h26M0-13v26" stroke="${COLOUR.chosen}" stroke-width="8" stroke-linecap="round"/>`,
};

/** A wash of colour over a space. @param {number} roundness @param {string} colour */
export const wash = (roundness, colour) =>
  `<rect x="-49" y="-49" width="98" height="98" rx="${roundness}" fill="${colour}" fill-opacity=".45" stroke="${colour}" stroke-width="8"/>`;

/** What lies under the chosen piece. @param {number} roundness */
export const halo = (roundness) =>
  `<rect x="-55" y="-55" width="110" height="110" rx="${roundness + 5}" fill="${COLOUR.chosen}" stroke="#fff" stroke-width="6"/>`;

/** The way that a piece came. @param {Point[]} points @param {string} colour */
export function trail(points, colour) {
  const line = `d="${polyline(points)}" fill="none" stroke-linecap="round"`;
  return (
    `<path ${line} stroke="#fff" stroke-opacity=".55" stroke-width="17"/><path ${line} stroke="${colour}" stroke-width="10"/>` +
    at(points[0], `<circle r="15" fill="${colour}" stroke="#fff" stroke-opacity=".8" stroke-width="4"/>`)
  );
}

/** The events that a board marks as the latest.
 * @template {Shapes} S @param {Scene<S>} scene @returns {S["event"][]} */
export const markedEvents = (scene) => (scene.marked ?? []).flatMap((step) => step.events);

/** Lights a space on which something has just happened. @param {Stage} stage @param {string} space */
export const markSpace = (stage, space) => at(stage.point(space), wash(stage.look.roundness, COLOUR.marked));

/** Lights both ends of a move, and the way between them. @param {Stage} stage @param {string[]} route */
export function markMove(stage, route) {
  const points = route.map((space) => stage.point(space));
  return markSpace(stage, route[0]) + markSpace(stage, route[route.length - 1]) + trail(points, "#c98a12");
}

/** An arrow along a route, or a ring if the route is one space.
 * @param {Point[]} points @param {string} colour @param {{width?: number, dashed?: boolean}} [style] */
export function arrow(points, colour, { width = 17, dashed = false } = {}) {
  if (points.length === 0) return "";
  if (points.length === 1) return at(points[0], `<circle r="49" fill="none" stroke="${colour}" stroke-width="11"/>`);
  const [before, last] = points.slice(-2);
  const neck = towards(last, before, 14 + width * 1.9);
  const shaft = `d="${polyline([towards(points[0], points[1], 26), ...points.slice(1, -1), neck])}" fill="none"`;
  const dashes = dashed ? `stroke-dasharray="${width * 1.6} ${width * 0.9}"` : 'stroke-linecap="round"';
  const head = `<path d="M0-1.3 2.1 0 0 1.3Z" fill="${colour}" stroke="#fff" stroke-width=".3" paint-order="stroke"/>`;
  return (
    `<g opacity=".88"><path ${shaft} ${dashes} stroke="#fff" stroke-width="${width + 5}"/>` +
    at(neck, head, ` rotate(${heading(before, last)}) scale(${width})`) +
    `<path ${shaft} ${dashes} stroke="${colour}" stroke-width="${width}"/></g>`
  );
}

/** A few signs on a pill. @param {Point} point @param {string} words @param {string} colour */
export function badge(point, words, colour) {
  const width = 30 + 23 * words.length;
  return at(
    point,
    `<rect x="${-width / 2}" y="-27" width="${width}" height="54" rx="27" fill="${colour}" stroke="#fff" stroke-width="4"/>` +
      text(0, 0, 36, words, 'fill="#fff" font-weight="700"'),
  );
}
