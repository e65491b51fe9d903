// What the coach's answers take in the page. `strength.mjs` measures how good they are.

import { median, open } from "./support.mjs";

const page = await open("?seed=bench");
const { first, trip } = await page.evaluate(async () => {
  const clocked = async (work) => {
    const start = performance.now();
    await work();
    return performance.now() - start;
  };
  const first = await clocked(() => game().hint({ depth: 1 }));
  const trips = await clocked(async () => {
    for (let count = 0; count < 2000; count++) await game().hint({ depth: 1 });
  });
  // A player who follows the coach but for one move in fifty.
  for (let seed = 0; game().state.moves < 700; ) {
    if (game().state.over) game().newGame({ seed: seed++ });
    if (game().state.moves % 50 === 49) play(1);
    else game().move((await game().hint({ depth: 1 })).best);
  }
  window.until = (selector, action) =>
    clocked(async () => {
      const root = game().shadowRoot;
      const shown = new Promise((found) => {
        const observer = new MutationObserver(
          () => root.querySelector(selector) && found(observer),
        );
        observer.observe(root, { subtree: true, childList: true });
      });
      action(root);
      (await shown).disconnect();
      await new Promise(requestAnimationFrame);
    });
  return { first, trip: trips / 2000 };
});

const hints = [];
for (let round = 0; round < 30; round++) {
  await page.evaluate(async () => game().move((await game().hint({ depth: 2 })).best));
  await page.waitForTimeout(300);
  hints.push(
    await page.evaluate(() =>
      until(".arrow", (root) => root.querySelector("[data-action=hint]").click()),
    ),
  );
}
await page.close();

console.log("\nThe coach");
console.log(`The first hint(), which loads it from this machine: ${first.toFixed(0)} ms`);
console.log(`A hint() of depth 1, there and back: ${trip.toFixed(2)} ms`);
console.log(
  `From the button to its arrow: ${median(hints).toFixed(0)} ms, at worst ${Math.max(...hints).toFixed(0)}`,
);
