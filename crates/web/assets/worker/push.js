// The service worker that shows a server's pushes. It controls no page.

const pushed = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The open pages that show the table at `path`. @param {string} path */
async function pagesAt(path) {
  const pages = await pushed.clients.matchAll({ type: "window", includeUncontrolled: true });
  return pages.filter(({ url }) => new URL(url).pathname === path.split("#")[0]);
}

/** @param {{to: string | null, notice: {table: string, text: string, path: string}}} push */
async function notify({ to, notice: { table, text, path } }) {
  if ((await pagesAt(path)).some(({ focused }) => focused)) return;
  const options = { body: text, tag: table, renotify: true, data: path, icon: "../icons/192.png" };
  await pushed.registration.showNotification(to ? `Parlour · ${to}` : "Parlour", options);
}

pushed.addEventListener("push", (event) => event.waitUntil(notify(event.data?.json())));
pushed.addEventListener("notificationclick", (event) => {
  const path = event.notification.data;
  event.notification.close();
  event.waitUntil(pagesAt(path).then(([page]) => page?.focus() ?? pushed.clients.openWindow(path)));
});
