<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../shared/messages";
import type { TileCode } from "../shared/tiles/codes";
import TileFan from "../shared/ui/TileFan.svelte";

interface Props {
  title: string;
  text: string;
  codes: TileCode[];
  /** The ways to start it. A game without any cannot be played yet. */
  children?: Snippet;
}

let { title, text, codes, children }: Props = $props();
</script>

<section class={["card", children ? "playable" : "unbuilt"]}>
  <div class="fan"><TileFan {codes} /></div>
  <div class="words">
    <h2>{title}</h2>
    <p class="muted">{text}</p>
    {#if children}
      <div class="buttons">{@render children()}</div>
    {:else}
      <p class="eyebrow">{t("home.unbuilt")}</p>
    {/if}
  </div>
</section>

<style>
section {
  display: flex;
  align-items: center;
  container-type: inline-size;
}

.playable {
  flex-direction: column;
  justify-content: center;
  padding: clamp(1rem, 2.6vmin, 2.25rem) 0.75rem;
  text-align: center;
}

.playable .fan {
  --tile-width: min(14cqw, max(8vh, 46px), 80px);
  margin-bottom: 0.75rem;
}

.playable h2 {
  font-size: clamp(1.5rem, 7cqw, 2rem);
}

.playable .words {
  display: flex;
  flex: 1;
  flex-direction: column;
}

.playable p {
  flex: 1;
  max-width: 22rem;
  margin-top: 0.25rem;
}

.buttons {
  justify-content: center;
  margin-top: 1rem;
}

.buttons :global(.button) {
  min-height: 3rem;
  border-radius: 1.5rem;
  padding-inline: clamp(0.8rem, 4.4cqw, 1.5rem);
  font-size: clamp(0.9375rem, 4.6cqw, 1.0625rem);
}

/* On a sideways phone, Play must be in view without scrolling. */
@media (height < 30em) {
  .playable {
    padding-block: 0.75rem;
  }

  .playable .fan {
    --tile-width: 30px;
    margin-bottom: 0.25rem;
  }

  .playable p {
    order: 1;
    font-size: 0.9375rem;
  }

  .buttons {
    margin-block: 0.5rem;
  }
}

.unbuilt {
  justify-content: center;
  gap: 1.25rem;
  padding: 0.6rem 1rem 0.6rem 1.25rem;
}

.unbuilt .fan {
  --tile-width: min(10cqw, 40px);
  margin-top: 0.5rem;
}

.unbuilt h2 {
  font-size: 1.1875rem;
}

.unbuilt .muted {
  font-size: 0.9375rem;
}

.eyebrow {
  margin: 0.35rem 0 0;
}
</style>
