<script lang="ts">
import type { Snippet } from "svelte";

/** Tiles on one side and what they come to on the other, or below on a phone. */
let { entry, children }: { entry: Snippet<[() => void]>; children: Snippet } = $props();
let answer: HTMLElement;
</script>

<div class="bench">
  {@render entry(() => answer.scrollIntoView({ block: "start" }))}
  <div bind:this={answer} class="answer">{@render children()}</div>
</div>

<style>
.bench,
.answer {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: 0.75rem clamp(1rem, 3vw, 2.5rem);
}

.answer {
  scroll-margin: 0.75rem;
}

@media (min-width: 39em) {
  .bench {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
}
</style>
