import { motion } from "../../browser/motion";
import type { Position } from "../game/position";
import type { Spot } from "./geometry";

const LONGEST_REACH = 1.6;

const offset = (left: number, top: number) =>
  `calc(var(--tile-width) * ${left.toFixed(3)}) calc(var(--tile-width) * ${top.toFixed(3)})`;

const LIFT_MS = 240;

/**
 * A tile lifts, and draws toward its partner as it fades. Reversed, it is put down again.
 * In pixels and on the tile's own layer, the browser runs this without drawing anything.
 */
export function lift(tile: Element, [spot, partner]: Spot[], width: number, reversed = false) {
  const [across, down] = [partner.left - spot.left, partner.top - spot.top];
  const share = Math.min(0.4, LONGEST_REACH / (Math.hypot(across, down) || 1));
  const at = (far: number) =>
    `translate(${across * share * far * width}px, ${(down * share - 0.15) * far * width}px)
     scale(${1 + 0.18 * far})`;
  return tile.animate(
    [
      { transform: at(0), opacity: 1 },
      { transform: at(0.8), opacity: 0.85, offset: 0.4 },
      { transform: at(1), opacity: 0 },
    ],
    reversed
      ? { duration: LIFT_MS, direction: "reverse" }
      : { duration: LIFT_MS, fill: "forwards" },
  );
}

/** After a reshuffle, or the undoing of one, slides each tile from where its face was. */
export function slideFaces(board: Element, spots: Spot[], before: Position, now: Position): void {
  const changed = now.tiles.filter(
    (tile) => before.has(tile) && before.faces[tile] !== now.faces[tile],
  );
  if (!changed.length || !motion()) return;
  const sources = [...changed];
  for (const tile of changed) {
    const at = sources.findIndex((source) => before.faces[source] === now.faces[tile]);
    if (at < 0) continue;
    const [from, to] = [spots[sources.splice(at, 1)[0]], spots[tile]];
    board
      .querySelector(`[data-tile="${tile}"]`)
      ?.animate(
        { translate: [offset(from.left - to.left, from.top - to.top), "0 0"] },
        { duration: motion(320), easing: "ease-in-out" },
      );
  }
}
