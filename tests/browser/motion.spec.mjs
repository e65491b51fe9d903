import { expect, test } from "./fixtures.mjs";

const START = "?seed=1&board=0,8,0,8/0,0,0,64/0,0,0,0/0,0,0,0";

/** Plays a move, or none, freezes all motion at `time`, and says what is visible where, in cells. */
function frameAt(game, direction, time) {
  return game.run(
    (element, [direction, time]) => {
      if (direction) element.move(direction);
      for (const animation of element.shadowRoot.getAnimations()) {
        if (direction && animation.playState === "paused") continue;
        animation.pause();
        animation.currentTime = time;
      }
      const middle = (node) => {
        const { x, y, width, height } = node.getBoundingClientRect();
        return [x + width / 2, y + height / 2, width];
      };
      const [first, second] = [...element.shadowRoot.querySelectorAll(".slot")].map(middle);
      const cells = (pixels) => Math.round((pixels / (second[0] - first[0])) * 20) / 20 + 0;
      return [...element.shadowRoot.querySelectorAll("[data-val]:not([data-val='0'])")]
        .filter((tile) => tile.getBoundingClientRect().width > 0)
        .map((tile) => {
          const [x, y, width] = middle(tile);
          const at = [cells(x - first[0]), cells(y - first[1])];
          return { value: Number(tile.dataset.val), at, scale: width / first[2] };
        });
    },
    [direction, time],
  );
}

const placesOf = (frame, value) =>
  frame.filter((tile) => tile.value === value).map((tile) => tile.at);

test("partners travel with their old values, then the result pops", async ({ game }) => {
  await game.open(START);
  // A slide starts with 85% of its way left, and has a quarter left at this time.
  const midway = await frameAt(game, "left", 46);
  expect(placesOf(midway, 8)).toEqual([
    [0.25, 0],
    [0.75, 0],
  ]);
  expect(placesOf(midway, 64)).toEqual([[0.75, 1]]);
  expect(placesOf(midway, 16)).toEqual([]);

  const growing = (await frameAt(game, null, 70)).find((tile) => tile.value <= 4);
  expect(growing.scale).toBeLessThan(0.9);
  const popping = await frameAt(game, null, 140);
  expect(placesOf(popping, 8)).toEqual([]);
  expect(popping.find((tile) => tile.value === 16).scale).toBeGreaterThan(1.1);
});

test("a second move in mid-slide goes on from where the tiles are", async ({ game }) => {
  await game.open(START);
  await frameAt(game, "left", 50);
  // The first frame is 15% of the way on from [0.64, 1] and [0.42, 0].
  const next = await frameAt(game, "down", 0);
  expect(placesOf(next, 64)).toEqual([[0.55, 1.15]]);
  expect(placesOf(next, 16)).toEqual([[0.35, 0.15]]);
  expect(next.filter((tile) => tile.value <= 4)).toHaveLength(1);
});

test("a motion looks the same the second time, and needs no new animation", async ({ game }) => {
  await (await game.open(START)).expectSettled();
  const first = await frameAt(game, "left", 46);
  const areUsed = await game.run(async (element) => {
    const animations = () => element.shadowRoot.getAnimations();
    const used = animations();
    for (const step of [() => element.undo(), () => element.move("left")]) {
      for (const animation of animations()) animation.finish();
      step();
    }
    for (const animation of animations()) animation.pause();
    // The `finish` events of the first use come with this frame, and must leave the halves alone.
    await new Promise(requestAnimationFrame);
    return animations().map((it) => used.includes(it));
  });
  expect(await frameAt(game, null, 46)).toEqual(first);
  expect(areUsed).toEqual(Array(6).fill(true));
});

test("the gain floats up from the score, and a refused move nudges", async ({ game }) => {
  await game.open("?seed=1&board=8,8,0/0,0,0/0,0,0");
  const moved = (direction) =>
    game.run((element, direction) => {
      element.move(direction);
      const animations = element.shadowRoot.getAnimations();
      return animations
        .map(({ effect }) => effect.target)
        .map((it) => (it.matches(".gain") ? it.textContent : it.className));
    }, direction);
  expect(await moved("up")).toEqual(["board"]);
  expect(await moved("left")).toContain("+16");
  await game.expectSettled();
});

test("with reduced motion nothing moves", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open("?seed=1&board=1024,1024,0/0,0,0/0,0,0");
  const animations = await game.run((element) => {
    element.move("up");
    element.move("left");
    return element.shadowRoot.getAnimations().length;
  });
  expect(animations).toBe(0);
  await game.expectSettled();
});
