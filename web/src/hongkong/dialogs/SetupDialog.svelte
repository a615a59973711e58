<script lang="ts">
import { untrack } from "svelte";
import LevelPicker from "../../playing/LevelPicker.svelte";
import NewTableDialog from "../../playing/NewTableDialog.svelte";
import type { SetupProps } from "../../playing/types";
import { t } from "../../shared/messages";
import type { Shelf } from "../rules/shelf.svelte";
import { lastSetup, type Setup } from "../setup";
import MatchOptions from "./MatchOptions.svelte";

let { shelf, leaves, linked, onstart, onclose }: SetupProps<Setup> & { shelf: Shelf } = $props();

const last = lastSetup();
let setup = $state(untrack(() => (linked ? { rules: linked, level: last.level } : last)));
</script>

<NewTableDialog
  title={t("hk.setup")}
  warning={leaves ? t("hk.setup.leaves") : ""}
  onstart={() => onstart($state.snapshot(setup))}
  {onclose}
>
  <MatchOptions {shelf} bind:setup><LevelPicker bind:level={setup.level} /></MatchOptions>
</NewTableDialog>
