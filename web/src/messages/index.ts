import { Refusal, Unreachable } from "../api/client";
import { TILE_CODES, type TileCode } from "../tiles/codes";
import type { Catalogue, MessageKey } from "./catalogue";
import { en } from "./en";
import type { Language } from "./language";

export type { MessageKey };

type Facts = Record<string, string | number>;
type Part = string | false | null | undefined;

const PLACEHOLDER = /\{(\w+)\}/g;
const SEAM = /\p{sc=Han}[\p{sc=Latin}\d]|[\p{sc=Latin}\d]\p{sc=Han}/u;

/** Settled before the page is drawn, so nothing may be put in words while modules load. */
export let language: Language = "en";
let messages = en as Catalogue;
let fromServer: Pick<typeof import("./zh"), "names" | "refusals"> | undefined;

const FETCH = {
  en: () => undefined,
  "zh-HK": () => import("./zh"),
  "zh-CN": async () => (await import("virtual:zh-CN")).default,
};

export async function loadLanguage(wanted: Language): Promise<void> {
  const chinese = await FETCH[wanted]();
  [language, messages, fromServer] = [wanted, chinese?.zh ?? (en as Catalogue), chinese];
}

export function hasMessage(key: string): key is MessageKey {
  return Object.hasOwn(en, key);
}

export function keysUnder(start: string): MessageKey[] {
  return (Object.keys(en) as MessageKey[]).filter((key) => key.startsWith(start));
}

/** A message with its {facts} filled in. `count` chooses between singular and plural. */
export function t(key: MessageKey, facts: Facts = {}): string {
  const entry = messages[key];
  if (typeof entry === "string") return fill(entry, facts);
  return fill(Number(facts.count) === 1 ? entry.one : entry.other, facts);
}

function fill(text: string, facts: Facts): string {
  return knit(text.split(PLACEHOLDER).map((part, at) => (at % 2 ? `${facts[part] ?? ""}` : part)));
}

/** Chinese keeps a space between its characters and a number or a name in Latin letters. */
function knit(parts: string[]): string {
  if (language === "en") return parts.join("");
  const gap = (before: string, after: string) =>
    after && SEAM.test(before.slice(-1) + after[0]) ? " " : "";
  return parts.reduce((text, part) => text + gap(text, part) + part, "");
}

const lists: Record<string, Intl.ListFormat> = {};

/** "A, B and C", or "A, B or C". */
export function listed(words: string[], type: Intl.ListFormatType = "conjunction"): string {
  lists[language + type] ??= new Intl.ListFormat(language, { type });
  const parts = lists[language + type].formatToParts(words);
  return knit(parts.map(({ value }) => value));
}

/** Whatever is there, with the language's own gap or comma between. */
export function joined(as: "sentences" | "clauses" | "items", parts: readonly Part[]): string {
  return parts.filter(Boolean).join(t(`join.${as}`));
}

/** Each kind of tile once, with its number if there are several: "3 bam ×2". */
export function counted<Code>(codes: readonly Code[], name: (code: Code) => string): string[] {
  return [...new Set(codes)].map((code) => {
    const [tile, count] = [name(code), codes.filter((other) => other === code).length];
    return count > 1 ? t("card.times", { tile, count }) : tile;
  });
}

export function rankName(code: TileCode): string {
  return t("suit.ranks")[Number(code[0]) - 1];
}

export function tileName(code: TileCode): string {
  const suit = `suit.${code[1]}`;
  if (hasMessage(suit)) return t(suit, { count: code[0], rank: rankName(code) });
  return t(`tile.${code}` as MessageKey);
}

/** A name that came from the server. Ours are translated, and any other stays as it is. */
export function named(name: string): string {
  return fromServer && Object.hasOwn(fromServer.names, name) ? fromServer.names[name] : name;
}

/** The server's name for a hand on a card, such as "Quints #2". */
export function sectioned(name: string): string {
  return name.replace(/.+(?= #\d+$)/, named);
}

/** A refusal that has no message of its own: the server's English, or our translation of it. */
export function relayed({ code, message, facts }: Pick<Refusal, "code" | "message" | "facts">) {
  const tile = TILE_CODES.find((each) => each === facts.tile);
  const known: Facts = { ...facts, ...(tile && { tile: tileName(tile) }) };
  const wording = [`${code}.${facts.reason}`, code]
    .flatMap((key) => fromServer?.refusals[key] ?? [])
    .find((text) => [...text.matchAll(PLACEHOLDER)].every(([, name]) => name in known));
  if (wording) return fill(wording, known);
  const key = `refusal.${code}`;
  return fromServer && hasMessage(key) ? t(key, known) : message;
}

/** Says why a request failed. Anything else is a bug, and is thrown on. */
export function explain(error: unknown): string {
  if (error instanceof Unreachable) return t("connection.needed");
  if (!(error instanceof Refusal)) throw error;
  const key = `refusal.${error.code}`;
  return hasMessage(key) ? t(key, error.facts) : relayed(error);
}
