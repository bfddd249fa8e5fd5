/** Web Push, which browsers allow only over HTTPS. */

import { post, Problem } from "../lib/api.js";
import { say } from "../lib/say.js";
import { asset } from "../lib/site.js";
import { account } from "./account.js";

/** @import { PushAddress } from "parlour" */

export const canPush = () => Boolean(account?.push_key) && "PushManager" in window && "serviceWorker" in navigator;

export const isPushing = () => canPush() && account?.is_subscribed === true && Notification.permission === "granted";

async function subscribe() {
  // Asked first, since Safari allows it only straight after a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Problem(say("push-denied"), 403);
  const registration = await navigator.serviceWorker.register(asset("worker/push.js"));
  const starting = registration.active ? null : (registration.installing ?? registration.waiting);
  if (starting)
    await new Promise((resolve) => (starting.onstatechange = () => starting.state !== "installed" && resolve(null)));
  const ask = () =>
    registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: account?.push_key });
  // One that was made for another server's key is in the way.
  const subscription = await ask().catch(async (error) => {
    if (error.name !== "InvalidStateError") throw new Problem(say("push-failed"), 0);
    await (await registration.pushManager.getSubscription())?.unsubscribe();
    return ask();
  });
  return /** @type {PushAddress} */ (subscription.toJSON());
}

/** The browser's subscription stays either way, since others may share it. @param {boolean} isWanted */
export async function setPushing(isWanted) {
  await post("account/push", isWanted ? await subscribe() : null);
  if (account) account.is_subscribed = isWanted;
}
