/** The buttons under the board, and the menu behind the last of them. */

import { carryOn } from "../device/carry-on.js";
import { savePicture } from "../lib/boards.js";
import { confirmFirst, openDialog, openMenu } from "../lib/dialog.js";
import { byId, h, linkButton } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { changeSettings, settings } from "../lib/settings.js";
import { address, IS_STATIC } from "../lib/site.js";
import { clockName, daysOf, nameAt, variations } from "../lib/words.js";
import { hasCompany, mayAnalyse, playedHere } from "./facts.js";
import { openSeatLink, openWatchLink, reissueSeat, revokeLinks } from "./invites.js";
import { leave, rename } from "./join.js";
import { downloadRecord } from "./result.js";

/** @import { TableView } from "parlour" */
/** @import { MenuItem } from "../lib/dialog.js" */
/** @import { Session, Snapshot } from "./session.js" */
/** @import { Stage } from "./stage.js" */

/**
 * @param {Session} session
 * @param {string} seat
 */
async function resign(session, seat) {
  const { table } = session;
  const title =
    table.mine.length > 1 ? say("menu-resign-for", { name: nameAt(table, seat) }) : say("menu-resign-question");
  const consequence = table.seats.length > 2 ? say("menu-resign-bot") : say("menu-resign-loss");
  if (await confirmFirst(title, consequence, say("menu-resign"))) await session.send({ type: "resign", seat });
}

/**
 * Whether the asker ends the table as its host, and not as a seat that has yet to act.
 * @param {TableView} table
 */
const cancelsAsHost = ({ host, state, public: listed }) => host && !(listed && state === "live");

/** @param {Session} session */
async function cancel(session) {
  const verb = cancelsAsHost(session.table) ? say("menu-cancel") : say("menu-call-off");
  const consequence = say("menu-cancel-help");
  if (await confirmFirst(say("acting-confirm-question", { action: verb }), consequence, verb))
    await session.send({ type: "cancel" });
}

/**
 * What becomes of somebody who is waited for and away.
 * @param {Session} session
 */
function absenceRule({ table, server }) {
  const time =
    table.public && daysOf(table.clock)
      ? say("about-a-day")
      : say("minutes", { count: Math.ceil(server.absence_seconds / 60) });
  if (table.seats.length > 2) return say("about-absence", { time, crowd: true });
  if (table.clock) return null;
  return table.public ? say("about-absence", { time, crowd: false }) : say("about-no-deadline");
}

/** @param {Session} session */
function openAbout(session) {
  const { game, table, server } = session;
  const changed = variations(game, table.options);
  const days = daysOf(table.clock);
  const grace = days ? say("days", { count: days }) : say("minutes", { count: Math.ceil(server.grace_seconds / 60) });
  const facts = [
    ...(changed.length ? changed : [say("standard-rules")]),
    clockName(table.clock),
    (table.clock || table.public) && !table.tournament && say("about-first-action", { time: grace }),
    hasCompany(table) && absenceRule(session),
    hasCompany(table) && (table.hints ? say("about-hints") : say("about-no-hints")),
    table.public ? say("about-public") : IS_STATIC ? say("device-private") : say("about-private"),
  ];
  openDialog(game.title, [
    h("p", { class: "muted" }, game.summary),
    h(
      "ul",
      { class: "facts" },
      facts.map((fact) => fact && h("li", {}, fact)),
    ),
    h("div", { class: "buttons" }, linkButton(say("read-the-rules"), address(`/rules/${game.name}`), { icon: "book" })),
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
  const whose = table.mine.length > 1 && seat ? seat : "mine";
  return [
    { label: say("menu-rules"), icon: "book", run: () => openAbout(session) },
    { label: say("turn-the-board"), icon: "turn", run: () => stage.turn() },
    mayAnalyse(table) && { label: say("menu-download"), icon: "download", run: () => downloadRecord(session) },
    mayAnalyse(table) && {
      label: say("analyse"),
      icon: "graph",
      run: () => location.assign(address(`/analysis#table=${table.id}`)),
    },
    { label: say("save-a-picture"), icon: "picture", run: () => savePicture(game.name, stage.board) },
    IS_STATIC &&
      table.state !== "over" &&
      can("record") && {
        label: say("device-carry-on"),
        icon: "phone",
        run: () => carryOn(session, () => downloadRecord(session)),
      },
    !IS_STATIC && { label: say("invite-to-watch"), icon: "eye", run: () => openWatchLink(session) },
    !IS_STATIC &&
      !table.rated &&
      !!seat && {
        label: say("menu-other-device", { seat: whose }),
        icon: "phone",
        run: () => openSeatLink(session, seat),
      },
    can("revoke") && { label: say("menu-revoke", { seat: whose }), icon: "link", run: () => revokeLinks(session) },
    !!seat && { label: say("menu-rename", { seat: whose }), icon: "person", run: () => rename(session, seat) },
    ...guests.map((guest) => ({
      label: say("menu-new-link", { name: nameAt(table, guest.seat) }),
      icon: "link",
      run: () => reissueSeat(session, guest.seat),
    })),
    can("draw") && {
      label: hasCompany(table) ? say("menu-offer-draw") : say("menu-agree-draw"),
      icon: "draw",
      run: () => offerDraw(session),
    },
    !!seat && can("resign") && { label: say("menu-resign"), icon: "flag", run: () => resign(session, seat) },
    can("leave") && { label: say("menu-leave"), icon: "close", run: () => leave(session) },
    can("cancel") && {
      label: cancelsAsHost(table) ? say("menu-cancel") : say("menu-call-off"),
      icon: "close",
      run: () => cancel(session),
    },
  ];
}

/** @param {Session} session */
async function offerDraw(session) {
  const sure =
    hasCompany(session.table) ||
    (await confirmFirst(say("menu-agree-draw-question"), say("menu-agree-draw-help"), say("menu-agree-draw")));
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
  more.addEventListener("click", () => openMenu(say("menu-title"), menuItems(session, stage)));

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
