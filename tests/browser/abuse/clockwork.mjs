// Takes chance and timing out of a page, so that a random player's run can be played again.

import { readdirSync, readFileSync } from "node:fs";

/** The coach searches until its clock says stop. This one ticks each time that it is read. */
export function freezeCoach(site) {
  const name = readdirSync(site.folder).find((file) => file.startsWith("worker-"));
  const clock = "let ticks = 0; performance.now = () => (ticks += 25);";
  site.pages[name] = clock + readFileSync(`${site.folder}/${name}`, "utf8");
}

/** Runs in each page. Time stands, no timer fires and the coach is silent, except in `advance`. */
export function clockwork(start) {
  if (location.protocol !== "http:") return;
  let [now, dice] = JSON.parse(sessionStorage.clockwork ?? `[${start}, 1]`);
  Math.random = () => {
    dice = (Math.imul(dice, 22695477) + 1) >>> 0;
    return dice / 2 ** 32;
  };
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(() => Math.random() * 256));
    return bytes;
  };
  window.Date = class extends Date {
    constructor(...given) {
      super(...(given.length ? given : [now]));
    }
    static now = () => now;
  };

  window.realTimeout = setTimeout.bind(window);
  const timers = new Map();
  let lastTimer = 0;
  window.setTimeout = (fire, milliseconds = 0) => {
    // The game's own are short. The others are patience with a slow network or host.
    if (milliseconds <= 2500) timers.set(++lastTimer, { fire, due: now + milliseconds });
    return milliseconds <= 2500 ? lastTimer : 0;
  };
  window.clearTimeout = (timer) => timers.delete(timer);

  const questions = new Map();
  let isWarm = false;
  window.Worker = class extends Worker {
    postMessage(order) {
      if (!isWarm) return super.postMessage(order);
      if ("withdrawn" in order) return questions.delete(order.withdrawn);
      questions.set(order.tag, () => {
        super.postMessage(order);
        return new Promise((heard) => this.addEventListener("message", heard, { once: true }));
      });
    }
  };

  /** Every promise that can be settled now has been by the next task. */
  const nextTask = () => scheduler.yield();

  window.advance = async (time, seed) => {
    [now, dice] = [time, seed];
    sessionStorage.clockwork = JSON.stringify([now, dice]);
    for (const [timer, { fire, due }] of [...timers]) {
      if (due <= now && timers.delete(timer)) fire();
    }
    await nextTask();
    for (const [tag, ask] of [...questions]) {
      if (questions.delete(tag)) await ask();
    }
  };

  /** Waits for all that the page would otherwise fetch in its own time. */
  window.warmUp = async () => {
    if (isWarm) return;
    const shelter = document.createElement("div");
    const root = shelter.attachShadow({ mode: "closed" });
    root.innerHTML = '<game-2048 hidden without="saving"></game-2048>';
    document.body.append(shelter);
    await root.firstChild.ready;
    await root.firstChild.hint({ depth: 1 });
    shelter.remove();
    isWarm = true;
  };
}
