import { around, disc, group, line, mirrored, place } from "./svg";

function ornament(colour: string): string {
  const corner = mirrored(line("M0-67H35Q35-55 47-55V0M0-61H30Q32-51 41-50V0", colour, 1.3));
  const petal = line("M0-9C-11-15-8-24 0-31C8-24 11-15 0-9z", colour, 1.5);
  const rosette =
    around(4, petal) + place(around(4, petal, 45), 0, 0, 0.78) + disc(0, 0, 4, colour);
  return corner + group("scale(1 -1)", corner) + rosette;
}

/** Only light and shade, so that the back takes its colour from the theme. */
export const BACK = place(ornament("#0003"), 59.4, 79.2) + place(ornament("#fff5"), 60, 80);
