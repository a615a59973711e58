import { onMount, untrack } from "svelte";
import { pace } from "../table/pace";
import type { TableSession } from "../table/session.svelte";
import type { TablePlay } from "./play.svelte";
import type { ActionOf, TableMoment } from "./types";

// However fast the pace, a notice can be read, and a refused request is not repeated at once.
const NOTICE_MS = 1500;

function pauseMs({ notice, pause }: TablePlay): number {
  const { step } = pace();
  return notice ? Math.max(5 * step, NOTICE_MS) : pause * step;
}

/** Moves play on whenever it is not waiting for the player. `held` stops it, as a hidden tab does. */
export class Pacing {
  /** How long the live discard has, if it is going to pass by itself. */
  readonly countdownMs: number | undefined;
  #hidden = $state(document.hidden);

  constructor(
    play: TablePlay,
    session: TableSession<TableMoment, ActionOf<TableMoment>>,
    held: () => boolean,
  ) {
    const running = $derived(!this.#hidden && !held() && !session.busy && !play.view.result);
    const lapsing = $derived(running && play.lapses);
    this.countdownMs = $derived(lapsing && play.countsDown ? pace().live : undefined);
    const botsNext = $derived(running && play.asked === null);

    // Every request makes the session busy, which ends these timers and then starts them afresh.
    $effect(() => {
      if (!lapsing) return;
      const pause = this.countdownMs ?? untrack(() => pauseMs(play));
      const timer = setTimeout(() => play.act({ kind: "decline" }), pause);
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
