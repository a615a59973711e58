<script lang="ts">
import ScorePad from "../../evenings/ScorePad.svelte";
import { t } from "../../shared/messages";
import ShelfPage from "../ShelfPage.svelte";
import { lastSetup } from "../setup";
import HandDialog from "./HandDialog.svelte";
import PadRules from "./PadRules.svelte";
import { wording } from "./wording";
</script>

<ShelfPage title={t("pad.title")} text={t("pad.hk.text")}>
  {#snippet children(shelf)}
    <ScorePad {wording} usualRules={shelf.find(lastSetup().rules) ?? shelf.presets.classic}>
      {#snippet rulesForm(terms)}
        <PadRules {shelf} rules={terms.rules} onchange={(rules) => (terms.rules = rules)} />
      {/snippet}
      {#snippet entryDialog(pad, place, onopen)}
        <HandDialog {pad} {place} {onopen} patterns={shelf.patterns} />
      {/snippet}
    </ScorePad>
  {/snippet}
</ShelfPage>
