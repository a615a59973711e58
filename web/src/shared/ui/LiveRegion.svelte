<script lang="ts">
import { spoken } from "../announce.svelte";
</script>

<div class="unseen" role="log" aria-live="polite">
  {#each spoken.lines as line (line.id)}
    <p>{line.text}</p>
  {/each}
</div>
