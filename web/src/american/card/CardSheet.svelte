<script lang="ts">
import PrintedLine from "../../cards/PrintedLine.svelte";
import { joined, named, t } from "../../messages";
import Icon from "../../ui/Icon.svelte";
import type { Card, Standing } from "../types";

/** The whole card, with how far away each line is. A line can be pinned. */
interface Props {
  card: Card;
  /** Null for someone who holds no tiles. */
  standings: Standing[] | null;
  pinned: number[];
  onpin: (line: number) => void;
}

let { card, standings, pinned, onpin }: Props = $props();

const away = $derived(new Map(standings?.map(({ line, away }) => [line, away])));
const least = $derived(standings?.[0]?.away);
</script>

<section class="paper" aria-label={t("card.title")}>
  <h2>{named(card.title) || t("card.title")}</h2>
  <p class="muted">{joined("sentences", [t("card.key"), !!standings && t("card.key.away")])}</p>
  {#each card.lines as line, at (at)}
    {#if line.section && line.section !== card.lines[at - 1]?.section}
      <h3>{named(line.section)}</h3>
    {/if}
    <button
      type="button"
      class={{
        impossible: standings && !away.has(at),
        nearest: away.has(at) && away.get(at) === least,
      }}
      aria-pressed={pinned.includes(at)}
      onclick={() => onpin(at)}
    >
      <span class="number">
        {#if pinned.includes(at)}
          <Icon name="pin" />
        {:else}
          {line.number}
        {/if}
      </span>
      <PrintedLine {line} />
      {#if standings}
        <span class="away" aria-hidden="true">{away.get(at) ?? "–"}</span>
        <span class="unseen">
          {away.has(at) ? t("card.away", { count: away.get(at) ?? 0 }) : t("card.impossible")}
        </span>
      {/if}
    </button>
  {/each}
</section>

<style>
section {
  display: flex;
  flex-direction: column;
  container-type: inline-size;
  padding: 0.6rem 0.4rem;
  font-size: clamp(0.9375rem, 1.15vw, 1.25rem);
}

h2,
h3,
p {
  padding: 0 0.4rem;
  overflow-wrap: anywhere;
}

h2 {
  font-size: 1.1em;
}

p {
  font-size: 0.78em;
  line-height: 1.25;
}

/* In large type the key would fill the panel, and push every line out of sight. */
@container (width < 15em) {
  p {
    order: 1;
    margin-top: 0.7em;
  }
}

h3 {
  margin-top: 0.7em;
  border-bottom: 1.5px solid;
  font-size: 0.8em;
  letter-spacing: 0.06em;
  text-transform: uppercase;
}

button {
  display: flex;
  align-items: baseline;
  gap: 0.4em;
  width: 100%;
  padding: 0.36em 0.3em;
  border-radius: 0.4em;
  line-height: 1.3;
  outline-offset: -3px;
  content-visibility: auto; /* every move changes the distances, and most lines are out of sight */
  contain-intrinsic-height: auto 1.3em;
}

@container (width < 19em) {
  button {
    --word-gap: 0.38em;
    font-size: 0.92em;
  }
}

button:hover {
  background: var(--raised);
}

button[aria-pressed="true"] {
  background: #ffe9a8;
}

.number {
  --icon-fill: currentColor;
  flex: none;
  width: 1.2em;
  color: var(--muted);
  font-size: 0.75em;
}

.away {
  flex: none;
  width: 1.7em;
  border-radius: 1em;
  background: var(--raised);
  font-size: 0.8em;
  font-weight: 600;
}

.nearest .away {
  background: #14603f;
  color: #ffffff;
}

.impossible :global(b) {
  font-weight: 400;
}
</style>
