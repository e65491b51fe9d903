// Web Audio's wiring for one note. `src/app/cue.rs` decides which notes there are.

const STALE_MS = 400;

export class Speaker {
  #audio?: AudioContext;

  constructor(element: Element, mounted: AbortSignal) {
    // Safari starts audio only when a finger lifts, and a swipe has made its move before that.
    element.addEventListener("pointerup", () => this.#audio?.resume(), { signal: mounted });
    mounted.addEventListener("abort", () => this.#audio?.close());
  }

  /** `delay` and `length` are in seconds. */
  async play(hertz: number, delay: number, length: number, volume: number): Promise<void> {
    try {
      this.#audio ??= new AudioContext();
      const [audio, asked] = [this.#audio, performance.now()];
      // Notes that waited long for audio to start are dropped, or they would all sound at once.
      if (audio.state !== "running") await audio.resume();
      if (performance.now() - asked > STALE_MS) return;
      const [tone, envelope] = [audio.createOscillator(), audio.createGain()];
      const start = audio.currentTime + delay;
      tone.frequency.value = hertz;
      // A sudden start or stop would click.
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
      envelope.gain.exponentialRampToValueAtTime(0.0005, start + length);
      tone.connect(envelope).connect(audio.destination);
      tone.start(start);
      tone.stop(start + length);
    } catch {
      // A device that cannot play sound is no reason to stop the game.
    }
  }
}
