<script lang="ts">
import { onMount } from "svelte";
import { announce } from "../../shared/announce.svelte";
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import { Attempt } from "../attempt.svelte";
import Failure from "../Failure.svelte";
import { giftLink } from "../links";
import { shareCard, stopSharing } from "../routes";
import QrCode from "./QrCode.svelte";

let { card, onclose }: { card: string; onclose: () => void } = $props();

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

const attempt = new Attempt();
let link = $state("");
let copied = $state(false);
let field = $state<HTMLInputElement>();

onMount(() => {
  attempt.run(async () => {
    link = giftLink((await shareCard(card)).token);
  });
});

async function copy(): Promise<void> {
  field?.select();
  // Over plain http there is no clipboard API. If both fail, the link is at least selected.
  try {
    await navigator.clipboard.writeText(link);
    copied = true;
  } catch {
    copied = document.execCommand("copy");
  }
}

async function stop(): Promise<void> {
  await stopSharing(card);
  announce(t("cards.share.stopped"));
  onclose();
}
</script>

<Dialog title={t("cards.share")} {onclose}>
  {#if link}
    {#if LOOPBACK.test(location.hostname)}
      <p class="card">{t("cards.share.local", { port: location.port && `:${location.port}` })}</p>
    {/if}
    <p>{t("cards.share.text")}</p>
    <QrCode text={link} label={t("cards.share.code")} />
    <div>
      <input
        bind:this={field}
        class="field"
        readonly
        value={link}
        aria-label={t("cards.share.link")}
      >
      <button type="button" class="button primary" aria-live="polite" onclick={copy}>
        {t(copied ? "share.copied" : "share.copy")}
      </button>
    </div>
  {/if}
  <Failure text={attempt.failure} />
  {#snippet footer()}
    <button type="button" class="button danger" onclick={() => attempt.run(stop)}>
      {t("cards.share.stop")}
    </button>
    <button type="button" class="button" onclick={onclose}>{t("cards.done")}</button>
  {/snippet}
</Dialog>

<style>
div {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0.5rem;
}

.card {
  padding: 0.6rem 0.9rem;
  border-color: var(--accent);
  font-size: 0.9375rem;
}
</style>
