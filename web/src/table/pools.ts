/** Ways to share the middle of the table between the discards and the hub. */

import { type Box, box, centred, EDGE, inset, LONG, middleOf, type Point } from "./boxes";
import type { Side } from "./seats";

/** `tilt` is in degrees. */
export type Spot = Point & { tilt?: number };

export interface Pool {
  tile: number;
  hub: Box;
  /** A place for each tile. */
  spots: Spot[];
  /** Of a grid: the height of a row with its counts, and the place for its key if there is room. */
  row?: number;
  key?: Box;
}

// In tile widths: the hub as a block, a strip and a flat strip, each with how much less it is liked.
const HUBS = [
  [5, 4.2, 0],
  [9, 2.4, 40],
  [10, 1.7, 150],
];
// In tile widths: the room that a tile takes.
const DOWN = LONG + EDGE + 0.05;
const ACROSS = 1.06;
/** Between one seat's discards and the next one's. */
const CORNER = 0.9;
const KEY_PX = 13;
const TILT = 7;
const TURNED = 1 + EDGE * 0.6;

/** The most discards that a hand usually has, so that tiles keep one size throughout. */
const ALL = 100;
const RIVER = 21;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, n) => from + n);
const widths = (least: number) => range(least, Math.round(least * 1.45)).reverse();

/** The hub above the rest, or on a low table beside it. */
export function hubApart({ x, y, w, h }: Box, least: number): { hub: Box; rest: Box } {
  if (w > h * 1.7 && w > least * 15) {
    const hub = centred({ x: x + w - least * 2.5, y: y + h / 2 }, least * 5, least * 4.2);
    return { hub, rest: box(x, y, w - hub.w - 4, h) };
  }
  const hub = centred({ x: x + w / 2, y: y + least * 1.2 }, Math.min(w, least * 9), least * 2.4);
  return { hub, rest: box(x, y + hub.h + 4, w, h - hub.h - 4) };
}

/** One place for each face, a suit to a row where that fits. */
export function grid(middle: Box, least: number, faces: number): Pool {
  const { hub, rest } = hubApart(middle, least);
  const widthAt = (columns: number) =>
    Math.floor(Math.min(rest.w / columns, rest.h / Math.ceil(faces / columns) / DOWN));
  const best = [9, 18, 12, 8, 6].reduce((most, next) =>
    widthAt(next) > widthAt(most) ? next : most,
  );
  const columns = widthAt(9) >= least ? 9 : best;
  const rows = Math.ceil(faces / columns);
  // Tiles give up what they have over the least width, to the key and to the counts below them.
  const modest = Math.floor((rest.h - KEY_PX) / rows / (DOWN + 0.08));
  const tile = Math.min(widthAt(columns), Math.max(least, modest), least * 1.6);
  const keyed = rest.h - rows * tile * DOWN >= KEY_PX ? KEY_PX : 0;
  const row = Math.min(tile * (DOWN + 0.25), (rest.h - keyed) / rows);
  const all = centred(middleOf(rest), columns * tile, rows * row + keyed);
  const spots = range(0, faces - 1).map((at) => ({
    x: all.x + (at % columns) * tile,
    y: all.y + keyed + Math.floor(at / columns) * row,
  }));
  return { tile, hub, spots, row, key: keyed ? box(rest.x, all.y, rest.w, keyed) : undefined };
}

/** From -1 to 1, and always the same for one place, so that a tile lies still. */
const chance = (x: number, y: number, salt: number) =>
  (Math.abs(Math.sin(x * 12.99 + y * 78.23 + salt * 37.7) * 43758.5) % 2) - 1;

/** Places around the hub, as tiles fall: askew, and the nearer mostly first. There may be too few. */
export function heap(middle: Box, least: number): Pool {
  const cells = (tile: number) => {
    const [columns, rows] = [middle.w / ACROSS, middle.h / DOWN].map((it) => Math.floor(it / tile));
    return { tile, columns, rows, wide: 6 - (columns % 2) };
  };
  const roomy = widths(least)
    .map(cells)
    .find(({ columns, rows, wide }) => columns * rows - wide * 3 >= ALL);
  const { tile, columns, rows, wide } = roomy ?? cells(least);
  const [across, down] = [middle.w / columns, middle.h / rows];
  const [left, top] = [(columns - wide) / 2, Math.floor((rows - 3) / 2)];
  const hub = inset(
    box(middle.x + left * across, middle.y + top * down, wide * across, 3 * down),
    3,
  );
  const [spareX, spareY] = [across - tile, down - tile * (LONG + EDGE)].map((it) => it / 2);
  const spots = range(0, columns * rows - 1)
    .map((at) => ({ column: at % columns, row: Math.floor(at / columns) }))
    .map(({ column, row }) => ({ column, row, dy: row - top - 1 }))
    // Where there are places to spare, every other row lies half a tile along.
    .map((it) => ({ ...it, column: it.column + (roomy && it.dy && it.dy % 2 === 0 ? 0.5 : 0) }))
    .map((it) => ({ ...it, dx: it.column - (columns - 1) / 2 }))
    .filter(({ column }) => column <= columns - 1)
    .filter(({ dx, dy }) => Math.abs(dx) > wide / 2 || Math.abs(dy) > 1)
    .map((it) => ({
      ...it,
      far: Math.hypot(it.dx / columns, it.dy / rows) + chance(it.dx, it.dy, 0) * 0.1,
    }))
    .sort((a, b) => a.far - b.far)
    .map(({ column, row, dx, dy }) => ({
      x: middle.x + column * across + spareX * (1 + chance(dx, dy, 1)),
      y: middle.y + row * down + spareY * (1 + chance(dx, dy, 2)),
      tilt: Math.round(chance(dx, dy, 3) * TILT),
    }));
  return { tile, hub, spots };
}

/** How many tiles a line holds and how many lines there are, level and then upright. */
export interface Rivers {
  tile: number;
  hub: Box;
  /** What the four rivers surround. */
  gap: Box;
  per: [number, number];
  lines: [number, number];
}

/** The largest tiles at which each seat's discards fit before it or, failing that, the most. */
export function rivers(middle: Box, least: number): Rivers {
  let [best, merit] = [undefined as Rivers | undefined, Number.NEGATIVE_INFINITY];
  for (const tile of widths(least)) {
    const [w, h] = [middle.w / tile, middle.h / tile];
    for (const [hubW, hubH, dislike] of HUBS) {
      for (let level = 4; level <= Math.min(RIVER, w / ACROSS); level++) {
        for (let upright = 2; upright <= Math.min(11, h / TURNED); upright++) {
          // Either pair of rivers may reach past the other's ends.
          const gaps = [
            [Math.max(hubW, level * ACROSS + CORNER), hubH],
            [hubW, Math.max(hubH, upright * TURNED + CORNER * 1.8)],
          ];
          for (const [gapW, gapH] of gaps) {
            const rows = Math.floor((h - gapH - 0.1) / 2 / DOWN);
            const columns = Math.floor((w - gapW - 0.1) / 2 / (LONG + 0.08));
            const held = Math.min(RIVER, level * rows, upright * columns);
            // A narrow river runs alongside its neighbours, and the four look like one.
            const cost = dislike + (level < 6 ? 250 : 0);
            const worth = held * 100 + tile * 2 - cost - level - Math.abs(upright - 7) * 2;
            if (worth <= merit) continue;
            merit = worth;
            best = {
              tile,
              hub: centred(
                middleOf(middle),
                Math.min(gapW, hubW * 1.3) * tile - 4,
                Math.min(gapH, hubH * 1.2) * tile - Math.min(6, hubH ** 2),
              ),
              gap: centred(middleOf(middle), gapW * tile, gapH * tile),
              per: [level, upright],
              lines: [Math.max(1, rows), Math.max(1, columns)],
            };
          }
        }
      }
    }
  }
  return best ?? { tile: least, hub: middle, gap: middle, per: [4, 2], lines: [1, 1] };
}

/** A seat's discards in order, in centred lines from the hub outward. Too many overlap, leaving each index in sight. */
export function river({ tile, gap, per, lines }: Rivers, side: Side, count: number): Point[] {
  const turned = Number(side === "left" || side === "right");
  const [room, most, pitch] = [per[turned], lines[turned], tile * (turned ? TURNED : ACROSS)];
  const { x, y } = middleOf(gap);
  let excess = Math.max(0, count - room * most);
  const spots: Point[] = [];
  for (let line = 0; spots.length < count; line++) {
    const held = Math.min(
      room + Math.ceil(excess / Math.max(1, most - line)),
      count - spots.length,
    );
    excess -= Math.max(0, held - room);
    const step = held > room ? (room - 1) / (held - 1) : 1;
    for (let at = 0; at < held; at++) {
      const along = (at * step - Math.min(held, room) / 2) * pitch;
      const out = tile * (line * (turned ? LONG + 0.08 : DOWN) + 0.05);
      const places = {
        you: { x: x + along, y: gap.y + gap.h + out },
        across: { x: x + along, y: gap.y - out - tile * DOWN + 1 },
        left: { x: gap.x - out - tile * LONG, y: y + along },
        right: { x: gap.x + gap.w + out, y: y + along },
      };
      spots.push(places[side]);
    }
  }
  return spots;
}
