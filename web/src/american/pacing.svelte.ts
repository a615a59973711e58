import { onMount, untrack } from "svelte";
import { pace } from "../table/pace";
import type { TableSession } from "../table/session.svelte";
import type { Play } from "./play.svelte";
import type { Action, Moment } from "./types";

// However fast the pace, a notice can be read, and a refused request is not repeated at once.
const NOTICE_MS = 1500;

/** Time to take in what is new. An answer that showed nothing needs none. */
function pauseMs({ notice, news, view }: Play): number {
  const { step } = pace();
  if (notice) return Math.max(5 * step, NOTICE_MS);
  if (news.some(({ kind }) => kind !== "drew" && kind !== "discarded")) return 3 * step;
  // Passed tiles leave before the others arrive.
  if (view.passing?.given.length) return step / 2;
  return news.length ? step : 0;
}

/** Moves play on whenever it is not waiting for the player. `held` stops it, as a hidden tab does. */
export class Pacing {
  /** How long the live discard has, if it is going to pass by itself. */
  readonly countdownMs: number | undefined;
  #hidden = $state(document.hidden);

  constructor(play: Play, session: TableSession<Moment, Action>, held: () => boolean) {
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
      const pause = untrack(() => pauseMs(play));
      const timer = setTimeout(() => session.advance(), pause);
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
