/** The buttons under the board, and the menu behind the last of them. */

import { savePicture } from "../lib/boards.js";
import { confirmFirst, openDialog, openMenu } from "../lib/dialog.js";
import { byId, h, linkButton } from "../lib/dom.js";
import { changeSettings, settings } from "../lib/settings.js";
import { capital, clockName, counted, nameAt, variations } from "../lib/words.js";
import { hasCompany, mayAnalyse, playedHere } from "./facts.js";
import { openSeatLink, openWatchLink, reissueSeat, revokeLinks } from "./invites.js";
import { leave, rename } from "./join.js";
import { downloadRecord } from "./result.js";

/** @import { MenuItem } from "../lib/dialog.js" */
/** @import { Table } from "../lib/types.js" */
/** @import { Session, Snapshot } from "./session.js" */
/** @import { Stage } from "./stage.js" */

const HINTS_OFF =
  "Hints are off, and the record and the analysis board wait until the game is over. Nothing can stop a player " +
  "from asking an engine elsewhere: that rests on honour";

/**
 * @param {Session} session
 * @param {string} seat
 */
async function resign(session, seat) {
  const { table } = session;
  const title = table.mine.length > 1 ? `Resign for ${nameAt(table, seat)}?` : "Resign this game?";
  const consequence =
    table.seats.length > 2
      ? "A bot will play the seat on, so that the others can finish."
      : "The game ends now, as a loss.";
  if (await confirmFirst(title, consequence, "Resign")) await session.send({ type: "resign", seat });
}

/**
 * Whether the asker ends the table as its host, and not as a seat that has yet to act.
 * @param {Table} table
 */
const cancelsAsHost = ({ host, state, public: listed }) => host && !(listed && state === "live");

/** @param {Session} session */
async function cancel(session) {
  const verb = cancelsAsHost(session.table) ? "Cancel the table" : "Call the game off";
  const consequence = "The game ends for everybody with no result, and they are told that you ended it.";
  if (await confirmFirst(`${verb}?`, consequence, verb)) await session.send({ type: "cancel" });
}

/**
 * What becomes of somebody who is waited for and away.
 * @param {Session} session
 */
function absenceRule({ table, server }) {
  const patience =
    table.public && table.clock?.days ? "a day" : counted(Math.ceil(server.absence_seconds / 60), "minute");
  const away = `If the player to act is away for ${patience}`;
  if (table.seats.length > 2) return `${away}, the others may let a bot play until they are back`;
  if (table.clock) return null;
  return table.public ? `${away}, the other may claim the win` : "There is no deadline: take as long as you like";
}

/** @param {Session} session */
function openAbout(session) {
  const { game, table, server } = session;
  const changed = variations(game, table.options);
  const grace = table.clock?.days
    ? counted(table.clock.days, "day")
    : counted(Math.ceil(server.grace_seconds / 60), "minute");
  const facts = [
    ...(changed.length ? changed : ["The standard rules"]),
    clockName(table.clock),
    (table.clock || table.public) && `If somebody’s first action takes over ${grace}, the game is called off`,
    hasCompany(table) && absenceRule(session),
    hasCompany(table) && (table.hints ? "Hints are allowed" : HINTS_OFF),
    table.public ? "Listed in the lobby" : "Only people with its link can find this table",
  ];
  openDialog(game.title, [
    h("p", { class: "muted" }, game.summary),
    h(
      "ul",
      { class: "facts" },
      facts.map((fact) => fact && h("li", {}, fact)),
    ),
    h("div", { class: "buttons" }, linkButton("Read the rules", `/rules/${game.name}`, { icon: "book" })),
  ]);
}

/**
 * @param {Session} session
 * @param {Stage} stage
 * @returns {(MenuItem | false)[]}
 */
function menuItems(session, stage) {
  const { table, game } = session;
  const can = (/** @type {string} */ what) => table.can.includes(what);
  const seat = table.state !== "over" && table.seat;
  const guests = table.seats.filter(
    (each) => each.reissuable && table.state !== "over" && !table.mine.includes(each.seat),
  );
  const whose = table.mine.length > 1 && seat ? `${capital(seat)}’s` : "my";
  return [
    { label: "Rules at this table", icon: "book", run: () => openAbout(session) },
    { label: "Turn the board", icon: "turn", run: () => stage.turn() },
    mayAnalyse(table) && { label: "Download the record", icon: "download", run: () => downloadRecord(session) },
    mayAnalyse(table) && { label: "Analyse", icon: "graph", run: () => location.assign(`/analysis#table=${table.id}`) },
    { label: "Save a picture", icon: "picture", run: () => savePicture(game.name, stage.board) },
    { label: "Invite people to watch", icon: "eye", run: () => openWatchLink(session) },
    !!seat && { label: `Play ${whose} seat on another device`, icon: "phone", run: () => openSeatLink(session, seat) },
    can("revoke") && { label: `Revoke the links to ${whose} seat`, icon: "link", run: () => revokeLinks(session) },
    !!seat && { label: `Change ${whose} name`, icon: "person", run: () => rename(session, seat) },
    ...guests.map((guest) => ({
      label: `New link for ${nameAt(table, guest.seat)}`,
      icon: "link",
      run: () => reissueSeat(session, guest.seat),
    })),
    can("draw") && {
      label: hasCompany(table) ? "Offer a draw" : "Agree a draw",
      icon: "draw",
      run: () => offerDraw(session),
    },
    !!seat && can("resign") && { label: "Resign", icon: "flag", run: () => resign(session, seat) },
    can("leave") && { label: "Give up the seat", icon: "close", run: () => leave(session) },
    can("cancel") && {
      label: cancelsAsHost(table) ? "Cancel the table" : "Call the game off",
      icon: "close",
      run: () => cancel(session),
    },
  ];
}

/** @param {Session} session */
async function offerDraw(session) {
  const sure =
    hasCompany(session.table) ||
    (await confirmFirst("Agree a draw?", "The game ends now, with no winner.", "Agree a draw"));
  if (sure) await session.send({ type: "offer", kind: "draw" });
}

/**
 * The seat whose decision Undo takes back: on a shared screen, whoever there acted last.
 * @param {Snapshot} snapshot
 */
function undoer({ table, steps }) {
  if (table.mine.length === 1) return table.can.includes("takeback") ? table.mine[0] : undefined;
  const last = steps.findLast(({ seat }) => playedHere(table).includes(seat));
  return table.seats.find(({ seat, may_take_back }) => seat === last?.seat && may_take_back)?.seat;
}

/**
 * @param {Session} session
 * @param {Stage} stage
 */
export function mountTools(session, stage) {
  const [undo, hint, overlay, hide, more] = ["undo", "hint", "overlay", "hide", "more"].map(byId);
  undo.addEventListener("click", async () => {
    undo.setAttribute("aria-busy", "true");
    await session.send({ type: "offer", kind: "takeback", seat: undoer(session.latest), seq: session.table.seq });
    undo.removeAttribute("aria-busy");
  });
  hint.addEventListener("click", () => stage.coach.askForHint());
  overlay.addEventListener("click", () => changeSettings({ overlay: !settings.overlay }));
  hide.addEventListener("click", () => session.cover());
  more.addEventListener("click", () => openMenu("At this table", menuItems(session, stage)));

  function update() {
    const { table } = stage.shown;
    const playing = playedHere(table).length > 0;
    undo.hidden = !playing;
    undo.toggleAttribute("disabled", !undoer(stage.shown) || table.offers.some(({ kind }) => kind === "takeback"));
    hint.hidden = overlay.hidden = !playing || (hasCompany(table) && !table.hints);
    hint.toggleAttribute("disabled", table.legal.length === 0 || stage.past !== null);
    hint.setAttribute("aria-busy", String(stage.coach.thinking));
    overlay.setAttribute("aria-pressed", String(settings.overlay));
    hide.hidden = !playing || !session.isShared;
    hide.toggleAttribute("disabled", table.seat === null);
  }

  stage.addEventListener("change", update);
  addEventListener("settings", update);
}
