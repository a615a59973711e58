<script lang="ts">
import { t } from "../messages";
import Segments from "../ui/Segments.svelte";
import type { Level } from "./types";

const LEVELS = ["beginner", "casual", "strong", "expert"] as const;

let { level = $bindable() }: { level: Level } = $props();
</script>

<Segments
  label={t("setup.bots")}
  options={LEVELS.map((each) => [each, t(`level.${each}`), t(`level.${each}.text`)])}
  bind:value={level}
/>
