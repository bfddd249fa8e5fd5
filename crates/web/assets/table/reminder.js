/** The offer of pushes, made where somebody is about to wait for another person. */

import { toast, toastFailure } from "../lib/announcer.js";
import { button, byId, fill, h } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { daysOf } from "../lib/words.js";
import { readerKnown } from "../players/account.js";
import { canPush, isPushing, setPushing } from "../players/push.js";
import { hasCompany, isMyTurn } from "./facts.js";

/** @import { Session } from "./session.js" */

/** @param {Session} session */
export async function mountReminder(session) {
  await readerKnown;
  if (!canPush() || isPushing() || Notification.permission === "denied" || recall("no-reminders", false)) return;
  const panel = byId("reminder");
  function update() {
    const { table } = session;
    const isSlow = table.state === "live" && (!table.clock || daysOf(table.clock)) && !isMyTurn(table);
    // Once it is there it stays, so that nothing moves under a finger.
    if (table.mine.length > 0 && hasCompany(table) && (table.state === "waiting" || isSlow)) panel.hidden = false;
    if (table.state === "over") panel.hidden = true;
  }
  const accept = () =>
    setPushing(true).then(() => {
      panel.remove();
      toast(say("push-on"));
    }, toastFailure);
  const refuse = () => {
    remember("no-reminders", true);
    panel.remove();
  };
  const answers = [
    button(say("push-yes"), accept, { kind: "compact" }),
    button(say("push-no"), refuse, { kind: "compact quiet" }),
  ];
  fill(panel, h("p", {}, say("push-offer")), h("div", { class: "row" }, answers));
  session.addEventListener("change", update);
  update();
}
