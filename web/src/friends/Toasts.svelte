<script lang="ts">
import { untrack } from "svelte";
import { announce } from "../shared/announce.svelte";
import { tellLine } from "./lines";
import type { Party } from "./party.svelte";
import Requests from "./Requests.svelte";

/** What is said or refused, for a few seconds, over whatever is on screen. */
let { party, playing }: { party: Party; playing: boolean } = $props();

const SHOWN_MS = 5000;

let said = $state.raw<{ text: string } | null>(null);
let heard = untrack(() => party.view.chat.at(-1)?.number);

$effect(() => {
  const line = party.view.chat.at(-1);
  const isNew = line && line.number !== heard;
  heard = line?.number;
  if (!isNew || (line.mine && line.note !== "timed_out" && line.note !== "replaced")) return;
  untrack(() => {
    announce(tellLine(line));
    if (playing && party.panel !== "chat") said = { text: tellLine(line) };
  });
});

$effect(() => {
  const timer = said && setTimeout(() => (said = null), SHOWN_MS);
  return () => clearTimeout(timer ?? undefined);
});

$effect(() => {
  const timer = party.warning && setTimeout(() => (party.warning = null), SHOWN_MS);
  return () => clearTimeout(timer ?? undefined);
});
</script>

<div>
  {#if playing && !party.panel}
    <Requests {party} />
  {/if}
  {#if party.warning && !party.panel}
    <p class="warning">{party.warning.text}</p>
  {:else if said}
    <p aria-hidden="true"><span>{said.text}</span></p>
  {/if}
</div>

<style>
div {
  position: fixed;
  inset: max(4px, env(safe-area-inset-top)) 0 auto;
  z-index: 9;
  display: grid;
  justify-items: center;
  gap: 4px;
  width: min(30rem, 100vw - 1rem);
  margin: 0 auto;
  pointer-events: none;
}

p {
  padding: 0.55rem 1rem;
  border: 1px solid var(--line);
  border-radius: 1.2rem;
  background: var(--surface);
  box-shadow: 0 0.25rem 1rem var(--shadow);
  overflow-wrap: anywhere;
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.25;
}

span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-clamp: 2;
}

.warning {
  border-color: var(--danger);
  color: var(--danger);
}
</style>
