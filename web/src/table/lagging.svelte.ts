import { untrack } from "svelte";

/** A value that follows another once that has been drawn, so that two frames share the work. */
export function lagging<T>(read: () => T): { readonly current: T } {
  let shown = $state.raw(untrack(read));
  $effect(() => {
    const latest = read();
    let frame = requestAnimationFrame(() => {
      frame = requestAnimationFrame(() => {
        shown = latest;
      });
    });
    return () => cancelAnimationFrame(frame);
  });
  return {
    get current() {
      return shown;
    },
  };
}
