// What each event does to the board's own copy of the view, while a step is shown. tests/browser/scripts.spec.js checks
// that each step ends at the view that the rules give.

import { distance } from "../common/geometry.js";
import { pause } from "../common/motion.js";
import { sorted } from "./cards.js";
import { showDuel, showTheft } from "./showdown.js";

/** @import { Table } from "../common/table.js" */
/** @import { Scripts } from "../types.js" */
/** @import { Foreseen, Shapes, View } from "./types.js" */

/** @param {View} view @param {string} seat @param {string | null} card */
function give(view, seat, card) {
  view.players[seat].hand_size += 1;
  if (card && seat === view.seat) view.hand = sorted(view.hand + card);
}

/** @param {View} view @param {string} seat @param {string | null} card */
function take(view, seat, card) {
  view.players[seat].hand_size = Math.max(0, view.players[seat].hand_size - 1);
  if (card && seat === view.seat) view.hand = view.hand?.replace(card, "") ?? null;
}

/** @param {Table<Shapes>} table @returns {Scripts<Shapes["event"] | Foreseen>} */
function cardScripts(table) {
  const { view } = table.scene;
  return {
    draw({ seat, card }) {
      give(view, seat, card);
      view.draw_pile = Math.max(0, view.draw_pile - 1);
      table.sound("card");
      return pause(110);
    },
    reshuffle() {
      [view.draw_pile, view.discards] = [view.discards.length, ""];
    },
    blind({ seat, card }) {
      view.draw_pile = Math.max(0, view.draw_pile - 1);
      if (card === "X") give(view, seat, card);
      else if (view.duel) view.duel.defence = card;
    },
    discard({ seat }) {
      take(view, seat, "X");
      view.players[seat].stealing = true;
    },
    joker({ seat, victim, card }) {
      if (!view.players[seat].stealing) take(view, seat, "X");
      view.players[seat].stealing = false;
      take(view, victim, card);
      give(view, seat, card);
      view.discards += "X";
      table.sound("card");
      return showTheft(table, { seat, victim, card });
    },
  };
}

/** @param {Table<Shapes>} table @returns {ReturnType<typeof cardScripts>} */
function duelScripts(table) {
  const { view } = table.scene;
  return {
    attack({ seat, from, to, card }) {
      take(view, seat, card);
      [view.phase, view.duel] = ["defend", { from, to, card }];
      table.sound("card");
      return pause(350);
    },
    defend({ seat, card }) {
      if (!view.duel) return;
      take(view, seat, card);
      view.duel.defence = card;
    },
    async duel(event) {
      const { attacker, defender, from, to, attack, defence, winner, fallen } = event;
      if (defence && !view.duel?.defence) take(view, defender, defence);
      table.sound("duel");
      await showDuel(table, { attacker, defender, from, to, attack, defence, winner });
      if (table.scene.view !== view) return;
      if (winner) view.players[winner].pile += attack + (defence ?? "");
      else view.discards += attack + defence;
      for (const player of Object.values(view.players)) {
        player.knights = player.knights.filter((space) => space !== fallen);
        if (player.horseman === fallen) player.horseman = null;
      }
      [view.phase, view.duel] = ["muster", null];
      table.render(true);
      if (fallen) table.sound("capture");
      await pause(260);
    },
    out({ seat, by, cards }) {
      const [loser, winner] = [view.players[seat], view.players[by]];
      winner.hand_size += loser.hand_size;
      winner.pile += loser.pile;
      if (by === view.seat) view.hand = sorted(view.hand + (cards ?? ""));
      if (seat === view.seat) view.hand = "";
      view.players[seat] = { knights: [], horseman: null, hand_size: 0, pile: "", out: true };
      table.render(true);
      return pause(400);
    },
  };
}

/** @param {Table<Shapes>} table @returns {ReturnType<typeof cardScripts>} */
export function scripts(table) {
  const { view } = table.scene;
  /** @param {{seat: string, space: string}} event */
  function lay({ seat, space }) {
    view.players[seat].knights.push(space);
    table.render(true);
    table.sound("place");
    return pause(240);
  }
  return {
    ...cardScripts(table),
    ...duelScripts(table),
    lay,
    pair(event) {
      const { seat, rank, source } = event;
      for (const heap of source) {
        if (heap === "h") take(view, seat, rank);
        else view.players[seat].pile = view.players[seat].pile.replace(rank, "");
      }
      view.discards += rank + rank;
      return lay(event);
    },
    move({ seat, from, to }) {
      const player = view.players[seat];
      player.knights = player.knights.map((space) => (space === from ? to : space));
      if (player.horseman === from) player.horseman = to;
      const [a, b] = table.points([from, to]);
      return table.travel([from, to], distance(a, b) > 110 ? "hop" : "move");
    },
  };
}
