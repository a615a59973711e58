<script lang="ts">
import { t } from "../messages";
import TileFan from "./TileFan.svelte";

let { title, reason }: { title: string; reason: string } = $props();
</script>

<section>
  <TileFan codes={[null, "5z", null]} />
  <h1>{title}</h1>
  <p class="muted" role="alert">{reason}</p>
  <div class="buttons">
    <a class="button primary" href="/solitaire">{t("solitaire.play")}</a>
    <a class="button" href="/">{t("app.home")}</a>
  </div>
</section>

<style>
section {
  --tile-width: 56px;
  display: grid;
  justify-items: center;
  gap: 1rem;
  margin: auto;
  padding-bottom: 10vh;
  overflow-wrap: anywhere;
  text-align: center;
}
</style>
