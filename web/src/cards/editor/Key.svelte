<script lang="ts">
import type { Snippet } from "svelte";

interface Props {
  label?: string;
  /** Given for a key that shows a choice. */
  on?: boolean;
  primary?: boolean;
  /** Its share of the row. */
  share?: number;
  onclick: () => void;
  children: Snippet;
}

let { label, on, primary = false, share = 1, onclick, children }: Props = $props();
</script>

<!-- A click leaves the focus on the line, so that the mouse and the keyboard can be mixed. -->
<button
  type="button"
  class={["button", { primary }]}
  style:flex-grow={share}
  aria-label={label}
  aria-pressed={on}
  onmousedown={(event) => event.preventDefault()}
  {onclick}
>
  {@render children()}
</button>

<style>
button {
  flex: 1 1 0;
  gap: 0.25em;
  min-width: 0;
  min-height: var(--key-height);
  padding: 0 1px;
  border-radius: 0.65rem;
  font-size: clamp(0.875rem, 2.6cqi, 1.1875rem);
  line-height: 1.05;
  outline-offset: -2px;
  user-select: none;
}

button:active {
  translate: 0 1px;
}

button[aria-pressed="true"] {
  border-color: var(--accent);
  background: var(--raised-more);
  box-shadow: inset 0 0 0 2px var(--accent);
  font-weight: 800;
}
</style>
