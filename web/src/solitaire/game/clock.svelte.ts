const TICK_MS = 250;
// A longer gap between ticks means that the machine slept, which is not playing time.
const LONGEST_GAP_MS = 5000;

/** Playing time. It reads `performance.now`, which the system clock cannot move. */
export class Clock {
  /** In whole seconds' worth, so that the page redraws once a second. */
  shown = $state(0);
  #elapsed = 0;
  #since: number | null = null;
  #timer: ReturnType<typeof setInterval> | undefined;

  read(): number {
    if (this.#since !== null) {
      const now = performance.now();
      if (now - this.#since <= LONGEST_GAP_MS) this.#elapsed += now - this.#since;
      this.#since = now;
    }
    this.shown = Math.floor(this.#elapsed / 1000) * 1000;
    return Math.floor(this.#elapsed);
  }

  set(elapsedMs: number): void {
    this.read();
    this.#elapsed = elapsedMs;
    this.read();
  }

  start(): void {
    this.#since ??= performance.now();
    this.#timer ??= setInterval(() => this.read(), TICK_MS);
  }

  stop(): void {
    this.read();
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#since = null;
  }
}
