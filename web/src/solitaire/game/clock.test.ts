import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Clock } from "./clock.svelte";

let clock: Clock;

beforeEach(() => {
  vi.useFakeTimers();
  clock = new Clock();
  clock.start();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

test("it counts only while it runs, and shows whole seconds", () => {
  vi.advanceTimersByTime(1700);
  clock.stop();
  vi.advanceTimersByTime(3000);
  clock.start();
  vi.advanceTimersByTime(600);
  expect(clock.shown).toBe(2000);
  expect(clock.read()).toBe(2300);
});

test("starting it again loses no time, and one stop stops it", () => {
  vi.advanceTimersByTime(100);
  clock.start();
  clock.stop();
  expect([clock.read(), vi.getTimerCount()]).toEqual([100, 0]);
});

test("it runs on from a time that it is set to", () => {
  vi.advanceTimersByTime(100);
  clock.set(60_000);
  vi.advanceTimersByTime(400);
  expect(clock.read()).toBe(60_400);
});

test("neither the system clock nor a sleeping machine moves it", () => {
  vi.advanceTimersByTime(500);
  vi.setSystemTime(Date.now() + 3000);
  expect(clock.read()).toBe(500);
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 3_600_000);
  expect(clock.read()).toBe(500);
});
