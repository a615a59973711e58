<script lang="ts">
import TableTile from "../../table/TableTile.svelte";
import type { Row } from "../types";
import type { Wording } from "../wording";

/** Groups of tiles under a label. An `offered` row is one of several answers. */
let { row, wording, offered = false }: { row: Row; wording: Wording; offered?: boolean } = $props();

const { label, groups, faint, named, small } = $derived(row);
const count = $derived(groups.flat().length);
const before = (group: number) => groups.slice(0, group).flat().length;
</script>

<span
  class={["row", { offered, small, named, long: count > 9, whole: !count && !offered }]}
  style:--count={count}
>
  {#if label}
    <span class={{ eyebrow: count && !offered }}>{wording.say(label)}</span>
  {/if}
  {#if count}
    <span class="groups">
      {#each groups as codes, group (group)}
        <span class="group" role="img" aria-label={wording.list(codes)}>
          {#each codes as code, at (at)}
            <span class="place">
              <TableTile {code} ghost={faint.includes(before(group) + at)} unmarked />
              {#if named}
                <small>{wording.name(code)}</small>
              {/if}
            </span>
          {/each}
        </span>
      {/each}
    </span>
  {/if}
</span>

<style>
.row {
  --tile-width: clamp(30 * var(--px), min(88cqw / var(--count), 11cqw), 62 * var(--px));
  display: grid;
  justify-items: center;
  gap: 0.2rem;
  max-width: 100%;
  text-align: center;
}

/* A whole rack takes two rows before its tiles get small. */
.long {
  --tile-width: clamp(36 * var(--px), 86cqw / var(--count), 64 * var(--px));
  flex-basis: 100%;
}

.whole {
  flex-basis: 100%;
}

.offered {
  --tile-width: clamp(29 * var(--px), 5.9cqw, 52 * var(--px));
}

.small {
  --tile-width: clamp(26 * var(--px), 5cqw, 44 * var(--px));
}

.small.long {
  --tile-width: clamp(22 * var(--px), 4cqw, 34 * var(--px));
}

.named {
  --tile-width: clamp(44 * var(--px), 15cqw, 76 * var(--px));
}

.eyebrow {
  margin: 0;
}

.groups,
.group {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: max(6px, var(--tile-width) * 0.12) 0;
}

.groups {
  column-gap: calc(var(--tile-width) * 0.22);
  padding: 0 calc(var(--tile-width) * 0.09) calc(var(--tile-width) * 0.09) 0;
}

/* A hand that needs two rows breaks near its middle. */
.long:not(.small) .groups {
  max-width: max(
    max(9.4, var(--count) * 0.67) *
    var(--tile-width),
    (89cqw - var(--count) * var(--tile-width)) *
    999
  );
}

.long:not(.small) .group:only-child {
  max-width: max(7.5 * var(--tile-width), (100cqw - 36rem) * 999);
}

/* An upright tablet has the height for two rows of large tiles. */
@media (orientation: portrait) and (width > 700px) {
  .long:not(.small, .offered, .named) {
    --tile-width: 9cqw;
  }

  .long:not(.small, .offered, .named) .group:only-child {
    max-width: calc(7.5 * var(--tile-width));
  }
}

.named .place {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: 0.5rem;
  width: calc(var(--tile-width) * 1.45);
  font-size: 0.9375em;
  line-height: 1.1;
}

@media (height < 30em) and (width > 34em) {
  .row:not(.small, .offered, .long) {
    --tile-width: 40px;
  }
}
</style>
