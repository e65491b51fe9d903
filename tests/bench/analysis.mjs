// How soon the analysis of a long, strong game has findings, and what a step costs meanwhile.

import { median, open } from "./support.mjs";

const LEAST_MOVES = 15_000;
const FRAME_MS = 1000 / 60;

/** Runs in the page. The coach plays until a game is long enough, and careless moves then end it. */
async function playLongGame(leastMoves) {
  for (let seed = 1; ; seed++) {
    game().newGame({ seed });
    for (let turn = 0; ; turn++) {
      const { best } = await game().hint({ depth: 3 });
      if (!best) break;
      if (turn < leastMoves) game().move(best);
      else play(1);
    }
    const { moves } = game().state;
    if (moves >= leastMoves) return { record: game().record, moves };
  }
}

/** Runs in the page. Times are in milliseconds from the click on Analyse. */
async function analyse() {
  const find = (selector) => game().shadowRoot.querySelector(selector);
  const [start, times, steps] = [performance.now(), {}, []];
  const note = (name, isReached) => {
    if (isReached) times[name] ??= performance.now() - start;
  };
  find("[data-action=analyse]").click();
  while (!times.done) {
    await new Promise(requestAnimationFrame);
    const bar = find(".headline progress");
    note("first findings", bar?.max > 100 && bar.value > 0);
    note("how it was lost", /lost|decided/.test(find(".headline")?.textContent));
    note("done", times["first findings"] && !bar);
    if (times["how it was lost"]) {
      const step = () => {
        find("[aria-label='One move back']").click();
        find(".analysis").getBoundingClientRect();
      };
      steps.push(timed(step));
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  return { times, steps };
}

const player = await open();
const { record, moves } = await player.evaluate(playLongGame, LEAST_MOVES);
await player.context().close();

const rounds = [];
for (let round = 0; round < 3; round++) {
  // A fresh page has to load the coach and its weights first.
  const page = await open();
  await page.evaluate((record) => game().load(record), record);
  await page.locator("[data-action=analyse]").waitFor();
  rounds.push(await page.evaluate(analyse));
  await page.context().close();
}

console.log(`\nThe analysis of ${moves} moves, with loading the coach from this machine`);
for (const name of Object.keys(rounds[0].times)) {
  console.log(`${name}: ${median(rounds.map(({ times }) => times[name])).toFixed(0)} ms`);
}
const steps = rounds.flatMap((round) => round.steps);
const late = steps.filter((step) => step > FRAME_MS).length;
console.log(
  `A step meanwhile, with layout: ${median(steps).toFixed(1)} ms, at worst ${Math.max(...steps).toFixed(1)}. ${late} of ${steps.length} took over a frame.`,
);
