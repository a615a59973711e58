import { untrack } from "svelte";
import { type Chore, whenSpare } from "./chores";

/** `read`'s value. Once `cause` changes, it stays as it was until a frame has time for it. */
export function lagging<T>(read: () => T, kind: Chore, cause: () => unknown = read) {
  let seen = $state.raw(untrack(cause));
  let shown: T;
  const catchUp = () => {
    seen = cause();
  };
  const current = $derived.by(() => {
    if (cause() === seen || shown === undefined) shown = read();
    return shown;
  });
  $effect(() => {
    if (cause() !== seen) whenSpare(catchUp, kind);
  });
  return {
    get current() {
      return current;
    },
  };
}
