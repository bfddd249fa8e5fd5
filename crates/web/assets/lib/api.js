/** The HTTP interface: a server's, or in a static site the same one on this device. */

import { fetchOnDevice } from "../device/fetch.js";
import { say } from "./say.js";
import { DEVICE, IS_STATIC } from "./site.js";

/** @import { Game, Shown } from "parlour" */
/** @import { Gets, Posts } from "parlour/routes" */

/** A refusal, or a failure to reach the server (status 0). Its message is fit to show. */
export class Problem extends Error {
  /**
   * @param {string} sentence
   * @param {number} status
   * @param {Shown} [refusal] the server's own words, in their parts
   */
  constructor(sentence, status, refusal) {
    super(sentence);
    this.status = status;
    this.refusal = refusal;
  }
}

/** The searches that a server with the module leaves to the visitor's own processor. */
const SEARCHES = ["study/lines", "study/review", "study/judge"];

/**
 * @param {string} path
 * @param {RequestInit} [init]
 */
function send(path, init) {
  if (IS_STATIC) return fetchOnDevice(path, init);
  const fromServer = () => fetch(`/api/${path}`, init);
  if (!DEVICE || !SEARCHES.includes(path)) return fromServer();
  // The module may be gone, if the server has been upgraded since this page came.
  return fetchOnDevice(path, init).then((response) => (response.status < 500 ? response : fromServer()), fromServer);
}

/**
 * @param {string} path what follows `/api/`
 * @param {RequestInit} [init]
 */
export async function request(path, init) {
  const response = await send(path, init).catch((error) => {
    if (init?.signal?.aborted) throw error;
    throw new Problem(say("failure-unreachable"), 0);
  });
  if (response.ok) return response;
  /** @type {import("parlour").Problem | null} */
  const problem = await response.json().catch(() => null);
  const { status } = response;
  throw new Problem(problem?.shown?.sentence ?? say("failure-status", { status }), status, problem?.shown);
}

/**
 * @template {keyof Gets} Route
 * @param {Route} path
 * @returns {Promise<Gets[Route]>}
 */
export const get = async (path) => (await request(path)).json();

/**
 * The makings of a POST of JSON.
 * @param {unknown} body
 * @returns {RequestInit}
 */
export const json = (body) => ({
  method: "POST",
  headers: { "Content-Type": "application/json" },
  body: JSON.stringify(body),
});

/**
 * @template {keyof Posts} Route
 * @param {Route} path
 * @param {Posts[Route][0]} body
 * @returns {Promise<Posts[Route][1]>}
 */
export const post = async (path, body) => (await request(path, json(body))).json();

/** A name for a request, under which the server does it once however often it is sent. */
export const requestKey = () =>
  crypto.getRandomValues(new Uint32Array(4)).reduce((key, part) => key + part.toString(16).padStart(8, "0"), "");

/**
 * The keys of the requests whose replies have not come.
 * @type {Map<string, string>}
 */
const unanswered = new Map();

/**
 * A POST that makes something. If its reply is lost, asking the same again gives that reply and makes nothing more.
 * @template {keyof Posts} Route
 * @param {Route} path
 * @param {Posts[Route][0]} body
 * @param {string} [lasting] a key that makes it the same request even after its reply has come
 * @returns {Promise<Posts[Route][1]>}
 */
export async function postOnce(path, body, lasting = undefined) {
  const init = json(body);
  const [asked, headers] = [path + init.body, new Headers(init.headers)];
  const key = lasting ?? unanswered.get(asked) ?? requestKey();
  unanswered.set(asked, key);
  headers.set("Idempotency-Key", key);
  const reply = await (await request(path, { ...init, headers })).json();
  unanswered.delete(asked);
  return reply;
}

/**
 * Whether `error` is the server's no, and not a failure to get an answer.
 * @param {unknown} error
 */
export const isRefusal = (error) => error instanceof Problem && error.status >= 400 && error.status < 429;

/** @type {Promise<Game[]> | undefined} */
let games;

/** @param {Game} game */
const hasBoard = ({ name }) => document.querySelector(`meta[name="board-${name}"]`) !== null;

/** Every game that has a board, with its options, asked for once. */
export function catalog() {
  games ??= get("games").then((all) => all.filter(hasBoard));
  games.catch(() => (games = undefined));
  return games;
}

/** @param {string} name */
export async function gameNamed(name) {
  const game = (await catalog()).find((each) => each.name === name);
  if (!game) throw new Problem(say("failure-no-game", { name }), 404);
  return game;
}

/**
 * What to tell the visitor about something that was thrown.
 * @param {unknown} error
 */
export const reason = (error) => (error instanceof Error ? error.message : String(error));
