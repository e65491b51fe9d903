import { site } from "assets";
import { ask, downloads } from "../coach/client.ts";
import { COACH_EVENT } from "../element/events.ts";
import { save, textOf } from "../element/files.ts";
import type { Program } from "../element/program.ts";
import { catchBackButton } from "./back-button.ts";
import { type Call, callContest } from "./contest-calls.ts";
import { photograph } from "./photograph.ts";
import { loadBank } from "./puzzle-bank.ts";
import { Speaker } from "./speaker.ts";

type Reply<Value = void> = (value: Value) => void;
type Cancel = () => void;

/** The browser's slow calls, for one element. `src/dom/platform.rs` calls and describes them. */
export class Platform {
  readonly site: string = site;
  readonly #element: Element;
  /** After a crash Rust cancels nothing, but this aborts. */
  readonly #mounted: AbortSignal;
  readonly #program: Program;
  #speaker?: Speaker;

  constructor(element: Element, mounted: AbortSignal, program: Program) {
    this.#program = program;
    this.#element = element;
    this.#mounted = mounted;
  }

  wait(milliseconds: number, reply: Reply): Cancel {
    const timer = setTimeout(reply, milliseconds);
    return () => clearTimeout(timer);
  }

  nextFrame(reply: Reply): Cancel {
    const frame = requestAnimationFrame(() => reply());
    return () => cancelAnimationFrame(frame);
  }

  ask(bytes: number[], weights: number, reply: Reply<Uint8Array | string>): Cancel {
    const question = Uint8Array.from(bytes);
    // Rust is starting its tasks now, and no listener may run until it has finished.
    queueMicrotask(() => this.#element.dispatchEvent(new Event(COACH_EVENT)));
    return this.#cancellable(reply, (reply, signal) =>
      ask(question, weights, signal).then(reply, async (error: unknown) => {
        if (signal.aborted) return;
        console.error(error);
        const cause = await this.#program.explainFailure(error);
        reply(cause instanceof Error ? cause.message : String(cause));
      }),
    );
  }

  loadBank(afresh: boolean, reply: Reply<{ text: string } | string>): Cancel {
    return this.#cancellable(reply, (reply) =>
      loadBank(afresh).then(
        (text) => reply({ text }),
        async (error: unknown) => reply(String(await this.#program.explainFailure(error))),
      ),
    );
  }

  keepPuzzleLink(): Cancel {
    return () => {
      this.#element.removeAttribute("data-puzzle");
      const address = new URL(location.href);
      address.searchParams.delete("puzzle");
      history.replaceState(history.state, "", address);
    };
  }

  watchDownload(reply: Reply<number>): Cancel {
    return this.#cancellable(reply, (reply, signal) => {
      const hear = (event: Event): void => reply((event as CustomEvent<number>).detail);
      downloads.addEventListener("download", hear, { signal });
    });
  }

  read(file: File, reply: Reply<unknown>): Cancel {
    return this.#cancellable(reply, (reply) => textOf(file).then(reply, () => reply(null)));
  }

  loadRareCode(reply: Reply<string | undefined>): Cancel {
    return this.#cancellable(reply, (reply) => queueMicrotask(() => reply(undefined)));
  }

  callContest(call: Call, reply: Reply<unknown>): Cancel {
    return this.#cancellable(reply, (reply, signal) => callContest(call, signal).then(reply));
  }

  catchBack(depth: number, isSite: boolean, reply: Reply): Cancel {
    return this.#cancellable(reply, (reply, signal) => {
      if (isSite) catchBackButton(depth, reply, signal);
      else if ("CloseWatcher" in window) new CloseWatcher({ signal }).onclose = () => reply();
    });
  }

  share(text: string, caption: string, reply: Reply<boolean>): Cancel {
    return this.#cancellable(reply, async (reply) => {
      try {
        const isLink = /^https?:\S+$/.test(text);
        return await navigator.share(isLink ? { url: text, text: caption || undefined } : { text });
      } catch (error) {
        if (wasClosed(error)) return;
      }
      try {
        await navigator.clipboard.writeText(text);
        reply(true);
      } catch {
        reply(false);
      }
    });
  }

  reveal(within: Element, selector: string): void {
    within.querySelector(selector)?.scrollIntoView({ block: "nearest" });
  }

  gamepads(): number[] {
    const read = ({ axes: [x = 0, y = 0], buttons }: Gamepad): number[] => {
      const bits = buttons.slice(0, 16).map(({ pressed }, index) => Number(pressed) << index);
      return [x, y, bits.reduce((all, bit) => all | bit, 0)];
    };
    try {
      return navigator.getGamepads().flatMap((pad) => (pad ? read(pad) : []));
    } catch {
      // A frame's permissions policy can forbid gamepads.
      return [];
    }
  }

  playNote(hertz: number, delay: number, length: number, volume: number): void {
    this.#speaker ??= new Speaker(this.#element, this.#mounted);
    this.#speaker.play(hertz, delay, length, volume);
  }

  vibrate(milliseconds: number): void {
    // iOS has none.
    navigator.vibrate?.(milliseconds);
  }

  download(name: string, text: string): void {
    save(new File([text], name, { type: "text/plain" }));
  }

  async sharePicture(element: HTMLElement, name: string, caption: string): Promise<void> {
    const file = new File([photograph(element)], name, { type: "image/png" });
    try {
      await navigator.share({ files: [file], text: caption || undefined });
    } catch (error) {
      if (!wasClosed(error)) save(file);
    }
  }

  /** Runs `work` until it is cancelled. No reply gets through after that. */
  #cancellable<Value>(
    reply: Reply<Value>,
    work: (reply: Reply<Value>, signal: AbortSignal) => unknown,
  ): Cancel {
    const life = new AbortController();
    const cancel = (): void => life.abort();
    this.#mounted.addEventListener("abort", cancel, life);
    work((value) => life.signal.aborted || reply(value), life.signal);
    return cancel;
  }
}

/** Whether the player closed the share sheet. Any other error means that there is none to use. */
const wasClosed = (error: unknown): boolean => (error as Error).name === "AbortError";
