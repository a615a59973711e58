import { expect, test } from "vitest";
import { type Entry, fromQuery, tapped, toQuery, winOf, withoutTile } from "./entry";

const read = (query: string) => fromQuery(new URLSearchParams(query));

test("a link holds the whole hand", () => {
  const link =
    "hand=123m5p11z&melds=777z.9999m*&bonus=25f&win=2m&seat=S&round=W&discarder=N&flags=last_tile";
  expect(toQuery(read(link)).toString()).toBe(link);
  expect(read(link).melds[1]).toEqual({ tiles: ["9m", "9m", "9m", "9m"], concealed: true });
});

test.each(["hand=128z", "hand=12", "hand=<b>", "seat=Q"])("%s is not read in part", (link) => {
  expect(() => read(link)).toThrow(RangeError);
});

test("a chow tapped at the top of a suit ends on the nine", () => {
  expect((tapped(read(""), "9p", "chow") as Entry).melds[0].tiles).toEqual(["7p", "8p", "9p"]);
});

test("a tap that no hand could take says why", () => {
  expect(tapped(read(""), "1z", "chow")).toMatch(/no chow/);
  expect(tapped(read("hand=33m"), "3m", "pung")).toMatch(/only four of the 3 characters/);
  expect(tapped(read("hand=123456789m123p"), "1z", "pung")).toMatch(/14/);
});

test("the last tile wins, until another is chosen or the chosen one goes", () => {
  expect(winOf(read("hand=3m1m"))).toBe("1m");
  expect(winOf(withoutTile(read("hand=312m&win=3m"), "3m"))).toBe("2m");
});
