/** What the history page needs of each four-player game. */

import { FACES as AMERICAN_FACES, nameOf } from "../american/names";
import { tell as tellAmerican } from "../american/narration";
import { FACES as HONG_KONG_FACES } from "../hongkong/names";
import { tell as tellHongKong } from "../hongkong/narration";
import type { Model } from "../shared/api/types";
import { type MessageKey, named, t, tileName } from "../shared/messages";
import type { TileCode } from "../shared/tiles/codes";
import type { Seating } from "../table/seats";

interface PastGame {
  title: MessageKey;
  faces: TileCode[];
  nameOf(code: TileCode): string;
  tell(happening: never, seating: Seating): string;
}

export const GAMES: Record<string, PastGame> = {
  american: { title: "american.title", faces: AMERICAN_FACES, nameOf, tell: tellAmerican },
  hongkong: { title: "hk.title", faces: HONG_KONG_FACES, nameOf: tileName, tell: tellHongKong },
};

export function ending({ winner, worth, line }: Model<"GameSummary">, seating: Seating): string {
  if (winner == null) return t("history.drawn");
  const how = line?.replace(/.+(?= #\d+$)/, named) ?? t("faan.count", { faan: worth ?? 0 });
  return `${t("history.won", { who: seating.name(winner) })} · ${how}`;
}
