import type { Place } from "../table/flight";
import type { LastDiscard } from "../table/Middle.svelte";
import { nameOf } from "./names";
import type { Play } from "./play.svelte";
import { ofKind } from "./types";

const OPPOSITE = { right: "left", across: "across", left: "right" } as const;

/** Where the rack's newest tiles came from, and where those that left it went. */
export function rackJourney({ news, view, seating }: Play): { from?: Place; to?: Place } {
  const [pass] = ofKind(news, "passed");
  if (pass) return { from: OPPOSITE[pass.direction], to: pass.direction };
  if (view.passing?.given.length) return { to: view.passing.direction };
  const [exchange] = ofKind(news, "exchanged");
  if (exchange) return { from: seating.side(exchange.owner), to: seating.side(exchange.owner) };
  if (news.some(({ kind }) => kind === "exposed" || kind === "amended")) {
    return { from: "you", to: "you" };
  }
  return { from: view.result ? "live" : "wall", to: view.live_discard ? "live" : undefined };
}

/** The latest discard that nobody has called. */
export function lastDiscard({ view, seating }: Play): LastDiscard | undefined {
  const thrown = view.live_discard ?? view.discards.at(-1);
  if (!thrown) return undefined;
  const { seat, tile } = thrown;
  const live = !!view.live_discard;
  const from = seating.isMine(seat) ? "rack" : seating.side(seat);
  const uncalled = view.discards.length + Number(live);
  return {
    key: `${uncalled} ${seat} ${tile}`,
    code: tile,
    name: nameOf(tile),
    thrower: seating.says("table.thrownBy", seat),
    from: live ? from : undefined,
    live,
  };
}
