<script lang="ts">
import { joined, t } from "../messages";
import { signed } from "../table/seats";
import Confirm from "../ui/Confirm.svelte";
import Icon from "../ui/Icon.svelte";
import IconButton from "../ui/IconButton.svelte";
import type { Party } from "./party.svelte";
import type { Guest } from "./types";

/** The seats in playing order, and who is watching. */
let { party }: { party: Party } = $props();

const { view, me } = $derived(party);
const queue = $derived(view.queue.flatMap((key) => party.guest(key) ?? []));
const watchers = $derived(
  view.guests.filter(({ key, seat, away }) => seat === null && !away && !view.queue.includes(key)),
);

let asking = $state.raw<{ kind: "stand" | "replace" | "remove"; guest: Guest } | null>(null);

// Before play there is nothing to lose, and the way back is in its place.
function stand(guest: Guest): void {
  asking = { kind: "stand", guest };
  if (!view.started) confirm(asking);
}

function confirm({ kind, guest }: NonNullable<typeof asking>): void {
  party.send(kind === "stand" ? { kind: "sit", seat: null } : { kind, guest: guest.key });
  asking = null;
}

const notes = ({ key, away }: Guest) =>
  joined("clauses", [
    key === view.me && t("friends.you"),
    key === view.host && t("friends.hosting"),
    away && t("friends.away"),
  ]);
</script>

{#snippet person(guest: Guest)}
  <span class={["face", { away: guest.away }]} aria-hidden="true">{[...guest.name][0]}</span>
  <span class="name"
    ><strong>{guest.name}</strong> <small class="muted">{notes(guest)}</small></span
  >
{/snippet}

{#snippet choice(label: string, use: () => void)}
  <button type="button" class="button" onclick={use}>{label}</button>
{/snippet}

{#snippet removal(guest: Guest)}
  <IconButton
    icon="close"
    label={t("friends.remove", { name: guest.name })}
    onclick={() => (asking = { kind: "remove", guest })}
  />
{/snippet}

<ul class="stack">
  {#each Array(view.seats).keys() as seat (seat)}
    {const guest = $derived(party.at(seat))}
    <li class={{ empty: !guest }}>
      {#if guest}
        {@render person(guest)}
      {:else}
        <span class="face away"><Icon name="bot" /></span>
        <span class="name muted">{view.started ? party.nameAt(seat) : t("friends.empty")}</span>
      {/if}
      {#if guest && guest === me && !party.alone}
        {@render choice(t("friends.stand"), () => stand(guest))}
      {:else if guest && guest !== me && party.inCharge && !view.tournament}
        {@render choice(t("friends.replace"), () => (asking = { kind: "replace", guest }))}
      {:else if me?.asks_for === seat}
        <small class="muted">{t("friends.asked")}</small>
      {:else if me && view.started && queue.includes(me)}
        <!-- They are dealt in when their turn comes. -->
      {:else if guest ? guest.away && me?.seat === null : !view.started || me?.seat === null}
        {const asks = $derived(!party.hosting && (view.started || !!guest))}
        {@render choice(t(asks ? "friends.askHere" : "friends.sitHere"), () =>
          party.send({ kind: "sit", seat }),
        )}
      {/if}
    </li>
  {/each}
</ul>
{#if queue.length}
  <div>
    <h3 class="eyebrow">{t("friends.queue")}</h3>
    <ul class="stack">
      {#each queue as guest (guest.key)}
        <li>
          {@render person(guest)}
          {#if view.started}
            <span class="score">{signed(guest.score)}</span>
          {/if}
          {#if guest === me}
            {@render choice(t("friends.stand"), () => party.send({ kind: "sit", seat: null }))}
          {:else if party.hosting}
            {@render removal(guest)}
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}
{#if watchers.length}
  <div>
    <h3 class="eyebrow">{t("friends.watching")}</h3>
    <ul class="stack">
      {#each watchers as guest (guest.key)}
        <li>
          {@render person(guest)}
          {#if party.hosting && guest !== me}
            {@render removal(guest)}
          {:else if guest === me && queue.length < view.waiting_places}
            {@render choice(t("friends.takeTurns"), () => party.send({ kind: "queue" }))}
          {/if}
        </li>
      {/each}
    </ul>
  </div>
{/if}
{#if asking}
  {const { kind, guest } = $derived(asking)}
  <Confirm
    title={t(`friends.${kind}`, { name: guest.name })}
    text={t(`friends.${kind}.text`, { name: guest.name })}
    yes={t(`friends.${kind}`, { name: guest.name })}
    onyes={() => confirm({ kind, guest })}
    onclose={() => (asking = null)}
  />
{/if}

<style>
ul {
  gap: 0.35rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.6rem;
  min-height: 3.4rem;
  padding: 0.25rem 0.35rem 0.25rem 0.6rem;
  border: 1px solid transparent;
  border-radius: 0.875rem;
  background: var(--raised);
}

.empty {
  border: 1px dashed var(--line);
  background: none;
}

/* A small tile. */
.face {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.75rem;
  height: 2.3rem;
  border-radius: 0.3rem;
  background: #f9f3e1;
  box-shadow: 2px 2px var(--tile-back);
  color: #b8231c;
  font: 600 1.125rem var(--display);
  text-transform: uppercase;
}

.away {
  background: var(--raised-more);
  box-shadow: none;
  color: var(--text);
}

.name {
  flex: 1;
  min-width: 0;
  overflow: clip;
  overflow-wrap: anywhere;
  line-height: 1.15;
}

.score {
  padding-right: 0.5rem;
  font-weight: 700;
}

small {
  display: block;
  padding-right: 0.5rem;
  font-size: 0.8125rem;
}

.button {
  padding-inline: 0.8rem;
  background: none;
  font-size: 0.875rem;
}
</style>
