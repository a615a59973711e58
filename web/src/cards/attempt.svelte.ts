import { explainCard } from "./routes";

/** One request at a time, and why the last one failed. */
export class Attempt {
  busy = $state(false);
  failure = $state("");

  async run(work: () => Promise<unknown>): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.failure = "";
    try {
      await work();
    } catch (error) {
      this.failure = explainCard(error);
    } finally {
      this.busy = false;
    }
  }
}
