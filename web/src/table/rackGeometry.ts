const FULL_RACK = 14;
// In tile widths: from one tile to the next, the drawn tile's gap, and a row with its headroom.
const PITCH = 1.01;
const APART = 0.3;
const HEADROOM = 0.28;
export const ROW = 4 / 3 + HEADROOM;

export interface Spot {
  x: number;
  y: number;
}

/** Where a rack's tiles stand, in pixels. It wraps into two rows before they get too small. */
export class RackGeometry {
  readonly tileWidth: number;
  readonly height: number;
  readonly #perRow: number;
  readonly #rows: number;
  readonly #left: number;

  constructor(width: number, room: number, largest: number, least = 36) {
    const widthFor = (perRow: number) => width / (perRow * PITCH + APART + 0.04);
    const oneRow = [FULL_RACK, Math.max(room, FULL_RACK / 2)].find((it) => widthFor(it) >= least);
    this.#perRow = oneRow ?? FULL_RACK / 2;
    this.tileWidth = Math.floor(Math.min(widthFor(this.#perRow), largest));
    this.#rows = Math.ceil(room / this.#perRow);
    this.height = (this.#rows * ROW + 0.12) * this.tileWidth;
    this.#left = (width - (Math.min(room, this.#perRow) * PITCH + APART) * this.tileWidth) / 2;
  }

  spot(at: number, apart: boolean): Spot {
    const x = this.#left + ((at % this.#perRow) * PITCH + (apart ? APART : 0)) * this.tileWidth;
    const y = (Math.floor(at / this.#perRow) * ROW + HEADROOM) * this.tileWidth;
    return { x: Math.round(x), y: Math.round(y) }; // part of a pixel would blur the tile
  }

  /** The place nearest to a tile whose corner is here. */
  placeAt(x: number, y: number, count: number): number {
    const within = (value: number, most: number) => Math.min(Math.max(Math.round(value), 0), most);
    const column = within((x - this.#left) / PITCH / this.tileWidth, this.#perRow - 1);
    const row = within((y / this.tileWidth - HEADROOM) / ROW, this.#rows - 1);
    return Math.min(row * this.#perRow + column, count - 1);
  }

  /** Whether a tile whose corner is at this height has been pulled clear of the rack. */
  isClear(y: number): boolean {
    return y < -this.tileWidth * 1.1;
  }
}
