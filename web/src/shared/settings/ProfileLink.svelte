<script lang="ts">
import { api, once } from "../api/client";
import { explain, t } from "../messages";
import { route } from "../router.svelte";
import Page from "../ui/Page.svelte";
import Refused from "../ui/Refused.svelte";
import TileFan from "../ui/TileFan.svelte";

// After the #, the secret reaches no server's log. Opening the link does nothing by itself, so
// neither a preview nor a prank can use it up or swap this browser's profile.
const secret = location.hash.slice(1);
route.rename("/profile");

let failure = $state(/^[\w-]{1,64}$/.test(secret) ? "" : t("profile.partial"));

async function follow(): Promise<void> {
  try {
    await once((signal) => api.PUT("/api/v1/profile", { body: { secret }, signal }));
    location.assign("/");
  } catch (error) {
    failure = explain(error);
  }
}
</script>

<Page title={t("profile.title")}>
  {#if failure}
    <Refused title={t("profile.refused")} reason={failure} />
  {:else}
    <section class="notice">
      <TileFan codes={["1z", "1f", "7z"]} />
      <h1>{t("profile.title")}</h1>
      <p>{t("profile.text")}</p>
      <p class="muted">{t("profile.warning")}</p>
      <div class="buttons">
        <button type="button" class="button primary" onclick={follow}>{t("profile.follow")}</button>
        <a class="button" href="/">{t("app.cancel")}</a>
      </div>
    </section>
  {/if}
</Page>
