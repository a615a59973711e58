<script lang="ts">
import type { Snippet } from "svelte";
import { t } from "../messages";

export interface PromptButton {
  label: string;
  use: () => void;
  primary?: boolean;
  off?: boolean;
}

interface Props {
  /** Changes whenever the player is asked something new. */
  question: string;
  text: string;
  /** Whether `text` is a refusal. */
  refused: boolean;
  /** Whether `text` tells of the player's win. */
  won: boolean;
  buttons: PromptButton[];
  /** The game's place in its log, while play has stopped for the player. */
  waitingAt: number | undefined;
  /** The ways to claim, which stand before the buttons. */
  ways: Snippet;
  children: Snippet;
}

let { question, text, refused, won, buttons, waitingAt, ways, children }: Props = $props();
let element: HTMLElement;

export function focus(): void {
  const first = element.querySelector<HTMLElement>(".primary") ?? element.querySelector("button");
  first?.focus({ preventScroll: true });
}
</script>

<section bind:this={element} data-waiting={waitingAt} aria-label={t("table.prompt")}>
  <p class={{ refused, won }}>{text}</p>
  <div class="buttons" data-sudden={question}>
    {@render ways()}
    {#each buttons as { label, use, primary, off } (label)}
      <button
        type="button"
        class={["button", { primary }]}
        aria-disabled={off}
        onclick={() => off || use()}
      >
        <span>{label}</span>
      </button>
    {/each}
  </div>
  {@render children()}
</section>

<style>
section {
  position: relative;
  display: flex;
  flex: 1 1 26em;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 3px 10px;
  min-width: 0;
  min-height: 50px;
  font-size: clamp(0.8125rem, 2.2vmin, 1.125rem);
}

p {
  flex: 1 1 9em;
  overflow-wrap: anywhere;
  font-weight: 600;
  line-height: 1.2;
  text-align: var(--prompt-align, start);
}

.won {
  color: var(--accent);
  font: 600 1.7em / 1.1 var(--display);
  text-wrap: balance;
}

.refused {
  color: var(--danger);
}

.buttons {
  justify-content: end;
  gap: 0.35em;
  font-size: 1.06em;
}

.button {
  min-height: clamp(46px, 6.4vmin, 56px);
  padding: 0 min(1.1em, 3.2vmin);
  border-radius: 0.7em;
  outline-offset: 0;
}

.button:not(.primary) {
  border-color: var(--muted);
  background: var(--surface);
}

.primary {
  box-shadow: inset 0 -3px rgb(0 0 0 / 0.2);
}

/* A short label still gets a button as wide as a finger. */
span {
  min-width: 26px;
}

.primary span {
  min-width: 2.8em;
}
</style>
