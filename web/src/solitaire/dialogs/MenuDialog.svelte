<script lang="ts" module>
export type DialogName = "menu" | "new" | "calendar" | "share" | "guide" | "settings";
</script>

<script lang="ts">
import { type MessageKey, t } from "../../shared/messages";
import { route } from "../../shared/router.svelte";
import Dialog from "../../shared/ui/Dialog.svelte";
import Icon from "../../shared/ui/Icon.svelte";
import type { IconName } from "../../shared/ui/icons";
import type { Helper } from "../game/helper.svelte";
import type { Play } from "../game/play.svelte";

interface Props {
  play: Play;
  helper: Helper;
  onopen: (dialog: DialogName) => void;
  onclose: () => void;
}

let { play, helper, onopen, onclose }: Props = $props();

type Item = [icon: IconName, label: MessageKey, use: () => void, note?: MessageKey];

const MOVES: Item[] = [
  ["rewind", "solitaire.rewind.long", () => helper.rewind(), "solitaire.isHelp"],
  ["eye", "solitaire.solution", () => helper.show("solution"), "solitaire.isHelp"],
  ["restart", "solitaire.restart", () => play.restart(), "solitaire.restart.text"],
];

const PLACES: Item[] = [
  ["link", "share.title", () => onopen("share")],
  ["calendar", "daily.title", () => onopen("calendar")],
  ["chart", "stats.title", () => route.go("/stats")],
  ["question", "guide.title", () => onopen("guide")],
  ["settings", "settings.title", () => onopen("settings")],
];

function move(use: () => void): void {
  play.paused = false;
  use();
  onclose();
}
</script>

{#snippet item([icon, label, , note]: Item, onclick: () => void)}
  <li>
    <button type="button" {onclick}>
      <Icon name={icon} />
      <span>
        {t(label)}
        {#if note}
          <small class="muted">{t(note)}</small>
        {/if}
      </span>
    </button>
  </li>
{/snippet}

<Dialog title={t("solitaire.title")} {onclose}>
  <ul>
    {#if !play.won}
      {#each MOVES as entry (entry[1])}
        {@render item(entry, () => move(entry[2]))}
      {/each}
    {/if}
    {#each PLACES as entry (entry[1])}
      {@render item(entry, entry[2])}
    {/each}
  </ul>
</Dialog>

<style>
li + li {
  border-top: 1px solid var(--line);
}

button {
  display: flex;
  align-items: center;
  gap: 0.875rem;
  width: 100%;
  min-height: 3rem;
  padding: 0.45rem 0.5rem;
  font-weight: 600;
  line-height: 1.25;
  text-align: start;
  outline-offset: -3px;
}

small {
  display: block;
  font-size: 0.875rem;
  font-weight: 400;
}

@media (hover: hover) {
  button:hover {
    background: var(--raised);
  }
}
</style>
