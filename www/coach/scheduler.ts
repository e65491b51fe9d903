// Works through questions with the coach's wasm, in a worker or else on the main thread.

import createGlue, { type Glue } from "../../target/glue/coach.js";

export type Order =
  | { wasm: Uint8Array }
  | { tag: number; name: string; weights: Uint8Array }
  | { tag: number; question: Uint8Array }
  | { withdrawn: number };

/** A reply has its order's tag, which is 0 for the wasm. For weights it says if they are undamaged. */
export type Reply =
  | { tag: number; answer: Uint8Array | boolean }
  | { tag: number; progress: number }
  | { error: string };

interface Waiting {
  question: Uint8Array;
  /** Whether its last slice was spent in the exact solver. */
  isSolving?: boolean;
  /** The progress that was last reported for it. */
  progress?: number;
}

type Coach = InstanceType<Glue["Coach"]>;

export class Scheduler {
  readonly #reply: (reply: Reply) => void;
  readonly #questions = new Map<number, Waiting>();
  /** Yields to orders and input between slices of search. A timer would add 4 ms to each slice. */
  readonly #breaks = new MessageChannel();
  #coach!: Coach;
  #current?: { tag: number; start: number };
  #isBusy = false;

  constructor(reply: (reply: Reply) => void) {
    this.#reply = reply;
    this.#breaks.port1.onmessage = () => this.#guarded(() => this.#work());
  }

  take(order: Order): void {
    this.#guarded(async () => {
      if ("wasm" in order) {
        const glue = createGlue();
        await glue({ module_or_path: order.wasm as BufferSource });
        this.#coach = new glue.Coach();
        this.#reply({ tag: 0, answer: true });
      } else if ("weights" in order) {
        this.#reply({ tag: order.tag, answer: this.#coach.learn(order.name, order.weights) });
        // Values from with and without weights do not compare, so the current search starts again.
        this.#current = undefined;
      } else if ("question" in order) {
        this.#questions.set(order.tag, { question: order.question });
        if (!this.#isBusy) this.#work();
      } else {
        this.#questions.delete(order.withdrawn);
      }
    });
  }

  /** An open port would keep the wasm and all its memory alive. */
  close(): void {
    this.#breaks.port1.close();
  }

  #work(): void {
    // The exact solver can take many seconds and loses nothing by a pause, so others go first.
    const questions = [...this.#questions];
    const next = questions.find(([, it]) => !it.isSolving) ?? questions[0];
    if (next) this.#workOn(...next);
    this.#isBusy = this.#questions.size > 0;
    if (this.#isBusy) this.#breaks.port2.postMessage(0);
  }

  #workOn(tag: number, waiting: Waiting): void {
    if (this.#current?.tag !== tag) {
      this.#current = { tag, start: performance.now() };
      this.#coach.begin(waiting.question);
    }
    const answer = this.#coach.work(performance.now() - this.#current.start);
    const { solverProgress } = this.#coach;
    // Only the answer stands for all of the work.
    const progress = Math.min(99, Math.floor(100 * (solverProgress ?? -1))) / 100;
    waiting.isSolving = solverProgress !== undefined;
    if (answer) {
      this.#questions.delete(tag);
      this.#reply({ tag, answer });
    } else if (progress > (waiting.progress ?? -1)) {
      waiting.progress = progress;
      this.#reply({ tag, progress });
    }
  }

  async #guarded(work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.#reply({ error: String(error) });
    }
  }
}
