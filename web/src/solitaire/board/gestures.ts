import type { Attachment } from "svelte/attachments";
import type { Camera, Point } from "./camera.svelte";

// A finger wanders a little during a tap.
const DRAG_PX = 10;

/** Drag and wheel to pan; pinch, or Ctrl with the wheel, to zoom. */
export function gestures(camera: Camera): Attachment<HTMLElement> {
  return (frame) => {
    const pointers = new Map<number, Point>();
    let dragging = false;
    let swiped = false;

    function pointAt({ clientX, clientY }: MouseEvent): Point {
      const box = frame.getBoundingClientRect();
      return { x: clientX - box.x - box.width / 2, y: clientY - box.y - box.height / 2 };
    }

    function press(event: PointerEvent): void {
      if (event.button) return;
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, pointAt(event));
      dragging = swiped = pointers.size > 1;
    }

    function move(event: PointerEvent): void {
      const from = pointers.get(event.pointerId);
      if (!from) return;
      const to = pointAt(event);
      const far = Math.hypot(to.x - from.x, to.y - from.y) > DRAG_PX;
      swiped ||= far;
      dragging ||= far && camera.canZoomOut;
      if (!dragging) return;
      const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
      pointers.set(event.pointerId, to);
      camera.panBy((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (!other) return;
      const apart = (point: Point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      camera.zoomBy(apart(to) / apart(from), { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 16;
      if (event.ctrlKey || event.metaKey) {
        // A trackpad's pinch comes as many small steps, and a mouse's notch as one large one.
        const step = Math.min(Math.max(event.deltaY * unit, -25), 25);
        camera.zoomBy(Math.exp(-step / 100), pointAt(event));
      } else {
        camera.panBy(-event.deltaX * unit, -event.deltaY * unit);
      }
    }

    // The click that ends a drag is not a choice of tile. A key's click has no `detail`.
    function click(event: MouseEvent): void {
      if (dragging && event.detail) event.stopPropagation();
    }

    // Otherwise Chromium coasts on, unseen, after a flick, and spends the next tap on stopping.
    function swipe(event: TouchEvent): void {
      if (swiped && event.cancelable) event.preventDefault();
    }

    const stop = new AbortController();
    const { signal } = stop;
    const release = (event: PointerEvent) => pointers.delete(event.pointerId);
    frame.addEventListener("pointerdown", press, { signal });
    frame.addEventListener("wheel", wheel, { signal, passive: false });
    frame.addEventListener("touchmove", swipe, { signal, passive: false });
    frame.addEventListener("click", click, { signal, capture: true });
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", release, { signal });
    addEventListener("pointercancel", release, { signal });
    return () => stop.abort();
  };
}
