import { engraved } from "./carve";
import { CENTRE_X, type Face, pipField } from "./face";
import { INKS, PAINTS } from "./inks";
import { cornerIndex, type Letter } from "./lettering";
import { group, line, place, round, shape } from "./svg";

const { indigo, jade, cinnabar } = INKS;

/** An offset from the middle of the pattern, an ink, and a clockwise lean in degrees. */
type Stick = [x: number, y: number, ink: string, lean?: number];

/** Two waisted joints of cane between three knuckles. */
function cane(length: number, width: number, ink: string): string {
  const knuckle = round(Math.min(width * 0.3, length * 0.14));
  const end = round((length - knuckle) / 2);
  const side = round((width - knuckle) / 2);
  const [neck, waist] = [round(width * 0.46), round(width * 0.2)];
  const joint =
    shape(
      `M${-neck} 0Q${-waist} ${end / 2} ${-neck} ${end}H${neck}Q${waist} ${end / 2} ${neck} 0z`,
      ink,
    ) +
    line(`M${-side} ${end}H${side}`, ink, knuckle) +
    line(`M0 ${round(knuckle + 0.5)}V${round(end - knuckle - 0.5)}`, PAINTS.ivory, width * 0.12);
  const glints = [-end, 0, end].map((y) => `M${round(-side * 0.85)} ${y}H${round(side * 0.85)}`);
  const parts = [
    line(`M${-side} 0H${side}`, ink, knuckle),
    joint,
    group("scale(1 -1)", joint),
    line(glints.join(""), "#fff8", knuckle * 0.2),
  ];
  return `<g class='pip'>${parts.join("")}</g>`;
}

function bamboo(rank: Letter, length: number, width: number, pattern: Stick[]): Face {
  return {
    index: cornerIndex(rank, cinnabar),
    draw(indexed) {
      // These have a single cane on top, which leaves the corner free.
      const cornerFree = rank === 2 || rank === 3 || rank === 7;
      const { centreY, squeeze } = pipField(indexed && !cornerFree);
      const canes = pattern.map(([x, y, ink, lean = 0]) =>
        place(
          cane(length * squeeze, width, ink),
          CENTRE_X + x,
          centreY + y * squeeze,
          1,
          lean / squeeze,
        ),
      );
      return engraved(canes.join(""));
    },
  };
}

const row = (y: number, ...xs: number[]) => xs.map((x): Stick => [x, y, jade]);
const triple = (y: number, middle: string): Stick[] => [...row(y, -34, 34), [0, y, middle]];

// biome-ignore format: one pattern a line or two
export const BAMBOO = {
  "2s": bamboo(2, 65, 27, [[0, -36, jade], [0, 36, jade]]),
  "3s": bamboo(3, 65, 26, [[0, -36, jade], ...row(36, -27, 27)]),
  "4s": bamboo(4, 64, 25, [...row(-36, -25, 25), ...row(36, -25, 25)]),
  "5s": bamboo(5, 64, 23, [...row(-36, -34, 34), [0, 0, cinnabar], ...row(36, -34, 34)]),
  "6s": bamboo(6, 64, 23, [...triple(-36, jade), ...triple(36, jade)]),
  "7s": bamboo(7, 43, 22, [[0, -48, cinnabar], ...triple(0, indigo), ...triple(48, indigo)]),
  "8s": bamboo(8, 62, 17, [
    ...row(-37, -43, 43), [-16, -35, jade, 24], [16, -35, jade, -24],
    ...row(37, -43, 43), [-16, 35, jade, -24], [16, 35, jade, 24],
  ]),
  "9s": bamboo(9, 43, 22, [-48, 0, 48].flatMap((y) => triple(y, cinnabar))),
};
