<script lang="ts" generics="Props extends Record<string, unknown>">
import type { Component } from "svelte";
import { connection } from "../api/connection.svelte";
import { t } from "../messages";
import Page from "./Page.svelte";

/** A screen whose code is fetched when it is first opened. */
let { code, props }: { code: Promise<{ default: Component<Props> }>; props: NoInfer<Props> } =
  $props();

const RETRY_MS = 2000;

// A browser remembers a failed import for as long as the page lives, so only a reload helps.
function reloadWhenServed(): () => void {
  connection.fault = "unreachable";
  const timer = setInterval(async () => {
    const answer = await fetch("/", { method: "HEAD" }).catch(() => null);
    if (answer?.ok) location.reload();
  }, RETRY_MS);
  return () => clearInterval(timer);
}
</script>

{#await code then { default: Loaded }}
  <Loaded {...props} />
{:catch}
  <Page><p class="muted" {@attach reloadWhenServed}>{t("app.loading")}</p></Page>
{/await}
