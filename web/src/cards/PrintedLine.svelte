<script lang="ts">
import { joined, named, t } from "../messages";
import type { Printed } from "./types";

/** A line as a card prints it. It needs a light background: see `.paper`. */
let { line }: { line: Pick<Printed, "hands" | "notes" | "concealed" | "value" | "remark"> } =
  $props();

const COLOURS: Record<string, 1 | 2 | 3> = { a: 1, b: 2, c: 3, x: 1, y: 2, z: 3 };
const mark = $derived(line.concealed ? "concealed" : "exposed");
</script>

<span class="line">
  <span class="hands">
    {#each line.hands as words, at (at)}
      {#if at}
        <small>{t("card.or")}</small>
      {/if}
      <span class="hand">
        {#each words as { symbols, suit }, place (place)}
          <b data-colour={COLOURS[suit]}>
            {symbols === "x" ? "×" : symbols}
            {#if suit >= "x"}
              <sup>{t("card.any")}</sup>
            {:else if suit}
              <span class="unseen">{t(`card.suit.${COLOURS[suit]}`)},</span>
            {/if}
          </b>
        {/each}
      </span>
    {/each}
    {#if line.notes.length}
      <small>({joined("clauses", line.notes.map(named))})</small>
    {/if}
    {#if line.remark}
      <small><i>{line.remark}</i></small>
    {/if}
  </span>
  <span class={["worth", mark]}>
    <span aria-hidden="true">{t(`card.${mark}`)}</span>
    <span class="unseen">{t(`card.${mark}.spoken`)},</span>
    {line.value}
  </span>
</span>

<style>
.line {
  display: flex;
  flex: 1;
  align-items: baseline;
  gap: 0.5em;
  min-width: 0;
  text-align: start;
}

.hands,
.hand {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 0 var(--word-gap, 0.5em);
}

/* What runs over is indented, so that it does not read as a hand of its own. */
.hand {
  padding-left: 1em;
}

.hands {
  flex: 1;
  min-width: 0;
}

b {
  display: inline-flex;
  color: #173f9e;
  font-weight: 800;
  letter-spacing: 0.02em;
  text-decoration-thickness: 0.09em;
  text-underline-offset: 0.16em;
}

b:first-child {
  margin-left: -1em;
}

/* The underlines tell the suits apart for those who cannot tell the colours. */
[data-colour="2"] {
  color: #0a6a30;
  text-decoration-line: underline;
}

[data-colour="3"] {
  color: #b3170e;
  text-decoration-line: underline;
  text-decoration-style: dotted;
}

sup {
  font-size: 0.6em;
  font-weight: 600;
}

small {
  overflow-wrap: anywhere;
  color: #4d4838;
  font-size: 0.78em;
}

.worth {
  flex: none;
  font-size: 0.9em;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

.concealed [aria-hidden] {
  padding: 0 0.25em;
  border-radius: 0.25em;
  background: #25281f;
  color: #fbf7ea;
}
</style>
