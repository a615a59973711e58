<script lang="ts">
import { untrack } from "svelte";
import LevelPicker from "../../playing/LevelPicker.svelte";
import NewTableDialog from "../../playing/NewTableDialog.svelte";
import { t } from "../../shared/messages";
import type { Shelf } from "../rules/shelf.svelte";
import { lastSetup, type Setup } from "../setup";
import MatchOptions from "./MatchOptions.svelte";

interface Props {
  shelf: Shelf;
  /** Whether starting ends a match that is under way. */
  leaves: boolean;
  /** The rules that a link asked for. */
  rules?: string;
  onstart: (setup: Setup) => void;
  onclose: () => void;
}

let { shelf, leaves, rules, onstart, onclose }: Props = $props();

const last = lastSetup();
let setup = $state(untrack(() => (rules ? { rules, level: last.level } : last)));
</script>

<NewTableDialog
  title={t("hk.setup")}
  warning={leaves ? t("hk.setup.leaves") : ""}
  onstart={() => onstart($state.snapshot(setup))}
  {onclose}
>
  <MatchOptions {shelf} bind:setup><LevelPicker bind:level={setup.level} /></MatchOptions>
</NewTableDialog>
