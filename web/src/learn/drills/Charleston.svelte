<script lang="ts">
import type { Snippet } from "svelte";
import { Refusal } from "../../api/client";
import type { Model } from "../../api/types";
import { randomId } from "../../browser/ids";
import { t } from "../../messages";
import Awaited from "../Awaited.svelte";
import Question from "../exercise/Question.svelte";
import { practiseCharleston } from "../routes";
import type { Ruling } from "../types";
import { Wording } from "../wording";
import Advice from "./Advice.svelte";
import Bar from "./Bar.svelte";

/** A whole Charleston. The server replays it from the seed and the answers, and keeps nothing. */
interface Props {
  card: string | null;
  lineName: (line: number) => string;
  /** The button that shows the card. */
  children: Snippet;
}

let { card, lineName, children: button }: Props = $props();

const wording = new Wording("american");
const names = $derived({ nameOf: wording.name.bind(wording), lineName });

let [seed, answers] = ["", [] as number[][]];
let outcomes = $state.raw<boolean[]>([]);
let latest = $state.raw<Model<"CharlestonPractice">>();
let question = $state.raw(deal());

const tally = $derived({ correct: outcomes.filter(Boolean).length, done: outcomes.length });

async function deal(): Promise<Model<"ExerciseView">> {
  [seed, answers] = [randomId(), []];
  const { next } = await practiseCharleston({ card, seed, answers });
  outcomes = [];
  return next;
}

async function send(asked: Model<"ExerciseView">, places: number[]): Promise<Ruling> {
  if (asked.task === "read") return latest?.ruling as Ruling;
  try {
    latest = await practiseCharleston({ card, seed, answers: [...answers, places] });
  } catch (error) {
    // The card was edited in another tab, so the earlier answers no longer fit.
    if (error instanceof Refusal && error.code !== "queue_full") question = deal();
    throw error;
  }
  if (latest.accepted) {
    answers = [...answers, places];
    outcomes = [...outcomes, latest.ruling?.outcome === "right"];
  }
  return latest.ruling as Ruling;
}
</script>

<Bar score={tally.done ? t("drill.agreed", tally) : ""} {button} />
<Awaited value={question}>
  {#snippet children(exercise)}
    {#key exercise}
      <Question
        {exercise}
        words="drill.american.charleston.{exercise.key}"
        {wording}
        final
        send={(places) => send(exercise, places)}
        onnext={() =>
          (question = exercise.task === "read" || !latest ? deal() : Promise.resolve(latest.next))}
      >
        <Advice advice={latest?.ruling?.advice ?? []} {names} />
      </Question>
    {/key}
  {/snippet}
</Awaited>
