import type { Deal, Mode } from "./types";

/** A deal that has been asked for. Without a seed, any fresh one will do. */
export interface Wish {
  layout: string;
  mode: Mode;
  seed?: string;
  dealer?: number;
}

export function wishLink({ layout, mode, seed, dealer }: Wish): string {
  const query = new URLSearchParams({ layout, mode });
  if (dealer !== undefined) query.set("dealer", String(dealer));
  if (seed !== undefined) query.set("seed", seed);
  return `/solitaire?${query}`;
}

export function dayLink(day: string): string {
  return `/solitaire/daily?date=${day}`;
}

/** Where a deal can be played from its start. */
export function dealLink(deal: Deal): string {
  return deal.daily ? dayLink(deal.daily) : wishLink({ ...deal, layout: deal.layout.id });
}

/** The deal that an address asks for, if any. The server judges whether it makes sense. */
export function readWish(query: URLSearchParams): Wish | null {
  if (!["layout", "mode", "seed"].some((key) => query.has(key))) return null;
  return {
    layout: query.get("layout") ?? "turtle",
    mode: (query.get("mode") ?? "winnable") as Mode,
    seed: query.get("seed") ?? undefined,
    dealer: query.has("dealer") ? Number(query.get("dealer")) || 0 : undefined,
  };
}
