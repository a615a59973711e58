import {
  hasMessage,
  listed,
  type MessageKey,
  named,
  rankName,
  t,
  tileName,
} from "../shared/messages";
import { TILE_CODES, type TileCode } from "../shared/tiles/codes";
import type { Exposure, Line } from "./types";

/** Every face of the American set, nine to a row. */
export const FACES = TILE_CODES.filter((code) => code[1] !== "f");

/** As it is called at an American table: bam, crak, soap. */
export function nameOf(code: TileCode): string {
  const key = [`american.suit.${code[1]}`, `american.tile.${code}`].find(hasMessage);
  return key ? t(key, { rank: rankName(code) }) : tileName(code);
}

export function listOf(codes: TileCode[]): string {
  return listed(codes.map(nameOf)) || t("told.nothing");
}

/** Jokers go inside, so that the tile they stand for shows at the ends where it can. */
export function tilesOf({ tile, size, jokers = 0 }: Exposure): TileCode[] {
  return Array.from({ length: size }, (_, at) => {
    const first = size > jokers ? 1 : 0;
    return at >= first && at < first + jokers ? "J" : tile;
  });
}

export function groupName(size: number): string {
  return t(`group.${size}` as MessageKey);
}

export function jokersName(count = 0): string {
  return count ? t("group.jokers", { count }) : t("group.noJokers");
}

export function exposureName({ tile, size, jokers }: Exposure): string {
  return t("group.spoken", {
    group: groupName(size),
    tile: nameOf(tile),
    jokers: jokersName(jokers),
  });
}

export function lineName({ section, number }: Pick<Line, "section" | "number">): string {
  return t("card.line", { section: named(section), number }).trim();
}
