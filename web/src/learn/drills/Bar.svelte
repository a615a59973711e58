<script lang="ts">
import type { Snippet } from "svelte";

/** Above a drill: how it is going, and a button. */
let { score, button }: { score: string; button: Snippet } = $props();
</script>

<div class="bar">
  {#if score}
    <p class="muted">{score}</p>
  {/if}
  {@render button()}
</div>

<style>
.bar {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.5rem;
  font-size: 0.9375rem;
}

.bar > :global(.button) {
  flex: none;
  max-width: 60%;
  margin-left: auto;
  overflow-wrap: anywhere;
}
</style>
