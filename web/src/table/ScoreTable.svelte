<script lang="ts">
import { t } from "../shared/messages";
import { type Seating, SIDES, signed } from "./seats";

/** Each seat's gain or loss with the reasons for it, and its running score. */
interface Props {
  seating: Seating;
  payments: number[];
  scores: number[];
  reasons: (seat: number) => string;
  heading?: string;
}

let { seating, payments, scores, reasons, heading = t("table.thisGame") }: Props = $props();
</script>

<table>
  <caption class="unseen">
    {t("table.scores")}
  </caption>
  <thead class="muted">
    <tr>
      <th scope="col">{t("table.player")}</th>
      <th scope="col">{heading}</th>
      <th scope="col">{t("table.total")}</th>
    </tr>
  </thead>
  <tbody>
    {#each SIDES.map((side) => seating.seat(side)) as seat (seat)}
      <tr>
        <th scope="row">
          <span>{seating.name(seat)}</span> <small class="muted">{reasons(seat)}</small>
        </th>
        <td class={{ gain: payments[seat] > 0 }}>{signed(payments[seat])}</td>
        <td>{signed(scores[seat])}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  padding: min(0.3rem, 0.7vh) 0 min(0.3rem, 0.7vh) 0.6rem;
  line-height: 1.2;
  text-align: end;
}

th:first-child {
  padding-left: 0;
  text-align: start;
}

thead {
  font-size: 0.8125rem;
  white-space: nowrap;
}

tbody tr {
  border-top: 1px solid var(--line);
}

span {
  margin-right: 0.3em;
}

small {
  display: inline-block;
  font-size: 0.8125rem;
  font-weight: 400;
}

.gain {
  color: var(--good);
  font-weight: 700;
}
</style>
