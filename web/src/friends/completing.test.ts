import { expect, test } from "vitest";
import { completed } from "./completing";
import type { PartyView } from "./types";

function view(happenings: string, omitted = 0, { table = "a", number = 1, seat = 0 } = {}) {
  const moment = { number, view: { seat, happenings: [...happenings] } };
  return { play: { table, omitted, moment } } as PartyView;
}

test("omitted happenings come from the earlier view, however the two overlap", () => {
  for (const earlier of ["ab", "abc", "abcd"]) {
    expect(completed(view("cde", 2), view(earlier))).toEqual(view("abcde"));
  }
});

test("a view that omits nothing needs no earlier one", () => {
  expect(completed(view("ab"), { play: null } as PartyView)).toEqual(view("ab"));
});

test("a gap, or another table, game or seat, cannot be filled", () => {
  const others = [{ table: "b" }, { number: 2 }, { seat: 1 }].map((it) => view("abc", 0, it));
  for (const earlier of [view("a"), { play: null } as PartyView, ...others]) {
    expect(completed(view("cde", 2), earlier)).toBeNull();
  }
});
