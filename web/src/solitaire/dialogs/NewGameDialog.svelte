<script lang="ts">
import { untrack } from "svelte";
import { t } from "../../shared/messages";
import { settings } from "../../shared/settings/settings.svelte";
import Dialog from "../../shared/ui/Dialog.svelte";
import Preview from "../board/Preview.svelte";
import { usualWish } from "../game/opening";
import type { Wish } from "../links";
import { isQuick, layoutName, QUICK } from "../names";
import { loadLayouts } from "../queries";
import type { Layout } from "../types";

interface Props {
  initial?: Wish;
  /** Whether dealing ends a game in progress. */
  replaces?: boolean;
  ondeal: (wish: Wish) => void;
  onclose: () => void;
}

let { initial = usualWish(), replaces = false, ondeal, onclose }: Props = $props();
const id = $props.id();

let { layout, mode } = $state(untrack(() => initial));
let seed = $state("");
const quick = $derived(isQuick(layout, mode));

function choose(chosen: string, asQuick: boolean): void {
  // Quick 72's shuffle comes and goes with it.
  if (asQuick) mode = QUICK.mode;
  else if (quick || isQuick(chosen, mode)) mode = "winnable";
  layout = chosen;
}

function deal(event: SubmitEvent): void {
  event.preventDefault();
  settings.layout = layout;
  settings.shuffled = mode === "shuffled";
  ondeal({ layout, mode, seed: seed.trim() || undefined });
}
</script>

{#snippet card(shown: Layout, asQuick: boolean)}
  <label class="choice">
    <input
      type="radio"
      name="layout"
      checked={layout === shown.id && quick === asQuick}
      onchange={() => choose(shown.id, asQuick)}
    >
    <span class="preview"><Preview places={shown.positions} /></span>
    {asQuick ? t("layout.quick") : layoutName(shown)}
    <small class="muted">
      {asQuick ? t("mode.shuffled") : t("layout.tiles", { count: shown.positions.length })}
    </small>
  </label>
{/snippet}

<Dialog title={t("new.title")} wide {onclose}>
  <form {id} onsubmit={deal}>
    <fieldset class="layouts">
      <legend class="unseen">{t("stats.layout")}</legend>
      {#await loadLayouts()}
        <p class="muted">{t("app.loading")}</p>
      {:then layouts}
        {#each layouts as shown (shown.id)}
          {@render card(shown, false)}
          {#if shown.id === QUICK.layout}
            {@render card(shown, true)}
          {/if}
        {/each}
      {/await}
    </fieldset>
    <fieldset class="modes">
      <legend class="unseen">{t("mode.title")}</legend>
      {#each ["winnable", "shuffled"] as const as value (value)}
        <label class="choice">
          <input type="radio" name="mode" {value} bind:group={mode}>
          {t(`mode.${value}`)}
          <small class="muted">{t(`mode.${value}.text`)}</small>
        </label>
      {/each}
    </fieldset>
    <input
      class="field"
      aria-label={t("new.seed")}
      placeholder={t("new.seed")}
      maxlength="1000"
      autocapitalize="off"
      autocomplete="off"
      spellcheck="false"
      bind:value={seed}
    >
  </form>
  {#snippet footer()}
    {#if replaces}
      <p class="muted">{t("new.replaces")}</p>
    {/if}
    <button type="submit" form={id} class="button primary" data-first>{t("new.deal")}</button>
  {/snippet}
</Dialog>

<style>
form {
  display: grid;
  gap: 0.875rem;
}

fieldset {
  display: grid;
  gap: clamp(0.35rem, 1.4vw, 0.625rem);
}

.layouts {
  grid-template-columns: repeat(auto-fill, minmax(max(4.4rem, 22%), 1fr));
  font-size: clamp(0.8125rem, 3vw, 1rem);
}

.modes {
  grid-template-columns: 1fr 1fr;
}

.choice {
  gap: 0.1rem;
  padding: 0.55rem clamp(0.15rem, 1.2vw, 0.6rem);
}

.preview {
  width: 100%;
  height: clamp(3.75rem, min(16vw, 14vh), 7rem);
  margin-bottom: 0.3rem;
}

small {
  font-size: 0.8125rem;
  font-weight: 400;
}

p {
  flex: 1;
  font-size: 0.875rem;
}

.primary {
  min-width: 7.5rem;
}
</style>
