<script lang="ts">
import { api, patiently } from "../../api/client";
import type { Model } from "../../api/types";
import { t } from "../../messages";
import { amount } from "../../messages/format";
import { inMoney, type Rules } from "./documents";

/** What the cheapest hand and a limit hand would be paid. */
let { rules }: { rules: Rules } = $props();

let shown = $state.raw<{ prices: Model<"FaanPrice">[]; money: boolean }>();

$effect(() => {
  const { based_on, scoring, payment } = rules;
  const body = { rules: JSON.parse(JSON.stringify({ based_on, scoring, payment })) };
  const money = inMoney(rules);
  let latest = true;
  patiently((signal) => api.POST("/api/v1/learn/reference/hongkong", { body, signal })).then(
    ({ prices }) => {
      if (latest) shown = { prices: [prices[0], ...prices.slice(-1)], money };
    },
    () => {
      if (latest) shown = undefined; // the form says what is wrong with them
    },
  );
  return () => {
    latest = false;
  };
});

function paid(amounts: number[]): string {
  const parts = amounts.flatMap((each) => (each ? amount(each, shown?.money) : []));
  const alike = parts.length > 1 && new Set(parts).size === 1;
  return alike ? t("rules.sample.each", { amount: parts[0] }) : parts.join(" + ");
}
</script>

<div aria-live="polite">
  {#if shown}
    <table class="paper" aria-label={t("rules.sample")}>
      <thead>
        <tr>
          <th scope="col">{t("rules.sample")}</th>
          <th scope="col">{t("rules.sample.discard")}</th>
          <th scope="col">{t("evening.hk.selfDrawn")}</th>
        </tr>
      </thead>
      <tbody>
        {#each shown.prices as { faan, amounts }, at (at)}
          <tr>
            <th scope="row">{faan === null ? t("faan.limitHand") : t("faan.count", { faan })}</th>
            <td>{paid(amounts[0])}</td>
            <td>{paid(amounts[1])}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</div>

<style>
div {
  grid-column: 1 / -1;
  min-height: 5rem;
}

table {
  width: 100%;
  padding: 0.4rem 0.6rem;
  font-size: 0.875rem;
  font-variant-numeric: tabular-nums;
  text-align: start;
}

th {
  text-align: start;
}

thead th {
  font-size: 0.8125rem;
  font-weight: 400;
}
</style>
