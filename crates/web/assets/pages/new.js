/** The form that sets a table. */

import "../lib/shell.js";
import { clockFields } from "../form/clock.js";
import { callConnected, checkConnected, findConnected } from "../form/connected.js";
import { lengthField } from "../form/length.js";
import { firstFault, inPlainWords, optionFields, playersField } from "../form/options.js";
import {
  draftPlan,
  isBout,
  keepPlan,
  planFor,
  planFromRecord,
  seating,
  soleSitter,
  tableRequest,
} from "../form/plan.js";
import { seatFields } from "../form/seats.js";
import { gameNamed, get, postOnce } from "../lib/api.js";
import { cover } from "../lib/boards.js";
import { byId, fill, h, linkButton } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { toggle } from "../lib/fields.js";
import { lastOpened } from "../lib/open-record.js";
import { say } from "../lib/say.js";
import { address, IS_STATIC, subject } from "../lib/site.js";
import { account, becomePlayer, offerName, readerKnown } from "../players/account.js";
import { catchUp, climbShown, keepBout, MATCH_ME } from "../match-me/climb.js";

/** @import { About, Game, RecordedGame } from "parlour" */
/** @import { Plan } from "../form/plan.js" */

/** @param {Game} game */
function introduce({ name, title, summary }) {
  document.title = `${say("new-title", { title })} · Parlour`;
  const words = [
    h("p", { class: "eyebrow" }, say("new-game")),
    h("h1", {}, title),
    h("p", { class: "muted" }, summary),
  ];
  const links = h(
    "div",
    { class: "row" },
    linkButton(say("read-the-rules"), address(`/rules/${name}`), { kind: "compact", icon: "book" }),
    location.hash === "#record"
      ? linkButton(say("review"), address("/analysis#opened&review"), { kind: "compact", icon: "graph" })
      : linkButton(say("learn"), address(`/learn/${name}`), { kind: "compact" }),
  );
  fill(byId("intro"), cover(name), h("div", { class: "intro-words" }, words), links);
}

/** @param {Game} game @param {Plan} plan */
const isInviting = (game, plan) => seating(game, plan).some(([, { kind }]) => kind === "open");

/**
 * @param {Game} game
 * @param {Plan} plan
 * @param {RecordedGame | null} recorded
 */
async function start(game, plan, recorded) {
  const submit = byId("start");
  submit.toggleAttribute("disabled", true);
  fill(byId("problem"));
  try {
    const request = tableRequest(game, plan, recorded);
    // A record's names are not the reader's own word.
    const name = (!recorded && soleSitter(game, plan)?.name.trim()) || "";
    await (request.rated && name && !account?.player ? becomePlayer(name) : offerName(name));
    await checkConnected(seating(game, plan));
    const { id } = await postOnce("tables", request);
    await callConnected(id, seating(game, plan));
    const players = Object.values(request.seats);
    if (!recorded && isBout(game, plan))
      keepBout(game, { id, bot: players.find((player) => player !== "human"), seats: players.length });
    if (!recorded) keepPlan(game, plan);
    location.assign(address(`/t/${id}${isInviting(game, plan) ? "#new" : ""}`));
  } catch (error) {
    fill(byId("problem"), inPlainWords(game, error));
    submit.toggleAttribute("disabled", false);
  }
}

/**
 * @param {Game} game
 * @param {About} server
 */
function showForm(game, server) {
  const opened = location.hash === "#record" ? lastOpened() : null;
  const recorded = opened?.game === game.name ? opened : null;
  /** @type {Plan} */
  const plan = recorded ? (history.state ?? planFromRecord(game, recorded)) : planFor(game);
  plan.public &&= server.lobby;

  function seatsChanged() {
    const online = Object.values(tableRequest(game, plan, recorded).seats).includes("open");
    byId("online").hidden = !online || IS_STATIC;
    fill(byId("start"), isInviting(game, plan) ? say("new-invite") : recorded ? say("play-on") : say("new-start"));
  }
  function drawClimb() {
    const isMatched = seating(game, plan).some(([, { kind, bot }]) => kind === "bot" && bot === MATCH_ME);
    fill(byId("climb"), isMatched && climbShown(game));
  }
  const drawOptions = () => fill(byId("options"), !recorded && optionFields(game, plan.options));
  const drawLength = () => fill(byId("length"), !recorded && lengthField(game, plan.options, drawOptions));
  function drawSeats() {
    fill(byId("seats"), seatFields(game, plan, seatsChanged));
    drawLength();
    seatsChanged();
  }

  if (recorded) fill(byId("count"), h("p", { class: "notice" }, say("new-goes-on", { count: recorded.length })));
  else fill(byId("count"), playersField(game, plan.options, drawSeats));
  drawSeats();
  fill(
    byId("online"),
    server.lobby && toggle(say("new-public"), say("new-public-help"), plan.public, (on) => (plan.public = on)),
    toggle(say("new-hints"), say("new-hints-help"), plan.hints, (on) => (plan.hints = on)),
    !recorded && toggle(say("rated"), say("rated-help"), plan.rated, (on) => (plan.rated = on)),
  );
  fill(byId("clock"), clockFields(plan));
  drawOptions();
  for (const type of ["change", "click"]) byId("options").addEventListener(type, drawLength);
  drawClimb();
  // Without the server, starting the game will say so.
  catchUp(game).then(drawClimb, () => {});

  const form = byId("form");
  form.hidden = false;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const fault = firstFault(form);
    if (fault) fill(byId("problem"), fault);
    else void start(game, plan, recorded);
  });
  // Each choice is kept as it is made, so that it is still there after a look at the rules.
  const keep = () => (recorded ? history.replaceState(plan, "") : draftPlan(game, plan));
  for (const type of ["input", "change", "click"]) form.addEventListener(type, keep);
  form.addEventListener("input", () => fill(byId("problem")));
  form.addEventListener("change", drawClimb);
  byId("seats").addEventListener("change", seatsChanged);
  for (const type of ["storage", "pageshow"]) addEventListener(type, drawClimb);
  // Coming back with the browser's Back button finds the page as it was left.
  addEventListener("pageshow", () => byId("start").removeAttribute("disabled"));
}

try {
  const [game, server] = await Promise.all([gameNamed(subject()), get("server"), readerKnown, findConnected()]);
  introduce(game);
  showForm(game, server);
} catch (error) {
  showFailure(say("new-failure"), error);
}
