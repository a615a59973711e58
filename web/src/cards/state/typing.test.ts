import { expect, test } from "vitest";
import { textOf } from "../words";
import * as keys from "./typing";

const NAMED: Record<string, keys.Key> = {
  gap: keys.gap,
  or: keys.alternative,
  any: keys.toggleAny,
  green: keys.colour("b"),
  erase: keys.erase(true),
};

function tapped(taps: string): string {
  const keyOf = (tap: string) =>
    NAMED[tap] ?? (tap[0] === "×" ? keys.size(Number(tap[1])) : keys.tapTile(tap));
  return textOf(taps.split(" ").reduce((now, tap) => keyOf(tap)(now), keys.typingOf([])).words);
}

test.each([
  ["F F 1 2 2 3 3 3", "FF 1a 22a 333a"],
  ["1 9 2 0 9 ×3 green 2 ×4", "1920a 999b 2222b"],
  ["N E W S F", "NEWS F"],
  ["F ×3 F ×3", "FFF FFF"],
  ["2 4 gap green 6 8", "24a 68b"],
  ["D ×3 any D ×3 green any 1", "DDDx DDDy 1b"],
  ["1 green or or 2", "1b or 2a"],
  ["1 1 1 erase", "11a"],
  ["F 1 ×4 erase", "F"],
  ["erase ×3 any or", ""],
])("tapping %s writes %s", (taps, written) => {
  expect(tapped(taps)).toBe(written);
});
