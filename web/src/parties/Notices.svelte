<script lang="ts">
import type { Party } from "./party.svelte";
import Requests from "./Requests.svelte";

/** Who is asking for a seat, what has been refused, and the latest line of chat. */
let { party }: { party: Party } = $props();
</script>

{#if !party.panel}
  {#if party.view.started}
    <Requests {party} />
  {/if}
  {#if party.warning}
    <p class="warning"><span>{party.warning.text}</span></p>
  {:else if party.remark && !party.chatting}
    <p aria-hidden="true" data-remark><span>{party.remark.text}</span></p>
  {/if}
{/if}

<style>
p {
  justify-self: start;
  max-width: 100%;
  padding: 0.35em 0.9em;
  border: 1px solid var(--line);
  border-radius: 1.1em;
  background: var(--surface);
  overflow-wrap: anywhere;
  font-size: clamp(0.8125rem, 2.2vmin, 1.0625rem);
  font-weight: 600;
  line-height: 1.25;
}

.warning {
  border-color: var(--danger);
  color: var(--danger);
}

[data-remark] span {
  display: -webkit-box;
  overflow: hidden;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
  line-clamp: 2;
}
</style>
