<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../messages";
import { tellLine, wordsOf } from "./lines";
import type { Party } from "./party.svelte";

interface Props {
  party: Party;
  onphrase?: () => void;
  /** Stands after the Send button. */
  children?: Snippet;
}

let { party, onphrase, children }: Props = $props();

// biome-ignore format: the phrases, and then the reactions
const PHRASES = [
  "luck", "nice", "close", "moment", "hurry", "thanks", "again",
  "clap", "laugh", "gasp", "cry",
] as const;

let typed = $state("");
let log: HTMLElement;
let height = $state(0);

const last = $derived(party.view.chat.at(-1)?.number ?? 0);

$effect(() => {
  party.read = last;
  if (height) log.scrollTo(0, log.scrollHeight);
});

async function say(event: SubmitEvent): Promise<void> {
  event.preventDefault();
  const text = typed.trim();
  typed = "";
  if (text && !(await party.send({ kind: "say", text }))) typed ||= text;
}

function sayQuickly(phrase: (typeof PHRASES)[number]): void {
  onphrase?.();
  party.send({ kind: "phrase", phrase });
}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll here) -->
<!-- biome-ignore lint/a11y/noNoninteractiveTabindex: as above -->
<ul bind:this={log} bind:clientHeight={height} tabindex="0" aria-label={t("chat.title")}>
  {#each party.view.chat as line (line.number)}
    {#if line.note}
      <li class="note muted">{tellLine(line)}</li>
    {:else}
      <li class={["said", { mine: line.mine }]}>
        <strong class={{ unseen: line.mine }}>{line.name}</strong>
        <bdi>{wordsOf(line)}</bdi>
      </li>
    {/if}
  {:else}
    <li class="note muted">{t("chat.none")}</li>
  {/each}
</ul>
{#if party.view.started}
  <fieldset class="buttons" aria-label={t("chat.phrases")}>
    {#each PHRASES as phrase (phrase)}
      <button type="button" class="button" onclick={() => sayQuickly(phrase)}>
        {t(`phrase.${phrase}`)}
      </button>
    {/each}
  </fieldset>
{/if}
<form onsubmit={say}>
  <input
    class="field"
    maxlength="300"
    autocomplete="off"
    enterkeyhint="send"
    aria-label={t("chat.message")}
    placeholder={t("chat.message")}
    bind:value={typed}
  >
  <button type="submit" class="button">{t("chat.send")}</button>
  {@render children?.()}
</form>

<style>
ul {
  display: flex;
  flex: 1 1 var(--chat-height, 9rem);
  flex-direction: column;
  gap: 0.3rem;
  height: var(--chat-height, 9rem);
  overflow-y: auto;
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

li {
  flex: none;
}

li:first-child {
  margin-top: auto;
}

.note {
  font-size: 0.8125rem;
  text-align: center;
}

.said {
  align-self: start;
  max-width: 88%;
  padding: 0.35rem 0.7rem;
  overflow: clip;
  border-radius: 0.875rem;
  background: var(--raised-more);
  line-height: 1.25;
}

.mine {
  align-self: end;
  background: var(--accent);
  color: var(--on-accent);
}

strong {
  display: block;
  font-size: 0.8125rem;
}

fieldset.buttons {
  gap: 0.3rem;
  font-size: 0.875rem;
}

fieldset .button {
  padding-inline: 0.8rem;
}

input {
  scroll-margin: 1rem;
}

form {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  grid-auto-flow: column;
  gap: 0.5rem;
}
</style>
