import { hasMessage, type MessageKey, t } from "../messages";
import { amount } from "../messages/format";

export type Side = "you" | "right" | "across" | "left";
export type Wind = 0 | 1 | 2 | 3;

/** By the number of seats: round the table in playing order, from the player at the bottom. */
const SIDES: Record<number, Side[]> = {
  2: ["you", "across"],
  3: ["you", "right", "left"],
  4: ["you", "right", "across", "left"],
};

/** Who sits where. One who has no seat looks over seat 0's shoulder. */
export interface Company {
  readonly seat: number | null;
  /** Whether an empty fourth seat takes part, so that three keep their places among four. */
  readonly gap?: boolean;
  nameAt(seat: number): string;
}

export class Seating {
  readonly me: number;
  readonly east: number;
  readonly watching: boolean;
  /** Whether they play for money, and not for points. */
  readonly money: boolean;
  /** Every seat in playing order, from the player's. */
  readonly seats: number[];
  readonly #company: Company | undefined;
  readonly #sides: Side[];

  constructor(count: number, me: number, east: number, company?: Company, money = false) {
    this.money = money;
    this.#company = company;
    this.watching = company?.seat === null;
    this.me = me;
    this.east = east;
    this.seats = Array.from({ length: count }, (_, step) => (me + step) % count);
    this.#sides = company?.gap ? SIDES[4].filter((_, step) => me + step !== 3) : SIDES[count];
  }

  side(seat: number): Side {
    return this.#sides[this.seats.indexOf(seat)];
  }

  seat(side: Side): number {
    return this.seats[this.#sides.indexOf(side)];
  }

  /** Where one of the four walls stands. At a smaller table, the broken one is East's. */
  sideOfWall(wall: number, broken: number): Side {
    if (this.seats.length === 4) return this.side(wall);
    return SIDES[4][(SIDES[4].indexOf(this.side(this.east)) + wall - broken + 4) % 4];
  }

  /** Which of the four walls is before the player. */
  nearWall(broken: number): number {
    return [0, 1, 2, 3].findIndex((wall) => this.sideOfWall(wall, broken) === "you");
  }

  wind(seat: number): Wind {
    return ((seat - this.east + this.seats.length) % this.seats.length) as Wind;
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

/** Each seat has its own bot. */
export const botName = (seat: number) => t(`bot.${seat}` as MessageKey);

export function signed(gain: number, money = false): string {
  const size = amount(Math.abs(gain), money);
  return size === amount(0, money) ? size : `${gain < 0 ? "−" : "+"}${size}`;
}
