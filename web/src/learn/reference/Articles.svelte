<script lang="ts">
import type { Article } from "./articles";

let { articles }: { articles: Article[] } = $props();
</script>

<div>
  {#each articles as [heading, text] (heading)}
    <section class="card">
      <h2>{heading}</h2>
      <p>{text}</p>
    </section>
  {/each}
</div>

<style>
div {
  columns: 24rem;
  column-gap: 0.75rem;
  font-size: 0.95em;
}

section {
  margin-bottom: 0.75rem;
  padding: 0.75rem 1rem;
  break-inside: avoid;
}

h2 {
  margin-bottom: 0.2em;
  color: var(--accent);
  font-size: 1.15em;
}
</style>
