import type { Daily } from "../types";

export type DayMark = "streak" | "won" | "started" | "open" | "future";

/** 0 for Monday. */
export function weekday(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The first day of the month that lies `by` months from this day's. */
export function monthFrom(day: string, by = 0): string {
  const date = new Date(day);
  date.setUTCMonth(date.getUTCMonth() + by, 1);
  return date.toISOString().slice(0, 10);
}

export function daysIn(month: string): string[] {
  const count = (Date.parse(monthFrom(month, 1)) - Date.parse(month)) / 86_400_000;
  return Array.from({ length: count }, (_, at) => month.slice(0, 8) + `${at + 1}`.padStart(2, "0"));
}

export function markOf(daily: Daily, day: string): DayMark {
  if (day > daily.today) return "future";
  const result = daily.days.find((played) => played.day === day);
  if (!result) return "open";
  if (!result.won) return "started";
  return result.in_streak ? "streak" : "won";
}
