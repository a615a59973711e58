<script lang="ts">
import { sharing } from "../api/sharing.svelte";
import { t } from "../messages";
import { Attempt } from "../ui/attempt.svelte";
import Dialog from "../ui/Dialog.svelte";

// What the owner sees on any screen while sharing: that it is on, and who asks to come back.
const attempt = new Attempt();
const own = $derived(sharing.view?.switch);
const knock = $derived(own?.knocks[0]);
const id = $derived(knock?.id);

function answer(admit: boolean): void {
  if (id) attempt.run(() => sharing.answer(id, admit));
}
</script>

{#if own?.way && own.working}
  <aside aria-label={t("sharing.title")}>{t("sharing.title")}</aside>
{/if}

{#key id}
  {#if knock}
    <Dialog title={t("knock.title", { name: knock.name })} onclose={() => answer(false)} sudden>
      <p>{t("knock.text", { name: knock.name })}</p>
      <strong>{knock.number}</strong>
      {#snippet footer()}
        <button type="button" class="button" onclick={() => answer(false)}>
          {t("knock.refuse")}
        </button>
        <button type="button" class="button primary" onclick={() => answer(true)}>
          {t("knock.admit", { name: knock.name })}
        </button>
      {/snippet}
    </Dialog>
  {/if}
{/key}

<style>
aside {
  position: fixed;
  top: 0;
  left: 50%;
  z-index: 9;
  padding: 0 8px 1px;
  border-radius: 0 0 8px 8px;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 11px;
  font-weight: 700;
  line-height: 13px;
  translate: -50%;
  pointer-events: none;
}

/* On a phone it keeps to a corner, above the icons and clear of the title and the table. */
@media (width < 34em) or (height < 34em) {
  aside {
    right: 0;
    left: auto;
    padding-bottom: 0;
    border-bottom-right-radius: 0;
    font-size: 10px;
    line-height: 11px;
    translate: none;
  }
}

/* A page with a header says it there, with the button that stops it. */
:global(body:has(.page > [data-sharing])) aside {
  display: none;
}

@media print {
  aside {
    display: none;
  }
}

strong {
  font-size: 2.5rem;
  letter-spacing: 0.15em;
  text-align: center;
}
</style>
