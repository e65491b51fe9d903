// A connection to one `Scheduler`, wherever this page lets one run.

import WORKER from "../../target/glue/coach-worker.ts";
import { rejectAfter } from "../element/timeout.ts";
import { unlessAborted } from "./aborting.ts";
import { type Order, type Reply, Scheduler } from "./scheduler.ts";

type Answer = Uint8Array | boolean;
type Connect = (connection: Connection) => (order: Order) => void;

/** A worker that the page's policy forbids may fail without an error, so starting has a timeout. */
const START_TIMEOUT_MS = 5000;

export class Connection {
  readonly #ended = new AbortController();
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  readonly #send: (order: Order) => void;
  #lastTag = 0;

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

  /** Whether the scheduler has crashed. */
  get isDead(): boolean {
    return this.#ended.signal.aborted;
  }

  /** Resolves to whether the weights were undamaged. */
  sendWeights(weights: Uint8Array): Promise<boolean> {
    const tag = ++this.#lastTag;
    return this.#call(tag, { tag, weights }) as Promise<boolean>;
  }

  ask(question: Uint8Array, signal: AbortSignal): Promise<Uint8Array> {
    const tag = ++this.#lastTag;
    return this.#call(tag, { tag, question }, signal) as Promise<Uint8Array>;
  }

  async #call(tag: number, order: Order, signal?: AbortSignal): Promise<Answer> {
    try {
      const answer = new Promise<Answer>((resolve) => this.#waiting.set(tag, resolve));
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
    } else {
      this.#waiting.get(reply.tag)?.(reply.answer);
      this.#waiting.delete(reply.tag);
    }
  }
}
