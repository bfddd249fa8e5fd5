/** The tournaments that the reader organises or has entered, by their seasons. */

import "../lib/shell.js";
import { catalog, get } from "../lib/api.js";
import { byId, fill, h } from "../lib/dom.js";
import { showFailure } from "../lib/failure.js";
import { say } from "../lib/say.js";
import { tournamentRows } from "../tournaments/list.js";

async function draw() {
  const [own, games] = await Promise.all([get("tournaments"), catalog()]);
  const seasons = new Map(own.map(({ season }) => [season?.id, season]));
  const sections = [...seasons].map(([id, season]) =>
    h(
      "section",
      { class: "stack" },
      season && h("h2", {}, h("a", { href: `/seasons/${id}` }, h("bdi", {}, season.name))),
      tournamentRows(
        own.filter((summary) => summary.season?.id === id),
        games,
      ),
    ),
  );
  const none = h("div", { class: "empty" }, h("h2", {}, say("tournaments-none")), h("p", {}, say("tournaments-how")));
  fill(byId("tournaments"), own.length > 0 ? sections : none);
}

draw().catch((error) => showFailure(say("tournament-failure"), error));
// The list stands as it is through an outage.
addEventListener("news", () => draw().catch(() => {}));
