import type { Attachment } from "svelte/attachments";

const SETTLE_MS = 300;

/**
 * Makes an element ignore taps and keys for a moment after it appears, and again whenever `question`
 * changes, so that a finger already on its way down cannot answer something new.
 */
export function settling(question: () => unknown = () => null): Attachment<HTMLElement> {
  return (element) => {
    question();
    element.style.pointerEvents = "none";
    const timer = setTimeout(() => element.style.removeProperty("pointer-events"), SETTLE_MS);
    // An Enter still held down from the last answer is as unmeant as such a tap.
    const held = (event: KeyboardEvent) => {
      const unmeant = event.repeat || element.style.pointerEvents === "none";
      if (unmeant && (event.key === "Enter" || event.key === " ")) event.preventDefault();
    };
    element.addEventListener("keydown", held);
    return () => {
      clearTimeout(timer);
      element.removeEventListener("keydown", held);
    };
  };
}
