/** Becoming a player, signing in, and a player's own affairs. */

import "../lib/shell.js";
import { get } from "../lib/api.js";
import { byId, fill, h, linkButton, refill } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { say } from "../lib/say.js";
import { account, readerKnown, refreshAccount } from "../players/account.js";
import { newPlayerSheet, openLink, sharersSheet, signInSheet } from "../players/entering.js";
import { blockedSheet, dataSheet, devicesSheet, passwordSheet, pushSheet, renameButton } from "../players/own.js";

async function draw() {
  const [details, player] = [await get("account/details"), account?.player];
  const [head, sheets] = [byId("head"), byId("sheets")];
  if (!player) {
    fill(head, h("h1", {}, say("account")), h("p", { class: "lede" }, say("account-lede")));
    return refill(sheets, [details.here, location.hash], () => [
      details.here.length > 0 && sharersSheet(details),
      newPlayerSheet(),
      signInSheet(),
    ]);
  }
  const profile = linkButton(say("account-profile"), `/players/${player.id}`, { kind: "compact", icon: "graph" });
  refill(head, player, () => [
    h("h1", {}, h("bdi", {}, player.name)),
    h("div", { class: "row" }, profile, renameButton(player, draw)),
  ]);
  refill(sheets, details, () => [
    sharersSheet(details),
    devicesSheet(details, draw),
    passwordSheet(details, draw),
    pushSheet(),
    details.blocked.length > 0 && blockedSheet(details, draw),
    dataSheet(details),
  ]);
}

addEventListener("hashchange", () => location.hash.includes("=") && location.reload());

try {
  await readerKnown;
  if (!account) await refreshAccount();
  await draw();
  const link = new URLSearchParams(location.hash.slice(1)).get("link");
  if (link) await openLink(link);
} catch (error) {
  showFailure(say("account-failure"), error);
}
