<script lang="ts">
import { localTime } from "../../shared/format";
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import Figures from "../../shared/ui/Figures.svelte";
import { Standing } from "../standing.svelte";
import Calendar from "./Calendar.svelte";

let { day, onclose }: { day?: string | null; onclose: () => void } = $props();

const standing = new Standing();
const daily = $derived(standing.overview?.daily);
</script>

<Dialog title={t("daily.title")} {onclose}>
  {#if daily}
    <Figures
      figures={[
        [t("daily.streak"), daily.streak],
        [t("daily.longest"), daily.longest_streak],
      ]}
    />
    <Calendar {daily} around={day ?? daily.today} />
    <p class="muted">{t("daily.next", { time: localTime(daily.next_at) })}</p>
  {:else}
    <p class="muted">{standing.failure || t("app.loading")}</p>
  {/if}
</Dialog>

<style>
p {
  font-size: 0.9375rem;
  text-align: center;
}
</style>
