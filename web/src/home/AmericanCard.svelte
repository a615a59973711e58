<script lang="ts">
import { loadSummary } from "../american/routes";
import { t } from "../shared/messages";
import Icon from "../shared/ui/Icon.svelte";
import { signed } from "../table/seats";
import GameCard from "./GameCard.svelte";

let progress = $state("");

// Without an answer the card still offers a game, and the table itself says what is wrong.
loadSummary()
  .then((table) => {
    if (!table?.started) return;
    progress = t("home.american.progress", { number: table.number, score: signed(table.score) });
  })
  .catch(() => {});
</script>

<GameCard
  title={t("home.american")}
  text={progress || t("home.american.text")}
  codes={["F", "2p", "J", "6s", "5z"]}
>
  <a
    class="button primary"
    href="/american"
    aria-label={t(progress ? "home.american.continue" : "home.american.play")}
  >
    <Icon name="play" />{t(progress ? "home.continue" : "home.play")}
  </a>
  <a class="button" href="/american?setup">{t("home.options")}</a>
  <a class="button" href="/american/cards">{t("home.cards")}</a>
</GameCard>
