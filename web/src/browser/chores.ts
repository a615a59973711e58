/** Work that can wait. It is done between frames that had time to spare, so none runs long. */

/** A frame that has taken this long gets no more to do. */
const FULL_MS = 5;
/** On a device whose every frame is full, one chore still goes after this many. */
const PATIENCE = 2;

/** The most pressing first. */
const KINDS = ["tiles", "seats", "wall", "nearest", "card", "tidying"] as const;
export type Chore = (typeof KINDS)[number];

const waiting = new Map<() => void, number>();
let running = false;

/** A chore that is waiting already is done only once. */
export function whenSpare(chore: () => void, kind: Chore): void {
  waiting.set(chore, KINDS.indexOf(kind));
  if (!running) run();
}

async function run(): Promise<void> {
  running = true;
  for (let skipped = 0; waiting.size; skipped++) {
    await new Promise(requestAnimationFrame);
    const began = performance.now();
    await new Promise((drawn) => setTimeout(drawn));
    while (waiting.size && (performance.now() - began < FULL_MS || skipped >= PATIENCE)) {
      const [[chore]] = [...waiting].sort(([, one], [, other]) => one - other);
      waiting.delete(chore);
      skipped = -1;
      // Svelte draws a change in a microtask, which this waits for.
      await Promise.resolve().then(chore).catch(reportError);
    }
  }
  running = false;
}
