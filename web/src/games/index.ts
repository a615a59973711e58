import { american } from "../american/listing";
import { reloadWhenServed } from "../api/connection.svelte";
import { hongkong } from "../hongkong/listing";
import { language } from "../messages";
import type { Game, Listing } from "../playing/game";

/** Every game that is played at a table, by the name that the server and addresses know it by. */
export const GAMES = { american, hongkong };

export type Kind = keyof typeof GAMES;
export const KINDS = Object.keys(GAMES) as Kind[];

/** Whether this is the game that readers of the page's language come for. */
export function leads(kind: string): boolean {
  return language.split("-")[0] === listingOf(kind)?.leadsIn;
}

export const leaderFirst = (a: string, b: string) => Number(leads(b)) - Number(leads(a));

export const kindsInOrder = (): Kind[] => [...KINDS].sort(leaderFirst);

export const listingOf = (kind: string): Listing => GAMES[kind as Kind];

export async function loadGame(kind: string): Promise<Game> {
  const listing = listingOf(kind);
  const { game } = await listing.load().catch(() => new Promise<never>(reloadWhenServed));
  await game.prepare?.();
  return { ...listing, ...game };
}
