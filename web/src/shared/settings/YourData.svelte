<script lang="ts">
import { api, once } from "../api/client";
import { explain, t } from "../messages";
import { eraseStorage } from "../storage";
import Dialog from "../ui/Dialog.svelte";
import Icon from "../ui/Icon.svelte";
import SharedLink from "../ui/SharedLink.svelte";

let confirming = $state(false);
let failure = $state("");
let secret = $state("");

async function move(): Promise<void> {
  try {
    ({ secret } = await once((signal) => api.POST("/api/v1/profile/link", { signal })));
  } catch (error) {
    failure = explain(error);
  }
}

async function erase(): Promise<void> {
  try {
    await once((signal) => api.DELETE("/api/v1/profile", { signal }));
    eraseStorage();
    location.assign("/");
  } catch (error) {
    failure = explain(error);
  }
}
</script>

<section>
  <h3 class="eyebrow">{t("data.title")}</h3>
  <p class={confirming ? "warning" : "muted"} aria-live="polite">
    {failure || t(confirming ? "data.erase.warning" : "data.text")}
  </p>
  <div class="buttons">
    {#if !confirming}
      <button type="button" class="button" onclick={move}>
        <Icon name="device" />{t("data.move")}
      </button>
      <a class="button" href="/api/v1/profile/export" download>
        <Icon name="download" />{t("data.export")}
      </a>
    {/if}
    <button type="button" class="button" onclick={() => (confirming = !confirming)}>
      {t(confirming ? "app.cancel" : "data.erase")}
    </button>
    {#if confirming}
      <button type="button" class="button danger" onclick={erase}>{t("data.erase.confirm")}</button>
    {/if}
  </div>
</section>

{#if secret}
  <Dialog title={t("data.move")} onclose={() => (secret = "")}>
    <div>{t("data.move.text")}</div>
    <SharedLink path="/profile#{secret}" label={t("data.move.link")} usefulHere />
  </Dialog>
{/if}

<style>
p {
  margin-bottom: 0.75rem;
  font-size: 0.9375rem;
}

.warning {
  color: var(--danger);
  font-weight: 600;
}
</style>
