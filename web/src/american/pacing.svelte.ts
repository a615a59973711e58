import { onMount, untrack } from "svelte";
import { pace } from "../table/pace";
import type { Play } from "./play.svelte";

/** Moves play on whenever it is not waiting for the player. `held` stops it, as a hidden tab does. */
export class Pacing {
  /** How long the live discard has, if it is going to pass by itself. */
  readonly countdownMs: number | undefined;
  #hidden = $state(document.hidden);

  constructor(play: Play, held: () => boolean) {
    const { session } = play;
    const running = $derived(!this.#hidden && !held() && !session.busy && !play.view.result);
    this.countdownMs = $derived(running && play.lapses ? pace().live : undefined);
    const botsNext = $derived(running && play.asked === null);

    // Every request makes the session busy, which ends these timers and then starts them afresh.
    $effect(() => {
      if (this.countdownMs === undefined) return;
      const timer = setTimeout(() => play.act({ kind: "decline" }), this.countdownMs);
      return () => clearTimeout(timer);
    });

    $effect(() => {
      if (!botsNext) return;
      // Time is given to take in what is new. An answer that showed nothing needs none.
      const steps = untrack(() => (play.notice ? 3 : Number(play.news.length > 0)));
      const timer = setTimeout(() => session.advance(), steps * pace().step);
      return () => clearTimeout(timer);
    });

    onMount(() => {
      const shownOrHidden = () => {
        this.#hidden = document.hidden;
        if (!document.hidden) session.look();
      };
      document.addEventListener("visibilitychange", shownOrHidden);
      return () => {
        document.removeEventListener("visibilitychange", shownOrHidden);
        session.close();
      };
    });
  }
}
