import { expect, test } from "vitest";
import { Seating, SIDES } from "./seats";

test("the player is at the bottom wherever they sit, and the winds go round from East", () => {
  const seating = new Seating(2, 3);
  const seats = SIDES.map((side) => seating.seat(side));
  expect(seats).toEqual([2, 3, 0, 1]);
  expect(seats.map((seat) => seating.side(seat))).toEqual(SIDES);
  expect(seats.map((seat) => seating.wind(seat))).toEqual([3, 0, 1, 2]);
});
