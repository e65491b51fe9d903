import { ask, type Request } from "../coach/coach.ts";

/** The browser's slow calls, for one screen or companion. `src/dom/screens/outside.rs` binds this class. */
export class Platform {
  readonly site: string;
  /** The element on which answers arrive as events. */
  readonly answers: HTMLElement;
  autoplay?: (speed: number) => void;
  readonly #signal: AbortSignal;
  #timer?: number;
  #frame = 0;
  #question?: AbortController;

  constructor(answers: HTMLElement, signal: AbortSignal, site: string) {
    this.site = site;
    this.answers = answers;
    this.#signal = signal;
    signal.addEventListener("abort", () => {
      clearTimeout(this.#timer);
      cancelAnimationFrame(this.#frame);
      this.withdraw();
    });
  }

  async share(text: string): Promise<void> {
    try {
      return await navigator.share(/^https?:\S+$/.test(text) ? { url: text } : { text });
    } catch (error) {
      // The player closed the share sheet. Any other error means that there is none to use.
      if ((error as Error).name === "AbortError") return;
    }
    try {
      await navigator.clipboard.writeText(text);
      this.#answer("report", "copied");
    } catch {
      const fields = this.answers.querySelectorAll<HTMLInputElement>("[readonly]");
      [...fields].find((field) => field.value === text)?.select();
      this.#answer("report", "refused");
    }
  }

  download(name: string, text: string): void {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
    link.download = name;
    link.click();
    // Safari reads the blob only after the player has agreed to the download.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  read(file: File): void {
    // Unlike `file.text()`, this follows a UTF-16 byte-order mark, as Notepad can write.
    const reader = new FileReader();
    reader.onload = () => this.#answer("read", reader.result as string);
    reader.onerror = () => this.#answer("report", "unreadable");
    reader.readAsText(file);
  }

  tick(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#answer("tick"), milliseconds);
  }

  frame(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => this.#answer("frame"));
  }

  async ask(request: Request, patient: boolean): Promise<void> {
    this.withdraw();
    if (this.#signal.aborted) return;
    this.#question = new AbortController();
    const { signal } = this.#question;
    try {
      const answer = await ask(request, patient, signal, (it) => this.#answer("download", it));
      if (!signal.aborted) this.#answer("answer", answer);
    } catch (error) {
      if (signal.aborted) return;
      console.error(error);
      this.#answer("unanswered");
    }
  }

  withdraw(): void {
    this.#question?.abort();
  }

  #answer(type: string, detail?: unknown): void {
    if (!this.#signal.aborted) this.answers.dispatchEvent(new CustomEvent(type, { detail }));
  }
}
