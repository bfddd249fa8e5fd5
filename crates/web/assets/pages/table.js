/** The page of one table. */

import "../lib/shell.js";
import { askToKeepGames } from "../device/install.js";
import { catalog, gameNamed, get, isRefusal, postOnce, Problem } from "../lib/api.js";
import { loadBoard } from "../lib/boards.js";
import { byId, fill, h } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { fitBoard } from "../lib/frame.js";
import { say } from "../lib/say.js";
import { here, IS_STATIC, subject } from "../lib/site.js";
import { mountChat } from "../table/chat.js";
import { mountCurtain } from "../table/curtain.js";
import { openSeats } from "../table/facts.js";
import { openInvite } from "../table/invites.js";
import { explainNoSeat, offerSeat } from "../table/join.js";
import { mountJournal } from "../table/journal.js";
import { mountPlayers } from "../table/players.js";
import { mountPrompts } from "../table/prompts.js";
import { mountReminder } from "../table/reminder.js";
import { mountResult } from "../table/result.js";
import { Session } from "../table/session.js";
import { Stage } from "../table/stage.js";
import { mountStatus } from "../table/status.js";
import { mountTools } from "../table/tools.js";
import { mountWaiting } from "../table/waiting.js";

const NO_TABLE = new Problem(IS_STATIC ? say("device-missing-help") : say("at-table-missing-help"), 404);

/**
 * Does what the link's fragment asks: `invite=` and `join` offer a seat, and `new` shows the host the first invite.
 * @param {Session} session
 * @param {URLSearchParams} fragment
 */
function greet(session, fragment) {
  const { table } = session;
  const [open] = openSeats(table);
  const invite = fragment.get("invite");
  // An invite stays in the address until it is used, so that a reload or "open in browser" does not lose it.
  if (invite && table.state !== "over" && (open || table.mine.length === 0)) return void offerSeat(session, { invite });
  history.replaceState(null, "", here());
  if (open && fragment.has("join") && table.mine.length === 0) void offerSeat(session, {});
  if (open && fragment.has("new") && table.host && !table.public) openInvite(session, open);
}

/**
 * Brings a seat to this browser, or gives the refusal. With no answer the link stays in the address, for a reload.
 * @param {string} id
 * @param {string} token
 */
async function openLink(id, token) {
  try {
    await postOnce(`tables/${id}/join`, { token });
    return null;
  } catch (error) {
    if (isRefusal(error)) return error;
    throw error;
  }
}

async function enter() {
  const id = subject();
  const fragment = new URLSearchParams(location.hash.slice(1));
  const token = fragment.get("seat");
  // Its reply gives a new browser its cookie, which must be there before a seat is asked for.
  const about = get("server");
  const refusal = token && (await about.then(() => openLink(id, token)));

  const [first, server] = await Promise.all([
    get(`tables/${encodeURIComponent(id)}?from=0&guide=true`),
    about,
    catalog(),
  ]);
  const game = await gameNamed(first.game);
  const session = new Session(game, server, first);
  const module = await loadBoard(game.name);

  fill(byId("title"), game.title, first.rated && [" ", h("span", { class: "badge" }, say("rated"))]);
  byId("table").hidden = false;
  const stage = new Stage(session, byId("board"), module);
  for (const mount of [
    mountStatus,
    mountPlayers,
    mountWaiting,
    mountResult,
    mountCurtain,
    mountPrompts,
    mountTools,
    mountJournal,
  ]) {
    mount(session, stage);
  }
  mountChat(session);
  void mountReminder(session);
  stage.draw();
  fitBoard(byId("table"));
  session.addEventListener("gone", () => location.reload());
  greet(session, fragment);
  void askToKeepGames();
  if (refusal) explainNoSeat(refusal);
}

// Pasting an invite over the address of the same table loads nothing by itself.
addEventListener("hashchange", () => location.hash.includes("=") && location.reload());

enter().catch((error) => {
  if (error instanceof Problem && error.status === 404) showFailure(say("at-table-missing"), NO_TABLE);
  else showFailure(say("at-table-failure"), error);
});
