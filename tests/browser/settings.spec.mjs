import { expect, LONE, test } from "./fixtures.mjs";

test("direction buttons appear on request, and stay after a reload", async ({ game }) => {
  await game.open(LONE);
  await expect(game.button("down")).toBeHidden();
  await game.set("Direction buttons");
  await (await game.reload()).element.getByRole("button", { name: "Down" }).click();
  expect((await game.state()).board[3][1]).toBe(64);
  await expect(game.button("down")).toBeFocused();
});

test("letter shortcuts are listed, and can be switched off", async ({ game }) => {
  await game.open(LONE);
  await game.menu("Settings", "Keys and controls");
  await expect(game.dialog).toContainText(/W A S D.*Undo.*Read out a row/);
  await game.press("Escape");
  await game.set("Letter and number shortcuts");
  await game.press("a", "j", "ArrowUp", "Numpad2", "u");
  expect(await game.moves()).toBe(2);
  await game.press("Control+z");
  expect(await game.moves()).toBe(1);
});

test("animation speed is a setting", async ({ game }) => {
  await game.open(LONE);
  for (const [pace, duration] of Object.entries({
    Slow: 200,
    Fast: 60,
    Normal: 100,
    Off: undefined,
  })) {
    await game.set(pace);
    const slide = await game.run((element) => {
      element.move("left");
      const [animation] = element.shadowRoot.querySelector("[data-val='64']").getAnimations();
      // The tile is home at its second keyframe, and rests there.
      const effect = animation?.effect;
      const arrival = effect && effect.getTiming().duration * effect.getKeyframes()[1].offset;
      element.undo();
      return arrival;
    });
    expect(slide).toBe(duration);
  }
});

test("sound and vibration are off until switched on, and silent while paused", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.felt = [];
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      felt.push("tone");
      start.call(this, when);
    };
    navigator.vibrate = () => felt.push("buzz") > 0;
  });
  const felt = () => page.evaluate(() => felt.splice(0));
  await game.open("?rules=relentless");
  await game.set();
  await game.press("ArrowLeft");
  expect(await felt()).toEqual([]);
  await game.set("Sound");
  // The tap on the switch starts the audio, which on iOS no swipe can.
  await expect.poll(felt).toEqual(["tone"]);
  await game.press("ArrowLeft");
  expect(await felt()).toEqual(["tone"]);
  await game.run((element) => element.toggleAttribute("muted"));
  await game.press("ArrowRight");
  expect(await felt()).toEqual([]);
  await game.set("Sound", "Vibration");
  await game.press("ArrowLeft");
  expect(await felt()).toEqual(["buzz"]);
  await game.run((element) => [element.pause(), element.move("up")]);
  expect(await felt()).toEqual([]);
});

test("notes that wait for the audio to start are dropped, and not played all at once", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.tones = 0;
    AudioScheduledSourceNode.prototype.start = () => tones++;
    AudioScheduledSourceNode.prototype.stop = () => {};
    const allowed = new Promise((resolve) => {
      window.allow = resolve;
    });
    Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    AudioContext.prototype.resume = () => allowed;
  });
  await page.clock.install();
  await (await game.open("?rules=relentless")).set("Sound");
  await game.press("ArrowLeft", "ArrowRight");
  await page.clock.fastForward(1000);
  await page.evaluate(() => allow());
  expect(await page.evaluate(() => tones)).toBe(0);
  await game.press("ArrowLeft");
  expect(await page.evaluate(() => tones)).toBe(1);
});

test("a gamepad's pad and stick play, and it is polled only while connected", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    Object.assign(window, { polls: 0, pads: [null] });
    navigator.getGamepads = () => ++polls && pads;
    window.hold = (button, axes = [0, 0]) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      pads[0] = { buttons, axes };
    };
    window.pollsInFrames = async (frames) => {
      const before = polls;
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
      return polls - before;
    };
  });
  await game.open(LONE);
  expect(await page.evaluate(() => pollsInFrames(5))).toBe(0);
  await page.evaluate(() => [hold(15), dispatchEvent(new Event("gamepadconnected"))]);
  await expect.poll(async () => (await game.state()).board[1][3]).toBe(64);
  expect(await page.evaluate(() => pollsInFrames(5))).toBeGreaterThan(2);
  expect(await game.moves()).toBe(1);
  await page.evaluate(() => hold(1));
  await expect.poll(() => game.moves()).toBe(0);
  await page.evaluate(() => hold(-1, [0.2, 0.9]));
  await expect.poll(async () => (await game.state()).board[3][1]).toBe(64);
  await page.evaluate(() => pads.fill(null) && pollsInFrames(2));
  expect(await page.evaluate(() => pollsInFrames(5))).toBe(0);
});
