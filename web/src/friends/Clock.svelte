<script lang="ts">
import { t } from "../shared/messages";
import type { Party } from "./party.svelte";

/** The time left on a live discard, and after that on the turn timer. It sits in the prompt bar. */
let { party }: { party: Party } = $props();

let now = $state(performance.now());

const clock = $derived.by(() => {
  const { pause, timer } = party.view.play ?? {};
  const passed = Math.max(0, now - party.heardAt);
  const shown = pause && pause.left_ms > passed ? pause : timer;
  if (!shown) return null;
  const left = Math.max(0, shown.left_ms - passed);
  const counted = shown === timer || !!party.view.customs.claim_seconds;
  return { share: left / shown.total_ms, seconds: counted ? Math.ceil(left / 1000) : 0 };
});
const running = $derived(!!clock?.share);

$effect(() => {
  if (!running) return;
  const timer = setInterval(() => (now = performance.now()), 50);
  return () => clearInterval(timer);
});
</script>

{#if clock}
  <i style:scale="{clock.share} 1"></i>
  {#if clock.seconds}
    <b role="timer" aria-label={t("play.seconds", { count: clock.seconds })}>{clock.seconds}</b>
  {/if}
{/if}

<style>
i {
  position: absolute;
  inset: auto 0 0;
  height: 3px;
  background: var(--accent);
  transform-origin: left;
}

b {
  order: -1;
  min-width: 1.6em;
  color: var(--accent);
  font-size: 1.2em;
  font-variant-numeric: tabular-nums;
  text-align: center;
}

@media (prefers-reduced-motion: reduce) {
  i {
    display: none;
  }
}
</style>
