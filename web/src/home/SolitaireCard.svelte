<script lang="ts">
import { linkTo } from "../browser/router.svelte";
import { t } from "../messages";
import { GALLERY, JOURNEY } from "../solitaire/links";
import Icon from "../ui/Icon.svelte";
import GameCard from "./GameCard.svelte";

let { journey = false }: { journey?: boolean } = $props();
</script>

<GameCard
  title={t("solitaire.title")}
  text={t("home.solitaire")}
  codes={["5p", "1f", "1s", "7z", "5p"]}
>
  <a class="button primary" href={linkTo("/solitaire")} aria-label={t("solitaire.play")}>
    <Icon name="play" />{t("home.play")}
  </a>
  {#if journey}
    <a class="button" href={linkTo(JOURNEY)}>{t("journey.title")}</a>
  {/if}
  <a class="button" href={linkTo(GALLERY)}>{t("gallery.title")}</a>
</GameCard>
