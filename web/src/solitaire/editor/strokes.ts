import type { Attachment } from "svelte/attachments";
import type { Camera } from "../board/camera.svelte";
import { TILE_HEIGHT } from "../board/geometry";
import type { Bench } from "./bench.svelte";

export type Point = [x: number, y: number];

const TAP_PX = 10;

/**
 * Drawing with a pointer. A second finger takes the stroke back and pinches instead, and on a zoomed
 * grid a finger's drag pans, as it does in a game.
 */
export function strokes(
  bench: Bench,
  camera: Camera,
  onhover: (point?: Point) => void,
): Attachment<SVGGraphicsElement> {
  return (grid) => {
    let stroke: { pointer: number; start: PointerEvent; last: Point; pans: boolean } | undefined;

    function pointAt({ clientX, clientY }: PointerEvent): Point {
      const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
        grid.getScreenCTM()?.inverse(),
      );
      return [2 * x, (2 * y) / TILE_HEIGHT];
    }

    const onGrid = ([x, y]: Point) =>
      x >= 0 && y >= 0 && x < 2 * bench.draft.wide && y < 2 * bench.draft.tall;

    function press(event: PointerEvent): void {
      const touch = event.pointerType === "touch";
      const last = pointAt(event);
      cancel();
      if (!event.isPrimary || event.button === 1 || !onGrid(last)) return;
      if (!touch) event.stopPropagation();
      stroke = { pointer: event.pointerId, start: event, last, pans: touch && camera.canZoomOut };
      bench.begin(...last, event.button === 2 || undefined);
    }

    function move(event: PointerEvent): void {
      const point = pointAt(event);
      onhover(event.pointerType !== "touch" && !stroke && onGrid(point) ? point : undefined);
      if (stroke?.pointer !== event.pointerId) return;
      const { start, last, pans } = stroke;
      if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < TAP_PX) return;
      if (pans) {
        cancel();
        return;
      }
      // A quick hand is reported only now and then, and must leave no gaps.
      const steps = Math.min(
        Math.ceil(2 * Math.hypot(point[0] - last[0], point[1] - last[1])),
        400,
      );
      for (let step = 1; step <= steps; step++) {
        const on = last.map((from, axis) => from + ((point[axis] - from) * step) / steps) as Point;
        if (onGrid(on)) bench.extend(...on);
      }
      stroke.last = point;
    }

    function release(event: PointerEvent): void {
      if (stroke?.pointer !== event.pointerId) return;
      stroke = undefined;
      bench.end();
    }

    function cancel(): void {
      stroke = undefined;
      bench.cancel();
    }

    const stop = new AbortController();
    const { signal } = stop;
    grid.addEventListener("pointerdown", press, { signal });
    grid.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("pointerdown", (event) => event.isPrimary || cancel(), { signal });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", cancel, { signal });
    return () => stop.abort();
  };
}
