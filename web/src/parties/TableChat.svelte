<script lang="ts">
import { onMount } from "svelte";
import { usingKeys } from "../browser/keyboard";
import { t } from "../messages";
import IconButton from "../ui/IconButton.svelte";
import Chat from "./Chat.svelte";
import type { Party } from "./party.svelte";

/** The chat while play goes on. A `small` one takes its room from the felt, so a phrase closes it. */
let { party, small = false }: { party: Party; small?: boolean } = $props();
let element: HTMLElement;

const opener = document.activeElement;

function close(): void {
  party.chatting = false;
  if (opener instanceof HTMLElement) opener.focus();
}

// A touch screen's keyboard would hide the rack, so there it waits to be asked for.
onMount(() => {
  if (usingKeys() || matchMedia("(pointer: fine)").matches) element.querySelector("input")?.focus();
});

/** What is typed here is no command to the table. */
function onkeydown(event: KeyboardEvent): void {
  if (event.key === "Escape" && !event.isComposing) close();
  event.stopPropagation();
}
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (it hears its controls' keys) -->
<section bind:this={element} class={{ small }} aria-label={t("chat.title")} data-chat {onkeydown}>
  <div>
    <Chat {party} onphrase={small ? close : undefined}>
      <IconButton icon="close" label={t("app.close")} onclick={close} />
    </Chat>
  </div>
</section>

<style>
section {
  position: relative;
  height: 100%;
  container-type: size;
  border: 1px solid var(--line);
  border-radius: 0.875rem;
  background: var(--surface);
  -webkit-user-select: text;
  user-select: text;
}

.small {
  height: clamp(126px, 19dvh, 12rem);
}

@media (orientation: landscape) {
  .small {
    flex: 1 0 auto;
    height: var(--beside-prompt, 46dvh);
  }
}

div {
  --chat-height: 1.6rem;
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  gap: 6px;
  padding: 8px;
  overflow: hidden auto;
}

div :global(ul) {
  flex-shrink: 0;
}

div :global(form) {
  gap: 4px;
}

div :global(form .button) {
  padding-inline: 0.6em;
}

div :global(fieldset .button) {
  min-height: 34px;
  padding-block: 0;
}

/* Where it is low, each line is one row, and the phrases are one row that slides. */
@container (height < 19rem) {
  div {
    --touch: 36px;
    gap: 3px;
    padding: 4px;
    font-size: 0.875rem;
  }

  div :global(.said) {
    padding: 0.1rem 0.5rem;
  }

  div :global(.said strong) {
    display: inline;
  }

  div :global(fieldset.buttons) {
    flex: none;
    flex-wrap: nowrap;
    padding-right: 2rem;
    overflow-x: auto;
    mask-image: linear-gradient(to left, transparent, black 2rem);
    scroll-padding-right: 2rem;
    white-space: nowrap;
    scrollbar-width: thin;
  }

  div :global(form :is(.field, .button)) {
    min-height: 36px;
  }

  /* Safari zooms in on a field with smaller text. */
  div :global(input) {
    padding-inline: 0.4em;
    font-size: 1rem;
  }
}

@container (height < 110px) {
  div :global(fieldset.buttons) {
    display: none;
  }
}
</style>
