import { hasMessage, type MessageKey, t } from "../shared/messages";

/** Round the table in playing order, from the player at the bottom. */
export const SIDES = ["you", "right", "across", "left"] as const;
export type Side = (typeof SIDES)[number];
export type Wind = 0 | 1 | 2 | 3;

export class Seating {
  readonly me: number;
  readonly east: number;

  constructor(me: number, east: number) {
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

  name(seat: number): string {
    return t(`side.${this.side(seat)}`);
  }

  /** A message about a seat, in its "you" form when the seat is the player's. */
  says(key: MessageKey, seat: number, facts: Record<string, string | number> = {}): string {
    const own = `${key}.you`;
    return t(seat === this.me && hasMessage(own) ? own : key, { who: this.name(seat), ...facts });
  }
}

export function signed(points: number): string {
  return points < 0 ? `−${-points}` : points ? `+${points}` : "0";
}
