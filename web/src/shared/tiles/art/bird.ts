import { blade, type Curve, leaf, stroke } from "./brush";
import type { Face } from "./face";
import { INKS, PAINTS } from "./inks";
import { cornerIndex } from "./lettering";
import { disc, gradient, line, place, shape } from "./svg";

const { indigo, jade, cinnabar, pine, soot, amber } = INKS;
const { ivory, gold, azure } = PAINTS;

function plume(curve: Curve, turn: number, ink: string): string {
  const eye =
    shape("M0-13C9-7 11 4 0 12C-11 4-9-7 0-13z", ink, ivory, 1) +
    shape("M0-7C6-3 6.5 3 0 7.5C-6.5 3-6-3 0-7z", gold) +
    disc(0, 0.6, 3.1, indigo);
  return (
    stroke(curve, [7, 12, 10], ivory) +
    stroke(curve, [5, 10, 8], ink) +
    place(eye, curve[6], curve[7], 1, turn)
  );
}

// A trailing train, since a raised fan would pass for a flower.
function train(): string {
  return [
    plume([56, 84, 38, 104, 42, 128, 62, 141], -58, jade),
    plume([54, 82, 32, 96, 26, 120, 38, 140], -22, pine),
    plume([54, 80, 28, 86, 16, 106, 18, 131], 0, jade),
    plume([56, 76, 36, 74, 22, 84, 17, 102], 16, pine),
    plume([58, 82, 46, 88, 38, 98, 37, 112], 4, jade),
  ].join("");
}

function perch(): string {
  return [
    leaf([98, 122, 160, 30], 10, jade, ivory),
    leaf([98, 122, 212, 25], 9, pine, ivory),
    line("M61 123 109 116", jade, 7),
    line("M67 117.5 68.2 126.5M98 113 99.2 122", ivory, 4.4),
    line("M67 117.5 68.2 126.5M98 113 99.2 122", pine, 2.6),
    line(
      "M73 96 72 106 77 118M73 120 77 117 80 120M84 94 84 105 88 116M84 119 88 115.5 92 118",
      cinnabar,
      2.8,
    ),
  ].join("");
}

function body(): string {
  const feather = (x: number, y: number, turn: number, length: number, ink: string) =>
    place(shape(blade(length, 11), ink, ivory, 1.1), x, y, 1, turn);
  return [
    gradient("neck", azure, indigo, indigo),
    shape(
      "M96 30C94 21 82 19 76 25C69 32 73 42 76 50C78 56 72 58 64 60C54 63 46 72 43 86C54 100 74 104 88 97C102 90 106 74 98 60C94 52 87 46 88 41C90 38 94 38 96 37z",
      "url(#neck)",
      indigo,
    ),
    line("M84 55q3 4 7 1M87 63q4 4 8 0M90 71q4 4 8 0M89 79q4 4 8 0M85 87q4 4 7 0", "#8cc4ec", 1.2),
    feather(76, 86, 258, 38, cinnabar),
    feather(74, 80, 257, 41, cinnabar),
    feather(72, 73, 256, 38, cinnabar),
    shape(
      "M80 66C72 58 56 63 49 73Q53 77 57 75Q55 82 63 82Q63 89 71 87Q74 92 79 88C86 82 86 72 80 66z",
      jade,
      ivory,
      1.2,
    ),
    line("M66 67q-5 6 2 7q-1 7 6 6q2 5 6 2M74 68q-3 5 4 6", gold, 1.5),
  ].join("");
}

function head(): string {
  return [
    line("M81 23 66 17M82 22 73 12M84 22 83 11", indigo, 1.6),
    disc(65, 17, 3.6, cinnabar),
    disc(72.5, 11.5, 3.6, cinnabar),
    disc(83, 10, 3.6, cinnabar),
    shape("M95 28.5Q105 29 111 36Q102 36 95 37.5z", gold, amber, 1.3),
    shape("M79 31Q86 23 93 30Q87 37 79 31z", ivory),
    disc(86.5, 30, 2.7, soot),
  ].join("");
}

/** The 1 bamboo: a peacock on a cane. */
export const bird: Face = {
  index: cornerIndex(1, cinnabar),
  draw: () => train() + perch() + body() + head(),
};
