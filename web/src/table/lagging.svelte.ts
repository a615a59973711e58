import { untrack } from "svelte";
import { type Chore, whenSpare } from "../browser/chores";

/** A value that follows `read` as soon as a frame has time for it. */
export function lagging<T>(read: () => T, kind: Chore): { readonly current: T } {
  let latest = untrack(read);
  let shown = $state.raw(latest);
  const show = () => {
    shown = latest;
  };
  $effect(() => {
    const before = latest;
    latest = read();
    if (latest !== before) whenSpare(show, kind);
  });
  return {
    get current() {
      return shown;
    },
  };
}
