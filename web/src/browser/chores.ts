/** Work that can wait. It is done between frames that had time to spare, so none runs long. */

/** A frame that has taken this long gets no more to do. */
const FULL_MS = 5;
/** On a device whose every frame is full, one chore still goes after this many. */
const PATIENCE = 2;
/** A tab may be hidden, or covered, while it waits for a frame. */
const NO_FRAME_MS = 250;

/** The most pressing first. */
const KINDS = ["news", "prompt", "tiles", "seats", "wall", "nearest", "card", "tidying"] as const;
export type Chore = (typeof KINDS)[number];

const waiting = new Map<() => void, number>();
let running = false;

/** A chore that is waiting already is done only once. */
export function whenSpare(chore: () => void, kind: Chore): void {
  waiting.set(chore, KINDS.indexOf(kind));
  if (!running) run();
}

/** Gives the time at which the next frame began, once it is drawn. A hidden tab draws none. */
function frameDrawn(): Promise<number> {
  return new Promise((drawn) => {
    if (document.hidden) return drawn(Number.POSITIVE_INFINITY);
    const never = setTimeout(drawn, NO_FRAME_MS, Number.POSITIVE_INFINITY);
    requestAnimationFrame(() => {
      clearTimeout(never);
      setTimeout(drawn, 0, performance.now());
    });
  });
}

async function run(): Promise<void> {
  running = true;
  for (let skipped = 0; waiting.size; skipped++) {
    const began = await frameDrawn();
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
