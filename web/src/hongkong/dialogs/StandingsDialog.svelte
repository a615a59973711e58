<script lang="ts">
import OnwardButton from "../../playing/OnwardButton.svelte";
import { t } from "../../shared/messages";
import Dialog from "../../shared/ui/Dialog.svelte";
import ScoreChart from "../../table/ScoreChart.svelte";
import { SIDES, signed } from "../../table/seats";
import type { Play } from "../play.svelte";

interface Props {
  play: Play;
  finished: boolean;
  onagain: () => void;
  onclose: () => void;
}

let { play, finished, onagain, onclose }: Props = $props();

const { view, seating } = $derived(play);
const players = $derived(
  SIDES.map((side) => {
    const seat = seating.seat(side);
    const scores = [0];
    for (const { payments } of view.past) scores.push((scores.at(-1) ?? 0) + payments[seat]);
    const faan = view.past.flatMap((hand) => (hand.winner === seat ? [hand.faan ?? 0] : []));
    return { seat, name: seating.name(seat), scores, faan, score: view.players[seat].score };
  }),
);
const ranked = $derived([...players].sort((a, b) => b.score - a.score));
const title = $derived.by(() => {
  if (!finished) return t("hk.match");
  if (ranked[0].score === ranked[1].score) return t("hk.standings.tied");
  return seating.says("hk.standings.won", ranked[0].seat);
});
</script>

{#snippet again()}
  <OnwardButton {play} label={t("hk.do.again")} use={onagain} {onclose} />
{/snippet}

<Dialog {title} toRead {onclose} footer={finished ? again : undefined}>
  <table>
    <caption class="unseen">
      {t("hk.do.standings")}
    </caption>
    <thead class="muted">
      <tr>
        <th scope="col">{t("table.player")}</th>
        <th scope="col">{t("hk.standings.wins")}</th>
        <th scope="col">{t("hk.standings.best")}</th>
        <th scope="col">{t("table.total")}</th>
      </tr>
    </thead>
    <tbody>
      {#each ranked as { seat, name, faan, score } (seat)}
        {const place = $derived(1 + ranked.findIndex((other) => other.score === score))}
        <tr>
          <th scope="row">
            <span><b class={{ first: place === 1 }}>{place}</b> {name}</span>
          </th>
          <td>{faan.length}</td>
          <td>{faan.length ? Math.max(...faan) : t("stats.none")}</td>
          <td><strong>{signed(score)}</strong></td>
        </tr>
      {/each}
    </tbody>
  </table>
  {#if view.past.length}
    <ScoreChart lines={players} label={t("hk.standings.chart")} across={t("hk.standings.hands")} />
  {/if}
</Dialog>

<style>
table {
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
  text-align: end;
}

thead {
  font-size: 0.8125rem;
  line-height: 1.15;
  word-break: keep-all;
}

th,
td {
  padding: 0.3rem 0 0.3rem 0.6rem;
  text-align: inherit;
}

th:first-child {
  padding-left: 0;
  overflow-wrap: anywhere;
  text-align: start;
}

tbody tr {
  border-top: 1px solid var(--line);
}

span {
  display: flex;
  align-items: center;
  gap: 0.5em;
  line-height: 1.15;
}

b {
  display: grid;
  flex: none;
  place-items: center;
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
  background: var(--raised-more);
}

.first {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
