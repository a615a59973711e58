import type { Model } from "../api/types";
import { listed, sectioned, t } from "../messages";
import type { Game } from "../playing/game";
import { botName, Seating } from "../table/seats";
import type { TileCode } from "../tiles/codes";

/** Friends go by their `names`, and one with none by their side. Without `names` they are bots. */
export function companyOf(count: number, seat: number, names?: Record<string, string> | null) {
  const sides = new Seating(count, seat, 0);
  const nameAt = (at: number) => (names ? names[at] || sides.name(at) : botName(at));
  return { seat, nameAt };
}

/** From any seat but the player's own, nobody is "you", and each is known by their wind. */
export function seatingFor(replay: Model<"Replay">): Seating {
  const { seat, own_seat, east, summary, names, imported } = replay;
  const count = summary.payments.length;
  const company = companyOf(count, own_seat, imported ? {} : names);
  const own = new Seating(count, own_seat, east, company, summary.money);
  const nameAt = (at: number) => {
    const wind = t(`wind.${own.wind(at)}`);
    return at === own_seat ? t("review.own", { wind }) : wind;
  };
  return seat === own_seat
    ? own
    : new Seating(count, seat, east, { seat: null, nameAt }, summary.money);
}

type Private = { tile?: TileCode | null; given?: TileCode[]; received?: TileCode[] };

/** A review tells more than a watcher at the table is told: what the seat drew and passed. */
export function tellIn(game: Game, it: { kind: string } & Private, seating: Seating): string {
  const { kind, tile, given = [], received = [] } = it;
  const who = seating.name(seating.me);
  const listOf = (codes: TileCode[]) => listed(codes.map(game.nameOf)) || t("told.nothing");
  if (seating.watching && kind === "drew" && tile) {
    return t("review.drew", { who, tile: game.nameOf(tile) });
  }
  if (seating.watching && kind === "passed" && given.length) {
    return t("review.passed", { who, given: listOf(given), received: listOf(received) });
  }
  return game.tell(it, seating);
}

export function ending(summary: Model<"GameSummary">, seating: Seating): string {
  const { winner, worth, line, also_won = [] } = summary;
  if (winner == null) return t("history.drawn");
  if (also_won.length) {
    const wins = [{ seat: winner, worth: worth ?? 0 }, ...also_won];
    const all = seating.seats.flatMap((seat) => wins.filter((won) => won.seat === seat));
    const who = listed(all.map(({ seat }) => seating.name(seat)));
    return `${t("history.won", { who })} · ${listed(all.map((it) => t("faan.count", { faan: it.worth })))}`;
  }
  const how = line ? sectioned(line) : t("faan.count", { faan: worth ?? 0 });
  return `${t("history.won", { who: seating.name(winner) })} · ${how}`;
}
