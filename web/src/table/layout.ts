/** Where the seats lie on the felt, and what they leave for the wall and the middle. */

import { type Box, box, centred, clamp, EDGE, inset, LONG, middleOf } from "./boxes";
import type { Group } from "./scene";
import type { Side } from "./seats";
import type { Sizes } from "./sizes";

export interface SeatPlan {
  /** Its rack and its exposures. */
  band: Box;
  plate: Box;
  /** Where a full rack of backs would stand. */
  rack?: Box;
  groups: Box[];
}

export interface Plan {
  exposure: number;
  /** The least width of a discard. */
  discard: number;
  seats: Partial<Record<Side, SeatPlan>>;
  wall: Box;
  thickness: number;
  /** Inside the wall. */
  middle: Box;
}

type Shown = Partial<Record<Side, Pick<Group, "codes" | "loose">[]>>;

const FULL_RACK = 14;

/** Tiles shrink below `sizes` only if the middle would otherwise have no room for a discard. */
export function layOut(width: number, height: number, sizes: Sizes, shown: Shown): Plan {
  const area = ({ middle }: Plan) => middle.w * middle.h;
  for (let scale = 1; ; scale -= 0.1) {
    const [between, spanning] = [false, true].map((spans) =>
      arrange(width, height, sizes, scale, spans, shown),
    );
    const plan = area(spanning) > area(between) ? spanning : between;
    const [w, h] = [plan.middle.w / plan.discard, plan.middle.h / plan.discard];
    if ((w >= 8.2 && h >= 7.4) || (w >= 12.4 && h >= 5.7) || scale < 0.55) return plan;
  }
}

/** Breaks groups into lines of this length. Each gets its line, its start and its length. */
function flow(groups: Shown[Side] = [], tile: number, length: number) {
  const gap = Math.ceil(tile * 0.28);
  const ends = [0];
  let next = 0;
  const runs = groups.map(({ codes, loose }) => {
    const size = codes.length * tile;
    if (next && next + size > length) [next] = [0, ends.push(0)];
    const run = { line: ends.length - 1, start: next, size };
    ends[run.line] = next + size;
    next += size + (loose ? 0 : gap);
    return run;
  });
  const inMiddle = runs.map((run) => ({
    ...run,
    start: run.start + (length - ends[run.line]) / 2,
  }));
  return { runs, inMiddle, lines: ends.length };
}

/** With `spans`, the far seat's exposures take the whole width, and the side seats begin below. */
function arrange(w: number, h: number, sizes: Sizes, scale: number, spans: boolean, shown: Shown) {
  const least = Math.round(sizes.exposure * scale);
  const tile = Math.floor(clamp(least, Math.min(h / 17, w / 24), least * 1.4));
  const [long, row] = [tile * LONG, Math.ceil(tile * (LONG + EDGE)) + 2];
  const column = Math.ceil(long) + 2;
  const gap = Math.round(tile * tile * 0.005);
  const back = Math.round(tile * (tile > 30 ? 0.8 : tile > 22 ? 0.6 : 0.5));
  const text = Math.sqrt(sizes.text);
  const plate = { w: Math.min((w - 8) / 3, Math.max(104, tile * 3.7) * text), h: 0 };
  plate.h = Math.round(Math.max(32, tile * 1.2) * text);
  const hasSides = !!(shown.left || shown.right);
  // The side seats' plates stand upright behind their racks or, if width is dearer, above them.
  const wide = w > h * 1.45 && w > tile * 22;
  const upright = hasSides && (wide || (least > 30 && w > h * 1.15)) ? plate.h * 1.75 : 0;
  const behind = wide && (h > tile * 16 || w > tile * 32) ? upright : 0;
  const above = behind ? 0 : upright;
  const seats: Plan["seats"] = {};

  const mine = flow(shown.you, tile, w - plate.w - 2 * gap - 2);
  const foot = h - mine.lines * row;
  seats.you = {
    band: box(0, foot, w, h - foot),
    plate: box(0, h - (row + plate.h) / 2, plate.w, plate.h),
    groups: mine.runs.map(({ line, start, size }) =>
      box(plate.w + 2 * gap + 2 + start, foot + line * row, size, long),
    ),
  };

  const head = shown.across || !upright ? plate.h + gap : 0;
  const edge = behind && behind + gap;
  const sideBand = (top: number) => {
    const [left, right] = [shown.left, shown.right].map((it) => flow(it, tile, foot - top - 6));
    const depth = (lines: number) =>
      hasSides ? Math.max(above, edge + back + gap + lines * column) : 0;
    return { left, right, top, from: depth(left.lines), to: w - depth(right.lines) };
  };
  let sides = sideBand(upright ? above * 1.5 : head);

  // The far rack stands beside its plate, or failing that below it.
  const taken = behind
    ? Math.max(sides.from, w - sides.to, edge + back + gap + 2 * column)
    : above
      ? above + tile
      : plate.w;
  const free = w - plate.w - (hasSides ? 2 * taken : 0) - 4 * gap;
  // In one row with the side seats' plates, it would seem to be theirs.
  const stacks = hasSides && !upright && h > w * 0.85;
  const named = stacks ? Math.min((w - 8) / 3, plate.w * 1.2) : plate.w;
  const beside = !stacks && free >= FULL_RACK * tile * 0.5;
  const length = Math.min(FULL_RACK * tile * 0.8, beside ? free : w * 0.62);
  const start = (w - length) / 2 + (beside && free < length + plate.w ? (plate.w + gap) / 2 : 0);
  const tall = beside ? Math.min(plate.h - 2, (length / FULL_RACK) * 1.35) : back;
  const rack = box(start, beside ? (plate.h - tall) / 2 : plate.h + 2, length, tall);
  const farTop = shown.across && !beside ? rack.y + tall + gap : head;
  const [farFrom, farTo] = spans ? [above, w - above] : [sides.from + 2, sides.to - 2];
  const far = flow(shown.across, tile, farTo - farFrom);
  const top = farTop + (shown.across ? far.lines * row : 0);
  if (spans) sides = sideBand(Math.max(top, above * 1.5));

  if (shown.across) {
    seats.across = {
      band: box(farFrom, 0, farTo - farFrom, top),
      plate: box(beside ? start - plate.w - gap : (w - named) / 2, 0, named, plate.h),
      rack,
      groups: far.inMiddle.map(({ line, start, size }) =>
        box(farFrom + start, farTop + line * row, size, long),
      ),
    };
  }
  for (const side of (["left", "right"] as const).filter((it) => shown[it])) {
    const mirror = (it: Box) => (side === "left" ? it : { ...it, x: w - it.x - it.w });
    const band = box(0, sides.top, side === "left" ? sides.from : w - sides.to, foot - sides.top);
    const { y } = middleOf(band);
    const standing = centred(
      { x: upright / 2, y: behind ? y : above * 0.75 },
      upright,
      upright * 1.5,
    );
    const reach = Math.min(FULL_RACK * tile * 0.72, band.h - 8);
    seats[side] = {
      band: mirror(band),
      plate: mirror(upright ? standing : box(0, 0, named, plate.h)),
      rack: mirror(box(edge, y - reach / 2, back, reach)),
      groups: sides[side].inMiddle.map(({ line, start, size }) =>
        mirror(box(edge + back + gap + line * column, band.y + 1 + start, long, size)),
      ),
    };
  }

  // Where there is room, the player's exposures stand clear of the wall.
  const clear = h > tile * 16 ? tile * 0.25 : 0;
  const room = inset(box(sides.from, top, sides.to - sides.from, foot - top - clear), gap / 2);
  const wall = centred(
    middleOf(room),
    Math.min(room.w, Math.max(room.h * 1.7, 420, tile * 19.5)),
    room.h,
  );
  const thickness = Math.round(clamp(6, (Math.min(wall.w, wall.h) - 90) * 0.068, 34));
  const middle = inset(wall, thickness + gap / 2 + 1);
  return {
    exposure: tile,
    discard: Math.round(sizes.discard * scale),
    seats,
    wall,
    thickness,
    middle,
  };
}
