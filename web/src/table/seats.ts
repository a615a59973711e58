import { hasMessage, type MessageKey, t } from "../shared/messages";

/** Round the table in playing order, from the player at the bottom. */
export const SIDES = ["you", "right", "across", "left"] as const;
export type Side = (typeof SIDES)[number];
export type Wind = 0 | 1 | 2 | 3;

/** Who sits where, at a table of friends. One who has no seat looks over seat 0's shoulder. */
export interface Company {
  readonly seat: number | null;
  nameAt(seat: number): string;
}

export class Seating {
  readonly me: number;
  readonly east: number;
  readonly watching: boolean;
  readonly #company: Company | undefined;

  constructor(me: number, east: number, company?: Company) {
    this.#company = company;
    this.watching = company?.seat === null;
    this.me = me;
    this.east = east;
  }

  side(seat: number): Side {
    return SIDES[(seat - this.me + 4) % 4];
  }

  seat(side: Side): number {
    return (this.me + SIDES.indexOf(side)) % 4;
  }

  wind(seat: number): Wind {
    return ((seat - this.east + 4) % 4) as Wind;
  }

  isMine(seat: number): boolean {
    return seat === this.me && !this.watching;
  }

  name(seat: number): string {
    if (this.#company && !this.isMine(seat)) return this.#company.nameAt(seat);
    return t(`side.${this.side(seat)}`);
  }

  /** A message about a seat, in its "you" form when the seat is the player's. */
  says(key: MessageKey, seat: number, facts: Record<string, string | number> = {}): string {
    const own = `${key}.you`;
    return t(this.isMine(seat) && hasMessage(own) ? own : key, { who: this.name(seat), ...facts });
  }
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : points ? `+${points}` : "0";
}
