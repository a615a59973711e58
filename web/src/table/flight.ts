import type { Attachment } from "svelte/attachments";
import type { TransitionConfig } from "svelte/transition";
import { motion } from "../browser/motion";
import type { Point } from "./boxes";
import type { Side } from "./seats";

/** The places that tiles come from and go to. Each is an element with this `data-place`. */
export type Place = Side | "wall" | "live" | "rack";

const FLIGHT_MS = 260;
const EASING = "cubic-bezier(0.33, 1, 0.68, 1)";

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

function find(place: Place): Point | null {
  const element = document.querySelector(`[data-place="${place}"]`);
  return element && middleOf(element);
}

/** Measures as the next frame begins, when the table has to be laid out anyway. */
function fly(node: Element, animate: () => [Keyframe[], KeyframeAnimationOptions]): void {
  requestAnimationFrame(() => {
    if (node.isConnected) node.animate(...animate());
  });
}

/** As `in:`, a tile arrives from a place; as `out:`, it leaves for one. */
export function flight(
  node: Element,
  place: Place | undefined,
  { direction }: { direction: "in" | "out" | "both" },
): TransitionConfig {
  if (!place || !motion()) return { duration: 0 };
  const leaving = direction === "out";
  // Only `transform` and `opacity` change, which the browser moves without painting again.
  fly(node, () => {
    const here = middleOf(node);
    const there = find(place) ?? here;
    const away = {
      transform: `translate(${there.x - here.x}px, ${there.y - here.y}px)`,
      opacity: 0,
    };
    const frames = [away, { opacity: 1, offset: 0.25 }, { transform: "none", opacity: 1 }];
    const timing = { duration: FLIGHT_MS, easing: EASING };
    if (!leaving) return [frames, timing];
    return [[frames[2], { opacity: 1, offset: 0.75 }, away], { ...timing, fill: "forwards" }];
  });
  return { duration: leaving ? FLIGHT_MS : 0 };
}

/** A `flight` in, but a tile from the rack is flown by the rack, and shows only as that lands. */
export function arrival(node: Element, place: Place | undefined): TransitionConfig {
  if (place !== "rack") return flight(node, place, { direction: "in" });
  node.animate({ opacity: [0, 0, 1] }, motion(FLIGHT_MS / 2));
  return { duration: 0 };
}

/** Carries something that is fixed at the screen's corner from one place to another. */
export function crossing(from: Place, to: Place, delay: number, duration: number): Attachment {
  return (element) =>
    fly(element, () => {
      const ends = [find(from), find(to)].map((it) => `translate(${it?.x}px, ${it?.y}px)`);
      const frames = [
        { transform: ends[0], opacity: 1 },
        { opacity: 1, offset: 0.75 },
        { transform: ends[1], opacity: 0 },
      ];
      return [frames, { delay, duration, easing: "ease-in-out" }];
    });
}
