import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { whenSpare } from "./chores";

let frames: (() => void)[];
let now: number;
let done: string[];
let tab: { hidden: boolean };

beforeEach(() => {
  [frames, now, done] = [[], 0, []];
  vi.stubGlobal("requestAnimationFrame", (frame: () => void) => frames.push(frame));
  tab = { hidden: false };
  vi.stubGlobal("document", tab);
  vi.stubGlobal("reportError", () => done.push("reported"));
  vi.spyOn(performance, "now").mockImplementation(() => now);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

async function frameOf(ms: number): Promise<void> {
  for (const frame of frames.splice(0)) frame();
  await Promise.resolve();
  now += ms;
  await new Promise((wake) => setTimeout(wake, 5));
}

const chore =
  (name: string, ms = 0) =>
  () => {
    done.push(name);
    now += ms;
  };

test("the most pressing chore goes first, once, and a long one has its frame to itself", async () => {
  const tiles = chore("tiles", 20);
  whenSpare(chore("card"), "card");
  whenSpare(tiles, "tiles");
  whenSpare(tiles, "tiles");
  whenSpare(chore("wall"), "wall");
  await frameOf(1);
  expect(done).toEqual(["tiles"]);
  await frameOf(1);
  expect(done).toEqual(["tiles", "wall", "card"]);
});

test("a chore waits out full frames, but not for ever", async () => {
  whenSpare(chore("wall"), "wall");
  await frameOf(30);
  await frameOf(30);
  expect(done).toEqual([]);
  await frameOf(30);
  expect(done).toEqual(["wall"]);
});

test("a hidden tab, which has no frames, still does its chores", async () => {
  whenSpare(chore("wall", 20), "wall");
  tab.hidden = true;
  await vi.waitFor(() => expect(done).toEqual(["wall"]));
  whenSpare(chore("card", 20), "card");
  await vi.waitFor(() => expect(done).toEqual(["wall", "card"]));
});

test("a chore that fails is reported, and the rest are done", async () => {
  whenSpare(() => JSON.parse("{"), "tiles");
  whenSpare(chore("wall"), "wall");
  await frameOf(1);
  expect(done).toEqual(["reported", "wall"]);
});
