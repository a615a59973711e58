<script lang="ts">
import { type Snippet, untrack } from "svelte";
import { Refusal } from "../../api/client";
import type { Model } from "../../api/types";
import { type MessageKey, t } from "../../messages";
import Awaited from "../Awaited.svelte";
import Question from "../exercise/Question.svelte";
import { answerQuestion, poseQuestion } from "../routes";
import type { Progress, Ruling, TableGame } from "../types";
import { Wording } from "../wording";
import Advice from "./Advice.svelte";
import Bar from "./Bar.svelte";

/** Question after question, under one card or one set of rules. */
interface Props {
  game: TableGame;
  drill: string;
  rules: Model<"DrillRules">;
  lineName?: (line: number) => string;
  /** The button that shows the card or the rules. */
  children: Snippet;
}

let { game, drill, rules, lineName = () => "", children: button }: Props = $props();

const path = untrack(() => ({ game, drill }));
const wording = new Wording(path.game);
const names = $derived({ nameOf: wording.name.bind(wording), lineName });

let progress = $state.raw<Progress>();
let advice = $state.raw<Ruling["advice"]>([]);
let question = $state.raw(pose());

const { done = 0, correct = 0, streak = 0, best = 0 }: Partial<Progress> = $derived(progress ?? {});

async function pose(): Promise<Model<"DrillQuestion">> {
  const posed = await poseQuestion(path, rules);
  progress = posed.progress;
  return posed;
}

async function send({ number, stamp }: Model<"DrillQuestion">, places: number[]): Promise<Ruling> {
  try {
    const answered = await answerQuestion(path, { ...rules, number, stamp, places });
    [progress, advice] = [answered.progress, answered.ruling.advice];
    return answered.ruling;
  } catch (error) {
    // The card was edited in another tab, so this question is no longer the one being asked.
    if (error instanceof Refusal && error.code === "stale") question = pose();
    throw error;
  }
}
</script>

<Bar score={done ? t("drill.progress", { done, correct, streak, best }) : ""} {button} />
<Awaited value={question}>
  {#snippet children(posed)}
    {#key posed}
      <Question
        exercise={posed.exercise}
        words={`drill.${game}.${drill}` as MessageKey}
        {wording}
        final
        send={(places) => send(posed, places)}
        onnext={() => (question = pose())}
      >
        <Advice {advice} {names} />
      </Question>
    {/key}
  {/snippet}
</Awaited>
