<script lang="ts">
import Icon from "./Icon.svelte";
import type { IconName } from "./icons";

interface Props {
  icon: IconName;
  label: string;
  onclick: () => void;
  /** Unlike `disabled`, this lets the button keep the keyboard's focus. */
  off?: boolean;
  /** Whether what it shows and hides is showing. */
  expanded?: boolean;
}

let { icon, label, onclick, off = false, expanded }: Props = $props();
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  title={label}
  aria-disabled={off}
  aria-expanded={expanded}
  onclick={() => off || onclick()}
>
  <Icon name={icon} />
</button>
