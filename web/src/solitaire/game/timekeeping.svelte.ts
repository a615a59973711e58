import { onMount, untrack } from "svelte";
import type { Play } from "./play.svelte";

/** Runs the clock only while the game is on show, and catches up whenever the player returns. */
export function keepTime(play: Play): void {
  const { session } = play;
  const halted = $derived(play.paused || play.won);

  function stop(): void {
    session.clock.stop();
    if (!play.won) session.reportTime();
  }

  function update(): void {
    if (halted || document.hidden) stop();
    else session.clock.start();
  }

  $effect(() => {
    if (halted) untrack(stop);
    else untrack(update);
  });

  onMount(() => {
    const listening = new AbortController();
    const { signal } = listening;
    // Not through an effect, which a page that is closing might never run.
    const shownOrHidden = () => {
      update();
      if (!document.hidden) session.catchUp();
    };
    document.addEventListener("visibilitychange", shownOrHidden, { signal });
    addEventListener("pagehide", stop, { signal });
    addEventListener("pageshow", shownOrHidden, { signal });
    addEventListener("focus", () => session.catchUp(), { signal });
    return () => {
      listening.abort();
      session.close();
      stop();
    };
  });
}
