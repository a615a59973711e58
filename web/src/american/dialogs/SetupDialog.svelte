<script lang="ts">
import { untrack } from "svelte";
import { PRACTICE } from "../../cards/links";
import LevelPicker from "../../playing/LevelPicker.svelte";
import NewTableDialog from "../../playing/NewTableDialog.svelte";
import type { SetupProps } from "../../playing/types";
import { t } from "../../shared/messages";
import { lastSetup } from "../setup";
import type { Setup } from "../types";
import RulesForm from "./RulesForm.svelte";

let { leaves, linked, onstart, onclose }: SetupProps<Setup> = $props();

const last = lastSetup();
const asked = untrack(() => linked);
if (asked) last.card = asked === PRACTICE ? null : asked;

let setup = $state(last);
let level = $state(last.bots[0]);
</script>

<NewTableDialog
  title={t("setup.title")}
  warning={leaves ? t("setup.leaves") : ""}
  onstart={() => onstart({ ...setup, bots: [level, level, level] })}
  {onclose}
>
  <RulesForm bind:rules={setup}><LevelPicker bind:level /></RulesForm>
</NewTableDialog>
