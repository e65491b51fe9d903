// A connection to one `Scheduler`, wherever this page lets one run.

import WORKER from "../../target/glue/coach-worker.ts";
import { rejectAfter } from "../element/timeout.ts";
import { unlessAborted } from "./aborting.ts";
import { type Order, type Reply, Scheduler } from "./scheduler.ts";

type Answer = Uint8Array | boolean;
interface Call {
  resolve(answer: Answer): void;
  onProgress?: ((share: number) => void) | undefined;
}
type Connect = (connection: Connection) => (order: Order) => void;

/** A worker that the page's policy forbids may fail without an error, so starting has a timeout. */
const START_TIMEOUT_MS = 5000;
/**
 * Wasm never gives memory back, and the exact solver takes up to 400 MB. So a coach that has used
 * the solver is closed after this long without a question.
 */
const IDLE_MS = 300_000;

export class Connection {
  readonly #ended = new AbortController();
  readonly #waiting = new Map<number, Call>();
  readonly #send: (order: Order) => void;
  #lastTag = 0;
  #hasSolved = false;
  #users = 0;
  #idleTimer?: ReturnType<typeof setTimeout>;

  /** No one way works everywhere: tries the worker's address, then a blob, then this thread. */
  static async open(wasm: Uint8Array, address?: string): Promise<Connection> {
    const blob = URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" }));
    try {
      for (const script of address ? [address, blob] : [blob]) {
        const connection = await Connection.#start(
          (connection) => connection.#spawn(script),
          wasm,
        ).catch(() => {});
        if (connection) return connection;
      }
    } finally {
      URL.revokeObjectURL(blob);
    }
    return Connection.#start((connection) => {
      const scheduler = new Scheduler((reply) => connection.#receive(reply));
      // Each order runs in its own task, or autoplay would block the main thread for good.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => scheduler.take(data);
      connection.#ended.signal.addEventListener("abort", () => {
        port1.close();
        scheduler.close();
      });
      return (order) => port2.postMessage(order);
    }, wasm);
  }

  static async #start(connect: Connect, wasm: Uint8Array): Promise<Connection> {
    const [connection, timer] = [new Connection(connect), new AbortController()];
    try {
      await Promise.race([
        connection.#call(0, { wasm }),
        rejectAfter(START_TIMEOUT_MS, timer.signal),
      ]);
      return connection;
    } catch (error) {
      connection.#ended.abort();
      throw error;
    } finally {
      timer.abort();
    }
  }

  private constructor(connect: Connect) {
    this.#send = connect(this);
  }

  /** Whether the scheduler has crashed, or has been closed to free its memory. */
  get isClosed(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Does not count as idle until `work` has settled. */
  async keepOpenFor<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#users++;
    clearTimeout(this.#idleTimer);
    try {
      return await work();
    } finally {
      if (--this.#users === 0 && this.#hasSolved) {
        this.#idleTimer = setTimeout(() => this.#ended.abort(), IDLE_MS);
      }
    }
  }

  /** Resolves to whether the weights were undamaged. */
  sendWeights(name: string, weights: Uint8Array): Promise<boolean> {
    const tag = ++this.#lastTag;
    return this.#call(tag, { tag, name, weights }) as Promise<boolean>;
  }

  ask(
    question: Uint8Array,
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<Uint8Array> {
    const tag = ++this.#lastTag;
    return this.#call(tag, { tag, question }, signal, onProgress) as Promise<Uint8Array>;
  }

  async #call(
    tag: number,
    order: Order,
    signal?: AbortSignal,
    onProgress?: Call["onProgress"],
  ): Promise<Answer> {
    try {
      const answer = new Promise<Answer>((resolve) =>
        this.#waiting.set(tag, { resolve, onProgress }),
      );
      this.#send(order);
      return await unlessAborted(
        answer,
        signal ? [signal, this.#ended.signal] : [this.#ended.signal],
      );
    } finally {
      if (this.#waiting.delete(tag)) this.#send({ withdrawn: tag });
    }
  }

  #spawn(script: string): (order: Order) => void {
    const worker = new Worker(script);
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#receive({ error: event.message });
    };
    this.#ended.signal.addEventListener("abort", () => worker.terminate());
    return (order) => worker.postMessage(order);
  }

  /** An answer whose tag nobody waits for is stale, and is dropped. */
  #receive(reply: Reply): void {
    if ("error" in reply) {
      this.#ended.abort(new Error(`The coach stopped: ${reply.error}`));
    } else if ("progress" in reply) {
      this.#hasSolved = true;
      this.#waiting.get(reply.tag)?.onProgress?.(reply.progress);
    } else {
      this.#waiting.get(reply.tag)?.resolve(reply.answer);
      this.#waiting.delete(reply.tag);
    }
  }
}
