import { carved, type Glyph } from "./carve";
import { CENTRE_X, type Face } from "./face";
import { INKS } from "./inks";
import { cornerIndex, type Letter } from "./lettering";

function character(rank: Letter, numeral: Glyph): Face {
  return {
    index: cornerIndex(rank, INKS.cinnabar),
    draw: (indexed) =>
      (indexed
        ? carved(numeral, CENTRE_X + 6, 44, 70, INKS.indigo, 2.6)
        : carved(numeral, CENTRE_X, 42, 76, INKS.indigo, 2.6)) +
      carved("萬", CENTRE_X, 113, 84, INKS.cinnabar, 1.4),
  };
}

export const CHARACTERS = {
  "1m": character(1, "一"),
  "2m": character(2, "二"),
  "3m": character(3, "三"),
  "4m": character(4, "四"),
  "5m": character(5, "伍"),
  "6m": character(6, "六"),
  "7m": character(7, "七"),
  "8m": character(8, "八"),
  "9m": character(9, "九"),
};
