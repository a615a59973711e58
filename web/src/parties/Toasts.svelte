<script lang="ts">
import { untrack } from "svelte";
import { play as sound } from "../browser/sound";
import { t } from "../messages";
import { announce } from "../ui/announce.svelte";
import { tellLine, wordsOf } from "./lines";
import Notices from "./Notices.svelte";
import type { Party } from "./party.svelte";

/** Shows what is refused and what is said for a few seconds. A table in play has a place for them. */
let { party, playing }: { party: Party; playing: boolean } = $props();

const SHOWN_MS = 5000;

let heard = untrack(() => party.view.chat.at(-1)?.number);

$effect(() => {
  const line = party.view.chat.at(-1);
  const isNew = line && line.number !== heard;
  heard = line?.number;
  if (isNew && line.mine && line.note === "denied") untrack(() => party.warn(t("friends.denied")));
  if (
    !isNew ||
    (line.mine && !line.phrase && line.note !== "timed_out" && line.note !== "replaced")
  )
    return;
  untrack(() => {
    announce(tellLine(line));
    const seat = party.view.guests.find(({ name }) => name === line.name)?.seat ?? null;
    const phrase = line.phrase && seat !== null ? { seat, words: wordsOf(line) } : undefined;
    if (playing) party.remark = { text: tellLine(line), phrase };
  });
});

const asker = $derived(party.asker?.key);
$effect(() => {
  if (asker !== undefined) untrack(() => sound("asked"));
});

$effect(() => {
  const timer = party.remark && setTimeout(() => (party.remark = null), SHOWN_MS);
  return () => clearTimeout(timer ?? undefined);
});

$effect(() => {
  const timer = party.warning && setTimeout(() => (party.warning = null), SHOWN_MS);
  return () => clearTimeout(timer ?? undefined);
});
</script>

{#if !playing}
  <div><Notices {party} /></div>
{/if}

<style>
div {
  position: fixed;
  inset: max(4px, env(safe-area-inset-top)) 0 auto;
  z-index: 9;
  display: grid;
  justify-content: center;
  gap: 4px;
  width: min(30rem, 100vw - 1rem);
  margin: 0 auto;
  pointer-events: none;
}
</style>
