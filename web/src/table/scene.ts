import type { Model } from "../api/types";
import type { TileCode } from "../tiles/codes";
import type { Place } from "./flight";

/** Tiles that lie side by side before a seat. */
export interface Group {
  codes: (TileCode | null)[];
  label: string;
  /** Part of a rack that has been turned over, so no gap follows it. */
  loose?: boolean;
  dead?: boolean;
  /** Where it came from, if not from a claim. */
  from?: Place;
  /** What a tap on it is for, and whether that can be done now. */
  press?: { label: string; ready: boolean };
}

export interface SeatScene {
  score: number;
  /** A bot's level, or whatever else should be said of the seat. */
  note: string;
  toPlay: boolean;
  won?: boolean;
  /** Picked out for another reason, such as being about to receive a pass. */
  marked?: boolean;
  /** How many tiles stand with their backs to the table. */
  hidden: number;
  /** What a screen reader is told of them, where that is news. */
  hiddenLabel?: string;
  groups: Group[];
}

/** The last discard or, once a hand is won, the winning tile. */
export interface LastDiscard {
  /** Differs from one discard to the next. */
  key: string;
  /** Null is for a hand that no one tile completed. */
  code: TileCode | null;
  name: string;
  thrower: string;
  from?: Place;
  live: boolean;
}

/** Something that crosses the table and is not seen again. Null is a tile's back. */
export interface Journey {
  from: Place;
  to: Place;
  things: (TileCode | null | "coin")[];
}

/** All that lies on the felt. It is plain data, so that only what differs is drawn again. */
export interface Scene {
  seats: SeatScene[];
  wall: Model<"WallView">;
  dice: number[];
  discards: Model<"Thrown">[];
  last?: LastDiscard;
  round?: string;
  /** What the latest move set going. `move` tells one move from the next. */
  motion?: { move: string; journeys: Journey[] };
}

/** A rack that lies face up, in fours so that it can wrap. */
export function turnedOver(rack: TileCode[], label: (codes: TileCode[]) => string): Group[] {
  const fours = rack.flatMap((_, at) => (at % 4 ? [] : [rack.slice(at, at + 4)]));
  return fours.map((codes) => ({ codes, label: label(codes), loose: true }));
}
