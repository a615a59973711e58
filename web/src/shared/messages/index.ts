import { Refusal, Unreachable } from "../api/client";
import type { TileCode } from "../tiles/codes";
import { en } from "./en";

export const LANGUAGE = "en";

export type MessageKey = keyof typeof en;
type Facts = Record<string, string | number>;

const plurals = new Intl.PluralRules(LANGUAGE);

export function hasMessage(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

/** A message with its {facts} filled in. `count` chooses between singular and plural. */
export function t(key: MessageKey, facts: Facts = {}): string {
  const entry: string | { one: string; other: string } = en[key];
  const text =
    typeof entry === "string"
      ? entry
      : entry[plurals.select(Number(facts.count)) === "one" ? "one" : "other"];
  return text.replace(/\{(\w+)\}/g, (_, name) => String(facts[name] ?? ""));
}

export function tileName(code: TileCode): string {
  const suit = `suit.${code[1]}`;
  return hasMessage(suit) ? t(suit, { count: code[0] }) : t(`tile.${code}` as MessageKey);
}

/** Says why a request failed. Anything else is a bug, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof Unreachable) return t("connection.needed");
  if (!(error instanceof Refusal)) throw error;
  const key = `refusal.${error.code}`;
  return hasMessage(key) ? t(key, error.facts) : error.message;
}
