import type { Camera } from "../board/camera.svelte";
import { commandFor } from "../keys";
import type { Bench } from "./bench.svelte";

/** The keys that work anywhere in the editor. Undo and zoom are the same as in a game. */
export function obeyKey(event: KeyboardEvent, bench: Bench, camera: Camera): void {
  if (document.querySelector("dialog[open]")) return;
  const { mirrors } = bench;
  const own: Record<string, () => void> = {
    pageup: () => bench.climb(1),
    pagedown: () => bench.climb(-1),
    h: () => (bench.half = !bench.half),
    m: () => (mirrors.across = !mirrors.across),
    v: () => (mirrors.down = !mirrors.down),
  };
  const shared: Record<string, () => void> = {
    undo: () => bench.undo(),
    redo: () => bench.redo(),
    zoomIn: camera.zoomIn,
    zoomOut: camera.zoomOut,
    fit: camera.fit,
  };
  const plain = !(event.ctrlKey || event.metaKey || event.altKey);
  const act = (plain && own[event.key.toLowerCase()]) || shared[commandFor(event) ?? ""];
  if (!act) return;
  event.preventDefault();
  act();
}
