<script lang="ts">
import type { HTMLInputAttributes } from "svelte/elements";
import { MAX_NAME } from "../actions";

/** One field and the button that sends it. */
interface Props extends HTMLInputAttributes {
  label: string;
  action: string;
  /** The dialog has a main button already. */
  secondary?: boolean;
  onenter: (text: string) => void;
}

let { label, action, secondary = false, onenter, ...attributes }: Props = $props();
const id = $props.id();
let field: HTMLInputElement;

function send(event: SubmitEvent): void {
  event.preventDefault();
  onenter(field.value.trim());
}
</script>

<form onsubmit={send}>
  <label class="eyebrow" for={id}>{label}</label>
  <input
    bind:this={field}
    {id}
    class="field"
    required
    maxlength={MAX_NAME}
    autocomplete="off"
    onfocus={() => field.select()}
    {...attributes}
  >
  <button type="submit" class={["button", { primary: !secondary }]}>{action}</button>
</form>

<style>
form {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 0.5rem;
}

label {
  grid-column: 1 / -1;
}
</style>
