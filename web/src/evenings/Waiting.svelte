<script lang="ts">
import { connection } from "../shared/api/connection.svelte";
import { t } from "../shared/messages";
import { idOf, type Pad } from "./pad.svelte";
import type { Place, Wording } from "./types";

/** What is not on the sheet: entries that wait or were refused, and the last one struck out. */
let { pad, wording, onopen }: { pad: Pad; wording: Wording; onopen: (place: Place) => void } =
  $props();

const { sheet, struck } = $derived(pad);
const shown = $derived(
  pad.unsent.filter(
    ({ change, refused }, at, all) =>
      refused ||
      (connection.fault && !all.slice(at + 1).some((it) => idOf(it.change) === idOf(change))),
  ),
);
</script>

{#each shown as unsent (unsent.key)}
  {const { change, refused } = $derived(unsent)}
  {const row = $derived(sheet.rows.find(({ entry }) => entry.id === idOf(change)))}
  <div class={["card", { refused }]} role={refused ? "alert" : "status"}>
    <p>
      {change.kind === "write" ? wording.tell(change.entry, sheet.names)[0] : t("pad.striking")}
      <small>{refused ? t("pad.notSaved", { why: refused }) : t("pad.waiting")}</small>
    </p>
    {#if change.kind === "write"}
      {const { entry, before } = $derived(change)}
      {const deal = $derived(row?.reckoned.deal ?? sheet.next)}
      <button
        type="button"
        class="button"
        onclick={() => onopen({ id: entry.id, entry, before: before ?? undefined, deal })}
      >
        {t("pad.correct")}
      </button>
    {/if}
    {#if refused}
      <button type="button" class="button" onclick={() => pad.drop(unsent)}>{t("pad.drop")}</button>
    {/if}
  </div>
{/each}
{#if struck}
  <div class="card" role="status">
    <p>{t("pad.struck")} <small>{wording.tell(struck.entry, sheet.names)[0]}</small></p>
    <button type="button" class="button" onclick={() => pad.write(struck, struck.entry)}>
      {t("pad.putBack")}
    </button>
  </div>
{/if}

<style>
div {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.5rem;
  padding: 0.6rem 0.9rem;
  border: 2px dashed var(--muted);
}

.refused {
  border-color: var(--danger);
}

p {
  flex: 1 1 10rem;
  overflow-wrap: anywhere;
  font-weight: 600;
}

small {
  display: block;
  font-size: 0.9375rem;
  font-weight: 400;
}
</style>
