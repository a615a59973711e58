<script lang="ts">
import { t } from "../messages";
import IconButton from "../ui/IconButton.svelte";
import type { Party } from "./party.svelte";

let { party }: { party: Party } = $props();

const count = $derived(
  party.view.chat.filter(({ number, note, mine }) => number > party.read && !note && !mine).length,
);
</script>

<span>
  <IconButton
    icon="chat"
    label={count ? t("chat.unread", { count }) : t("chat.title")}
    expanded={party.chatting}
    onclick={() => (party.chatting = !party.chatting)}
  />
  {#if count}
    <b aria-hidden="true">{count}</b>
  {/if}
</span>

<style>
span {
  position: relative;
  display: flex;
}

b {
  position: absolute;
  bottom: 2px;
  right: 2px;
  min-width: 18px;
  padding: 0 4px;
  border-radius: 9px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 12px;
  line-height: 18px;
  text-align: center;
  pointer-events: none;
}
</style>
