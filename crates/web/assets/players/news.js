/** Word of the reader's other tables, on any page. A `news` event on the window says that lists should look again. */

import { byId, h } from "../lib/dom.js";
import { subject } from "../lib/site.js";
import { account, refreshAccount } from "./account.js";

/** @import { News, Told } from "parlour" */

const SIGNED_OUT = 4401;
const LONGEST_PAUSE_MS = 30_000;
const SHOWN_MS = 12_000;

/** @param {Told} notice */
function show({ kind, table, text, path }) {
  if (table === subject() && kind !== "challenge") return;
  const note = h("a", { class: "toast word", href: path }, text);
  byId("toasts").replaceChildren(note);
  const fade = () => setTimeout(() => note.remove(), SHOWN_MS);
  if (!document.hidden) return void fade();
  document.title = document.title.replace(/^(● )?/, "● ");
  const seen = () => {
    document.title = document.title.replace(/^● /, "");
    fade();
  };
  document.addEventListener("visibilitychange", seen, { once: true });
}

export function followNews() {
  if (account?.is_invite_only && !account.player) return;
  const [, page, id] = location.pathname.split("/");
  const followed =
    page === "lobby" ? "lobby=true" : page === "tournaments" && id?.length === 16 ? `tournament=${id}` : "";
  /** @type {WebSocket | undefined} */
  let socket;
  let [pause, timer, isFresh] = [1000, 0, !followed];

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/news?${followed}`);
    socket.onmessage = ({ data }) => {
      /** @type {News} */
      const news = JSON.parse(data);
      if (news.type === "notice") show(news);
      if (!isFresh) dispatchEvent(new Event("news"));
      [pause, isFresh] = [1000, false];
    };
    socket.onclose = ({ code }) => {
      // On the account page the reader may be signing out, which then goes on by itself.
      if (code === SIGNED_OUT)
        return void setTimeout(() => refreshAccount().then(() => location.reload(), connect), 1000);
      timer = setTimeout(connect, pause * (1 + Math.random()));
      pause = Math.min(2 * pause, LONGEST_PAUSE_MS);
    };
  }

  // A page with an open socket is not kept for Back.
  addEventListener("pagehide", () => {
    clearTimeout(timer);
    if (socket) socket.onclose = null;
    socket?.close();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  connect();
}
