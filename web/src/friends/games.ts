import { american } from "../american/friends";
import { hongkong } from "../hongkong/friends";
import { dotted } from "../shared/format";
import { t } from "../shared/messages";
import type { Game } from "./game";
import type { Kind, PartyView } from "./types";

// biome-ignore lint/suspicious/noExplicitAny: each game's table and rules pass through unread
type AnyGame = Game<any, any>;

export const GAMES: Record<Kind, AnyGame> = { american, hongkong };

export const gameOf = (kind: string) => GAMES[kind as Kind];

/** How a table plays, in a line. */
export function describe({ kind, summary, customs }: PartyView): string {
  const { pace = "steady", claim_seconds, turn_seconds } = customs;
  const parts = [
    ...gameOf(kind).describe(summary),
    t("customs.told.pace", { pace: t(`settings.pace.${pace}`) }),
    customs.coach && t("coach.on"),
    claim_seconds && t("customs.told.claims", { count: claim_seconds }),
    turn_seconds && t("customs.told.turns", { count: turn_seconds }),
  ];
  return dotted(...parts.map((part) => part && String(part).replaceAll(" ", "\u00a0")));
}
