import { Play as AmericanPlay } from "../../american/play.svelte";
import { Play as HongKongPlay } from "../../hongkong/play.svelte";
import type { TablePlay } from "../../playing/play.svelte";

/** What there is to explain at this moment of a game, in order. Each is told once. */
export function tipsFor(play: TablePlay): string[] {
  if (play.asked === null || play.lapses) return [];
  const due = {
    welcome: true,
    ...(play instanceof AmericanPlay && american(play)),
    ...(play instanceof HongKongPlay && hongKong(play)),
  };
  return Object.entries(due).flatMap(([tip, applies]) => (applies ? [tip] : []));
}

function american(play: AmericanPlay) {
  const { asked, view } = play;
  const wins = play.offered("mahjong").length > 0;
  return {
    pass: asked === "charleston",
    blind: asked === "charleston" && view.passing?.blind_allowed,
    vote: asked === "vote",
    courtesy: asked === "courtesy_offer",
    turn: asked === "turn" && !wins,
    draw: asked === "claim" && !play.wanted,
    call: play.wanted && !wins,
    exchange: play.offered("exchange").length > 0,
    win: wins,
  };
}

function hongKong(play: HongKongPlay) {
  const { asked, view, session } = play;
  const wins = play.offered("mahjong").length > 0;
  return {
    turn: asked === "turn" && !wins,
    bonus: view.players[play.seating.me].bonus.length > 0,
    claim: asked === "claim" && !wins,
    kong: play.offered("kong").length > 0,
    waiting: Object.keys(session.moment.waits_after ?? {}).length > 0 && !wins,
    win: wins,
  };
}
