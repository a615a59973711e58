<script lang="ts">
import { counted, joined, t } from "../../messages";
import TileGroup from "../../table/TileGroup.svelte";
import Icon from "../../ui/Icon.svelte";
import { lineName, nameOf } from "../names";
import type { Line, Standing } from "../types";
import { groupsIn, missingIn } from "./places";

/** A line's nearest hand as tiles. Those that the player still needs are faint. */
interface Props {
  line: Line;
  standing: Standing;
  pinned: boolean;
  /** Leaves the needed tiles unnamed, except to a screen reader. */
  brief: boolean;
  /** Where one row of tiles would be too small to read, it takes two. */
  first?: boolean;
}

let { line, standing, pinned, brief, first }: Props = $props();

const groups = $derived(groupsIn(standing.places ?? []));
const needs = $derived(counted(missingIn(standing.places ?? []), nameOf));
</script>

<span class="near" style:--groups={groups.length}>
  <span class="about">
    {#if pinned}
      <Icon name="pin" />
    {/if}
    <strong>{lineName(line)}</strong>
    <span class="muted">{t(line.concealed ? "card.concealed" : "card.exposed")} {line.value}</span>
    <b>{standing.away ? t("card.away", { count: standing.away }) : t("card.complete")}</b>
  </span>
  <span class={["groups", { first }]}>
    {#each groups as group, at (at)}
      <TileGroup {...group} />
    {/each}
  </span>
  {#if needs.length}
    <span class={brief ? "unseen" : "needs muted"}
      >{t("card.needs", { tiles: joined("items", needs) })}</span
    >
  {/if}
</span>

<style>
.near {
  display: block;
  container-type: inline-size;
}

.about {
  --icon-fill: currentColor;
  display: flex;
  align-items: center;
  gap: 0.45em;
  font-size: var(--near-text, clamp(0.75rem, 3.7cqw, 1rem));
  line-height: 1.3;
  white-space: nowrap;
}

strong {
  overflow-wrap: anywhere;
  text-align: start;
  white-space: normal;
}

@container (width < 13rem) {
  .about {
    flex-wrap: wrap;
    row-gap: 0;
  }

  strong {
    flex: 1 1 86%;
  }
}

b {
  margin-left: auto;
  color: var(--accent);
}

.groups {
  --tile-width: min(6.3cqw, var(--near-tile, 34px));
  display: flex;
  gap: min(var(--tile-width) * 0.21, 11cqw / var(--groups) - var(--tile-width) * 0.09);
  padding-top: 1px;
}

@container (width < 18rem) {
  .first {
    --tile-width: min(10.4cqw, var(--near-tile, 34px) * 1.3);
    flex-wrap: wrap;
    gap: 1px calc(var(--tile-width) * 0.15);
  }
}

.needs {
  display: block;
  font-size: var(--near-text, clamp(0.75rem, 3.5cqw, 0.9375rem));
  line-height: 1.25;
  text-align: start;
}
</style>
