import type { Change } from "./backend.ts";

/** What storage has to tell one element, until Rust takes it. */
export class Inbox {
  /** Aborts when the element is removed. */
  signal: AbortSignal = AbortSignal.abort();
  #changes: Change[] = [];
  #reads = 0;
  #onNews?: () => void;
  #isDue = false;

  attach(onNews: () => void, signal: AbortSignal): void {
    [this.#onNews, this.signal] = [onNews, signal];
  }

  get hasNews(): boolean {
    return this.#changes.length > 0;
  }

  get isReading(): boolean {
    return this.#reads > 0;
  }

  /** Rust may be the caller, so it is told only afterwards. */
  add(changes: Change[]): void {
    for (const change of changes) this.#changes.push(change);
    if (this.#isDue) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      this.#onNews?.();
    });
  }

  /** Counts as reading until `read` resolves. */
  async trackRead(read: Promise<unknown>): Promise<void> {
    this.#reads++;
    await read;
    this.#reads--;
    this.add([]);
  }

  take(): Change[] {
    return this.#changes.splice(0);
  }
}
