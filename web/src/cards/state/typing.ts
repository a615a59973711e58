// What each key does to a line's words.
import type { Word } from "../types";
import { COLOURS, type Colour, colourOf, isAny, isTiles, OR, takesColour } from "../words";

export interface Typing {
  words: Word[];
  /** The word that sizes and colours apply to, and that new words follow. -1 before the first. */
  at: number;
  /** The next tile may join an `open` word. After a `gap`, no word is highlighted. */
  state: "open" | "closed" | "gap";
  /** The colour of the next group. */
  brush: Colour;
}

export type Key = (typing: Typing) => Typing;

const LAST_RUN = /(.)\1*$/;
// Singles that a card prints side by side: 2468, NEWS.
const SPELLS = /^(\d+|[NEWS]+)$/;

export function typingOf(words: Word[]): Typing {
  return select(words.length - 1)({ words, at: -1, state: "gap", brush: "a" });
}

export function highlighted({ words, at, state }: Typing): Word | undefined {
  return state === "gap" ? undefined : words[at];
}

export function select(place: number): Key {
  return (typing) => {
    const at = Math.max(-1, Math.min(place, typing.words.length - 1));
    const word = typing.words[at];
    const brush = word?.suit ? colourOf(word) : typing.brush;
    return { ...typing, at, state: word ? "closed" : "gap", brush };
  };
}

/** A tapped tile finds its own gaps: it grows a group, spells on with singles, or starts anew. */
export function tapTile(symbol: string): Key {
  return (typing) => {
    const word = openWord(typing);
    if (!word) return insert(typing, symbol, "open");
    const run = lastRun(word);
    if (run[0] === symbol) return { ...size(run.length + 1)(typing), state: "open" };
    const spells = run.length === 1 && SPELLS.test(word.symbols + symbol);
    return spells ? typeTile(symbol)(typing) : insert(typing, symbol, "open");
  };
}

/** A typed tile joins its word until a space is typed. */
export function typeTile(symbol: string): Key {
  return (typing) => {
    const word = openWord(typing);
    if (!word) return insert(typing, symbol, "open");
    return replace(typing, [{ ...word, symbols: word.symbols + symbol }], "open");
  };
}

/** Makes the last tile a group of this size, apart from any singles that it had joined. */
export function size(count: number): Key {
  return (typing) => {
    const word = highlighted(typing);
    if (!word || !isTiles(word)) return typing;
    const run = lastRun(word);
    const parts = [word.symbols.slice(0, -run.length), run[0].repeat(count)].filter(Boolean);
    const words = parts.map((symbols) => ({ symbols, suit: word.suit }));
    return replace(typing, words, "closed");
  };
}

export function colour(brush: Colour): Key {
  return (typing) => paint({ ...typing, brush }, (word) => letter(brush, isAny(word)));
}

export const toggleAny: Key = (typing) =>
  paint(typing, (word) => letter(colourOf(word) ?? typing.brush, !isAny(word)));

export const gap: Key = (typing) => ({ ...typing, state: "gap" });

export function sign(symbols: string): Key {
  return (typing) => insert(typing, symbols, "closed");
}

export const alternative: Key = (typing) => {
  const last = typing.words.at(-1);
  if (!last || last.symbols === OR) return typing;
  return insert({ ...typing, at: typing.words.length - 1, brush: "a" }, OR, "gap");
};

export function repeat(words: Word[]): Key {
  return (typing) => typingOf([...typing.words, ...words]);
}

/** Takes back one tile, or with `whole` a group that was given its size in one tap. */
export function erase(whole: boolean): Key {
  return (typing) => {
    const word = typing.words[typing.at];
    if (!word) return typing;
    if (typing.state === "gap" && isTiles(word)) return select(typing.at)(typing);
    const taken = whole && typing.state === "closed" ? lastRun(word).length : 1;
    const symbols = isTiles(word) ? word.symbols.slice(0, -taken) : "";
    if (symbols) return replace(typing, [{ ...word, symbols }], "open");
    return select(typing.at - 1)(replace(typing, [], "closed"));
  };
}

function openWord(typing: Typing): Word | undefined {
  return typing.state === "open" ? typing.words[typing.at] : undefined;
}

function lastRun({ symbols }: Word): string {
  return LAST_RUN.exec(symbols)?.[0] ?? "";
}

function letter(colour: Colour, any: boolean): string {
  return any ? "xyz"[COLOURS.indexOf(colour)] : colour;
}

function paint(typing: Typing, suit: (word: Word) => string): Typing {
  const word = highlighted(typing);
  if (!word || !takesColour(word)) return typing;
  return replace(typing, [{ ...word, suit: suit(word) }], typing.state);
}

function insert(typing: Typing, symbols: string, state: Typing["state"]): Typing {
  return splice(typing, typing.at + 1, 0, [{ symbols, suit: "" }], state);
}

function replace(typing: Typing, words: Word[], state: Typing["state"]): Typing {
  return splice(typing, typing.at, 1, words, state);
}

function splice(
  typing: Typing,
  start: number,
  removed: number,
  added: Word[],
  state: Typing["state"],
): Typing {
  const words = typing.words.slice();
  words.splice(start, removed, ...added.map((word) => inked(word, typing.brush)));
  return { ...typing, words, at: start + added.length - 1, state };
}

export function inked(word: Word, brush: Colour): Word {
  return { ...word, suit: takesColour(word) ? word.suit || brush : "" };
}
