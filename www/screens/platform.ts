import { site } from "assets";
import { ask, type WantedWeights } from "../coach/client.ts";
import { downloads } from "../coach/weights.ts";
import { save, textOf } from "../element/files.ts";
import type { WasmInstance } from "../element/wasm-instance.ts";
import { notePlace } from "../site/place.ts";
import { catchBackButton } from "./back-button.ts";
import {
  callContest,
  type HttpRequest,
  type HttpResponse,
  type Location,
  locateContest,
  openSocket,
  type SocketRequest,
} from "./contest-calls.ts";
import { photograph } from "./photograph.ts";
import { loadBank } from "./puzzle-bank.ts";
import { Speaker } from "./speaker.ts";

/** The browser's slow calls, for one element. `src/dom/browser/platform.rs` binds and describes them. */
export class Platform {
  readonly site: string = site;
  readonly #element: Element;
  /** Aborts when the element is removed or crashes. */
  readonly #mounted: AbortSignal;
  readonly #instance: WasmInstance;
  #speaker?: Speaker;
  #socket?: WebSocket;

  constructor(element: Element, mounted: AbortSignal, instance: WasmInstance) {
    this.#instance = instance;
    this.#element = element;
    this.#mounted = mounted;
  }

  createController(): AbortController {
    const controller = new AbortController();
    this.#mounted.addEventListener("abort", () => controller.abort(), controller);
    return controller;
  }

  after(milliseconds: number, callback: () => void, signal: AbortSignal): void {
    const timer = setTimeout(() => signal.aborted || callback(), milliseconds);
    signal.addEventListener("abort", () => clearTimeout(timer));
  }

  atNextFrame(callback: () => void, signal: AbortSignal): void {
    requestAnimationFrame(() => signal.aborted || callback());
  }

  settle<Value>(
    promise: Promise<Value>,
    onValue: (value: Value) => void,
    onError: (cause: string) => void,
    signal: AbortSignal,
  ): void {
    promise.then(
      (value) => signal.aborted || onValue(value),
      (error: unknown) =>
        signal.aborted || onError(error instanceof Error ? error.message : String(error)),
    );
  }

  async ask(
    question: Uint8Array,
    weights: WantedWeights,
    onProgress: (share: number) => void,
    signal: AbortSignal,
  ): Promise<Uint8Array> {
    try {
      return await ask(question, weights, onProgress, signal);
    } catch (error) {
      if (signal.aborted) throw error;
      console.error(error);
      throw await this.#instance.explainFailure(error);
    }
  }

  watchDownload(onProgress: (percent: number) => void, signal: AbortSignal): void {
    const listen = (event: Event): void => onProgress((event as CustomEvent<number>).detail);
    downloads.addEventListener("download", listen, { signal });
  }

  loadPuzzles(skipsCache: boolean): Promise<string> {
    return loadBank(skipsCache).catch(async (error: unknown) => {
      throw await this.#instance.explainFailure(error);
    });
  }

  async readFile(file: File): Promise<string> {
    // A 2048verse replay has `_¾` after its header, which shows its encoding. Downloads are Latin-1.
    const start = await file.slice(0, 8192).arrayBuffer();
    const fits = (encoding: string): boolean =>
      new TextDecoder(encoding).decode(start).includes("_¾");
    return textOf(file, ["latin1", "utf-16le", "utf-16be"].find(fits));
  }

  async locateContest(named: string): Promise<Location> {
    return locateContest(named.trim());
  }

  callContest(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    return callContest(request, signal);
  }

  openContestSocket(
    request: SocketRequest,
    onEvent: (text?: string) => void,
    signal: AbortSignal,
  ): void {
    this.#socket = openSocket(request, onEvent, signal);
  }

  sendToContest(text: string): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  keepPuzzleLink(signal: AbortSignal): Promise<never> {
    signal.addEventListener("abort", () => {
      // After a crash the link stays, so that "Try again" returns to the puzzle.
      if (this.#mounted.aborted && this.#element.isConnected) return;
      this.#element.removeAttribute("data-puzzle");
      const address = new URL(location.href);
      address.searchParams.delete("puzzle");
      history.replaceState(history.state, "", address);
    });
    return new Promise(() => {});
  }

  keepPlace(place: string, signal: AbortSignal): Promise<never> {
    notePlace(place);
    signal.addEventListener("abort", () => {
      notePlace();
      this.#element.removeAttribute("data-place");
    });
    return new Promise(() => {});
  }

  catchBack(depth: number, isSite: boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      if (isSite) catchBackButton(depth, resolve, signal);
      else if ("CloseWatcher" in window) new CloseWatcher({ signal }).onclose = () => resolve();
    });
  }

  async share(text: string, caption: string, isLink: boolean): Promise<boolean> {
    try {
      await navigator.share(isLink ? { url: text, text: caption || undefined } : { text });
      return false;
    } catch (error) {
      if (wasClosed(error)) return false;
    }
    await navigator.clipboard.writeText(text);
    return true;
  }

  playNote(hertz: number, delay: number, length: number, volume: number): void {
    this.#speaker ??= new Speaker(this.#element, this.#mounted);
    this.#speaker.play(hertz, delay, length, volume);
  }

  vibrate(milliseconds: number): void {
    // iOS has none.
    navigator.vibrate?.(milliseconds);
  }

  download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
    // Some browsers add `.txt` to the name of a text file.
    const type = name.endsWith(".txt") ? "text/plain" : "application/octet-stream";
    save(new File([bytes], name, { type }));
  }

  async sharePicture(element: HTMLElement, name: string, caption: string): Promise<void> {
    const file = new File([photograph(element)], name, { type: "image/png" });
    try {
      await navigator.share({ files: [file], text: caption || undefined });
    } catch (error) {
      if (!wasClosed(error)) save(file);
    }
  }
}

/** Whether the player closed the share sheet. Any other error means that there is none to use. */
const wasClosed = (error: unknown): boolean => (error as Error).name === "AbortError";
