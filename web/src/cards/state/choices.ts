// "This group may be any of these numbers", which the notation writes with a letter and a note.
import type { Word } from "../types";
import { isTiles } from "../words";
import { inked } from "./typing";

const LETTERS = [..."PQTU"];
const CHOICE = /^([PQTU ]+) = (.+)$/;

interface Worded {
  words: Word[];
  notes: string[];
}

export function canVary(word: Word): boolean {
  return isTiles(word) && /^([1-9NEWS])\1*$/.test(word.symbols);
}

export function freeLetters({ words, notes }: Worded): string[] {
  const used = [
    ...words.filter(isTiles).map((word) => word.symbols),
    ...notes.map((note) => CHOICE.exec(note)?.[1]),
  ].join("");
  return LETTERS.filter((letter) => !used.includes(letter));
}

export function kindsAmong(words: Word[], places: number[]): string[] {
  return [...new Set(places.map((at) => words[at].symbols[0]))];
}

/** Groups that were printed alike stay alike, and groups that differed go on differing. */
export function withChoice(line: Worded, places: number[], values: string[]): Worded {
  const kinds = kindsAmong(line.words, places);
  const letters = freeLetters(line).slice(0, kinds.length);
  const words = line.words.map((word, at) => {
    if (!places.includes(at)) return word;
    const letter = letters[kinds.indexOf(word.symbols[0])];
    return inked({ ...word, symbols: letter.repeat(word.symbols.length) }, "a");
  });
  const listed = values.join("");
  const isRange = listed.length > 3 && "123456789".includes(listed);
  const among = isRange ? `${values[0]}-${values.at(-1)}` : values.join(" ");
  return { words, notes: [...line.notes, `${letters.join(" ")} = ${among}`] };
}

/** Without its note a letter would mean nothing, so it turns back into one of its values. */
export function withoutNote({ words, notes }: Worded, note: string): Worded {
  const [, names = "", among = ""] = CHOICE.exec(note) ?? [];
  const values = among.includes("-") ? [..."123456789".slice(+among[0] - 1)] : among.split(" ");
  const meaning = (letter: string) => values[names.split(" ").indexOf(letter)] ?? letter;
  return {
    words: words.map((word) =>
      isTiles(word)
        ? inked({ ...word, symbols: word.symbols.replace(/[PQTU]/g, meaning) }, "a")
        : word,
    ),
    notes: notes.filter((each) => each !== note),
  };
}

const RIVALS = [/^any (run|like|odd|even)$|^these/, /^any .* suits?$/, /^any .*dragons?$/];

/** Choosing "Any 3 Suits" takes the place of "Any 2 Suits". */
export function withNote(notes: string[], note: string): string[] {
  const suitOf = /^[abc] = /.exec(note)?.[0];
  const family = suitOf ? new RegExp(`^${suitOf}`) : RIVALS.find((rivals) => rivals.test(note));
  return [...notes.filter((each) => each !== note && !family?.test(each)), note];
}
