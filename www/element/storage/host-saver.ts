// Hands texts to a host's `save`, one at a time, so that an older text does not land after a newer.

import { rejectAfter } from "../timeout.ts";

const SAVE_TIMEOUT_MS = 5000;
/** Moves within this time share one save. */
const SAVE_DELAY_MS = 300;

export interface Source {
  /** Runs before each save that can wait. */
  prepare(): Promise<void>;
  /** Gives nothing while the text must not be saved. `noteChange` is called again when it may be. */
  text(): string | undefined;
  save(text: string): Promise<void>;
  onFailingChange(): void;
}

export class HostSaver {
  isFailing = false;
  /** While this is set nothing is sent again, because another element may now own the host's text. */
  isElementGone = false;
  readonly #source: Source;
  // Each change makes a new version of the text. These are the latest that exists, that was handed
  // to the host, that the host has confirmed, and that was handed over a second time.
  #version = 0;
  #sent = 0;
  #confirmed = 0;
  #retried = 0;
  #isWaiting = false;
  #timer?: number;

  constructor(source: Source) {
    this.#source = source;
  }

  noteChange(): void {
    this.#version++;
    this.#timer ??= setTimeout(
      () => this.#source.prepare().then(() => this.#save()),
      SAVE_DELAY_MS,
    );
  }

  /** Saves at once, because the page or the element is going away. */
  flush(): void {
    if (this.isFailing) this.#sendAgain();
    this.#save();
  }

  async #save(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const version = this.#version;
    if (this.#isWaiting || this.#sent === version) return;
    const text = this.#source.text();
    if (text === undefined) return;
    [this.#isWaiting, this.#sent] = [true, version];
    const timer = new AbortController();
    const hanging = rejectAfter(SAVE_TIMEOUT_MS, timer.signal).catch(() => "hangs");
    const outcome = await Promise.race([this.#send(text, version), hanging]);
    timer.abort();
    this.#setFailing(this.#confirmed < version);
    // A save that hangs is tried again at once. After that, the next move tries.
    if (outcome === "hangs" && this.isFailing && this.#retried !== version) {
      this.#retried = version;
      this.#sendAgain();
    }
    this.#isWaiting = false;
    this.#save();
  }

  /** This may finish long after `#save` has stopped waiting for it. */
  async #send(text: string, version: number): Promise<void> {
    try {
      await this.#source.save(text);
    } catch {
      return;
    }
    const hasOverwrittenNewer = version < this.#confirmed;
    this.#confirmed = version;
    if (hasOverwrittenNewer) this.#sendAgain();
    if (version === this.#version) this.#setFailing(false);
    this.#save();
  }

  #sendAgain(): void {
    if (!this.isElementGone) this.#sent = 0;
  }

  #setFailing(isFailing: boolean): void {
    if (isFailing === this.isFailing) return;
    this.isFailing = isFailing;
    this.#source.onFailingChange();
  }
}
