// Draws a table's scene, and the choice being made on it, onto its stage.

import { say } from "../../lib/say.js";
import { arrow, COLOUR, halo, TARGET, wash } from "./marks.js";
import { at, each } from "./picture.js";

/** @import { Table } from "./table.js" */

const TARGET_NOTE = {
  move: say("board-move-here"),
  hop: say("board-hop-here"),
  capture: say("board-attack-here"),
  place: say("board-place-here"),
  free: say("board-place-here"),
};

/** @param {Table<any>} table @param {boolean} gently */
export function render(table, gently) {
  const { stage, controls, scene } = table;
  const [sources, targets, chosen] = [controls.sources(), controls.targets(), controls.chosen()];
  const kinds = controls.pieces();
  const marks = controls.marks();
  const { roundness } = stage.look;
  const { resting } = table.input;
  const washes =
    (resting ? at(stage.point(resting), wash(roundness, COLOUR.chosen)) : "") +
    (chosen ? at(stage.point(chosen), halo(roundness)) : "");
  const dots = each(targets, ([space, target]) => (space === chosen ? "" : at(stage.point(space), TARGET[target])));
  const arrows = each(
    scene.arrows ?? [],
    (advice) =>
      controls.ghost(advice) + arrow(table.points(controls.route(advice.action, advice.guide)), COLOUR[advice.kind]),
  );
  const spots = each(table.points(scene.spots ?? []), (point) => arrow([point], COLOUR.hint));

  stage.stand(kinds, gently);
  stage.picture.paint(stage.under, marks.under + washes);
  stage.picture.paint(stage.over, spots + arrows + dots + marks.over);

  const { summary, notes } = controls.spoken();
  if (table.summary.textContent !== summary) table.summary.textContent = summary;
  for (const space of scene.spots ?? []) notes.push([space, say("board-ringed")]);
  stage.label(scene.view, kinds, (space) => {
    const target = targets.get(space);
    const choice = target ? TARGET_NOTE[target] : sources.has(space) ? say("board-playable") : null;
    return {
      notes: [...notes.filter(([about]) => about === space).map(([, note]) => note), ...(choice ? [choice] : [])],
      attributes: {
        "data-target": target,
        "data-source": sources.has(space) ? "" : null,
        "aria-pressed": space === chosen ? "true" : null,
      },
    };
  });
  stage.root.toggleAttribute("data-active", scene.legal.length > 0);
  table.bar.show(controls.prompt(), table.refused.reason);
  controls.render();
}
