/** Table talk, the server's notices, and how many are watching. */

import { toast } from "../lib/announcer.js";
import { byId, fill, h, token } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { sound } from "../lib/sounds.js";
import { seatName } from "../lib/words.js";
import { hasCompany } from "./facts.js";

/** @import { PostView } from "parlour" */
/** @import { Session } from "./session.js" */

/** @param {PostView} message */
const author = ({ name, seat }) => name ?? (seat ? seatName(seat) : say("chat-host"));

/** @param {PostView} message */
function line(message) {
  if (message.notice) return h("p", { class: "help" }, message.text);
  return h(
    "p",
    {},
    message.seat && token(message.seat),
    h("bdi", { class: "label" }, author(message)),
    " ",
    h("bdi", {}, message.text),
  );
}

/** @param {HTMLElement} element */
function isInSight(element) {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && top >= 0 && bottom <= innerHeight;
}

/** @param {Session} session */
export function mountChat(session) {
  const [panel, log, form] = [byId("chat"), byId("messages"), byId("say")];
  const input = /** @type {HTMLInputElement} */ (byId("say-text"));
  let drawn = 0;
  fill(byId("readers"), say("chat-readers", { listed: session.table.public }));

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    if (text && !(await session.send({ type: "chat", text }))) input.value ||= text;
  });

  function update() {
    const { table, messages } = session.latest;
    const fresh = messages.slice(drawn);
    drawn = messages.length;
    const talked = messages.some(({ notice }) => !notice);
    panel.hidden = !talked && table.spectators === 0 && !hasCompany(table);
    form.hidden = !table.can.includes("chat");
    fill(byId("spectators"), table.spectators > 0 && say("chat-spectators", { count: table.spectators }));
    log.append(...fresh.map(line));
    if (fresh.length > 0) log.scrollTop = log.scrollHeight;
    return fresh;
  }

  update();
  new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);
  session.addEventListener("change", () => {
    const heard = update().findLast(({ seat, notice }) => notice || !session.table.mine.includes(seat ?? ""));
    if (!heard) return;
    if (!heard.notice) sound("chat");
    // On a phone the chat lies below the fold.
    if (!isInSight(log))
      toast(heard.notice ? heard.text : say("labelled", { label: author(heard), words: heard.text }));
  });
}
