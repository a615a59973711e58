import { LANGUAGE } from "../shared/messages";
import { settings } from "../shared/settings/settings.svelte";

const speaker = typeof speechSynthesis === "undefined" ? undefined : speechSynthesis;

/** Safari speaks only once a tap has made it speak. */
export function unlockSpeech(): void {
  if (settings.speech) speaker?.speak(new SpeechSynthesisUtterance(""));
}

export function speak(words: string): void {
  if (!settings.speech || !speaker) return;
  // A voice that is not local would send the words to its maker.
  const voices = speaker
    .getVoices()
    .filter((it) => it.localService && it.lang.startsWith(LANGUAGE));
  const voice =
    voices.find((it) => it.default) ?? voices.find((it) => it.lang === navigator.language);
  if (!voices.length) return;
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.voice = voice ?? voices[0];
  speaker.cancel();
  speaker.speak(utterance);
}
