/** What the service worker shows in place of a page of a server that cannot be reached. */

import "../lib/shell.js";
import { byId } from "../lib/dom.js";

const wanted = new URL(new URLSearchParams(location.search).get("from") ?? "/", location.origin);
// The fragment, which may be an invite, has come along by itself.
const again = () => location.replace((wanted.origin === location.origin ? wanted.href : "/") + location.hash);

byId("again").addEventListener("click", again);
addEventListener("online", again);
