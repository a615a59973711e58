import { listed, t } from "../messages";
import { type Journey, type LastDiscard, type Scene, turnedOver } from "../table/scene";
import type { TileCode } from "../tiles/codes";
import { seatNote } from "./company";
import type { TablePlay } from "./play.svelte";

const COINS = 5;

/** What a table in play has on its felt. When a game ends, the other racks are turned over. */
export function sceneOf(play: TablePlay, round?: string): Scene {
  const { view, seating, moment } = play;
  const { wall, dice, discards, result } = view;
  const label = (codes: TileCode[]) => listed(codes.map((code) => play.nameOf(code)));
  const seats = view.players.map(({ score, rack_size }, seat) => {
    const { note = seatNote(play, seat), groups, ...lit } = play.seatScene(seat);
    const isOpen = groups.some(({ loose }) => loose);
    const rack = result && !isOpen && !seating.isMine(seat) ? result.racks[seat] : [];
    const hidden = result || isOpen ? 0 : rack_size;
    const won = play.hasWon(seat);
    return { ...lit, score, note, hidden, won, groups: [...groups, ...turnedOver(rack, label)] };
  });
  const journeys = [...play.journeys, ...draws(play), ...payments(play)];
  const motion = { move: `${moment.number} ${view.happenings.length}`, journeys };
  const last = winningTile(play) ?? play.lastDiscard;
  return { seats, wall, dice, discards, last, round, motion };
}

function winningTile(play: TablePlay): LastDiscard | undefined {
  const { view, seating } = play;
  const won = view.result?.ending;
  if (won?.seat === undefined) return undefined;
  const { code, drawn } = play.winning;
  const name = code ? play.nameOf(code) : t("do.mahjong");
  const thrower = seating.says(
    won.discarder === null ? drawn : "table.wonFrom",
    won.discarder ?? won.seat,
  );
  return { key: "won", code, name, thrower, live: true };
}

/** The player's own draw is flown by the rack. */
function draws({ news, seating }: TablePlay): Journey[] {
  return news.flatMap(({ kind, seat }) =>
    kind === "drew" && seat !== undefined && !seating.isMine(seat)
      ? [{ from: "wall", to: seating.side(seat), things: [null] }]
      : [],
  );
}

function payments({ news, view, seating }: TablePlay): Journey[] {
  const paid = (news.length && view.result?.payments) || [];
  const sides = (sign: number) =>
    seating.seats.filter((seat) => paid[seat] * sign > 0).map((seat) => seating.side(seat));
  const things = Array(COINS).fill("coin");
  return sides(-1).flatMap((from) => sides(1).map((to) => ({ from, to, things })));
}
