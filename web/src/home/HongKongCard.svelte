<script lang="ts">
import { windName } from "../hongkong/names";
import { loadSummary } from "../hongkong/routes";
import { t } from "../shared/messages";
import Icon from "../shared/ui/Icon.svelte";
import { signed } from "../table/seats";
import GameCard from "./GameCard.svelte";

let progress = $state("");
let over = $state(false);

// Without an answer the card still offers a game, and the table itself says what is wrong.
loadSummary()
  .then((table) => {
    over = !!table?.over;
    if (!table?.started || over) return;
    progress = t("home.hongkong.progress", {
      wind: windName(table.round),
      number: table.number,
      score: signed(table.score),
    });
  })
  .catch(() => {});
</script>

<GameCard
  title={t("hk.title")}
  text={progress || t("home.hongkong.text")}
  codes={["1z", "9m", "6z", "1p", "7z"]}
>
  <a
    class="button primary"
    href={over ? "/hongkong?setup" : "/hongkong"}
    aria-label={t(progress ? "home.hongkong.continue" : "home.hongkong.play")}
  >
    <Icon name="play" />{t(progress ? "home.continue" : "home.play")}
  </a>
  <a class="button" href="/hongkong?setup">{t("home.options")}</a>
  <a class="button" href="/hongkong/calculator">{t("calc.short.title")}</a>
</GameCard>
