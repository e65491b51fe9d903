// A challenge with a name, sent as a link or shown as a QR code.

import { readFileSync } from "node:fs";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { expect, NO_MOTION, test } from "./fixtures.mjs";

test.use(NO_MOTION);

// Left to itself, the reader would fetch its wasm from a CDN.
const wasmBinary = readFileSync(
  new URL(import.meta.resolve("zxing-wasm/reader/zxing_reader.wasm")),
);
prepareZXingModule({ overrides: { wasmBinary } });

const NAME = "<b>Zoë</b> & {count}.";

/** Reads the QR code from a screenshot, as a camera would. */
async function scan(game) {
  const png = await game.dialog.getByRole("img", { name: "QR code" }).screenshot();
  const [code] = await readBarcodes(png, { formats: ["QRCode"] });
  return code.text;
}

const nameField = (game) => game.dialog.getByRole("textbox", { name: "Your name" });

test("a name goes through a QR code as text, and the friend's comes back", async ({
  game,
  site,
  stranger,
}) => {
  const { score } = await (await game.open()).play(999);
  await game.status.getByRole("button", { name: "Challenge a friend" }).click();
  await nameField(game).pressSequentially(NAME);
  await game.choose("Show a QR code");
  const link = await scan(game);

  // The full stop is a sentence's, and not the name's own.
  const friend = await stranger(`${link.replace(site.url, "")}.`);
  await expect(friend.element.locator(".friend bdi")).toHaveText(NAME);
  await expect(friend.element.locator(".name")).toContainText(score.toLocaleString("en"));
  await friend.press("ArrowUp", "ArrowUp", "ArrowRight");
  await friend.play(999);
  await expect(friend.dialog.getByRole("group", { name: NAME })).toBeVisible();
  await nameField(friend).fill("Bo");
  await friend.choose("Show a QR code");

  await game.open((await scan(friend)).replace(site.url, ""));
  await expect(game.dialog.getByRole("group", { name: "Bo" })).toBeVisible();
  await expect(game.dialog.locator(".primary")).toHaveText(["New game"]);
  await game.press("Escape");
  await game.menu("Share");
  await expect(nameField(game)).toHaveValue(NAME);
  await game.press("Escape", "Escape");
  await game.menu("History");
  await expect(game.dialog).toContainText("(Bo)");
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 2 });

  test("the longest QR code can be read", async ({ game }) => {
    await (await game.open("?size=6")).play(1600);
    await game.menu("Share", "Show a QR code");
    expect((await scan(game)).length).toBeGreaterThan(600);
  });
});

test("before the first move, one tap sends an invitation", async ({
  game,
  page,
  site,
  stranger,
}) => {
  await (await game.open()).menu("Share");
  await expect(game.dialog.locator(".primary:visible")).toHaveText(["Challenge a friend"]);
  await nameField(game).fill("Ana");
  await page.evaluate(() => {
    navigator.share = async (sent) => {
      window.sent = sent;
    };
  });
  await game.choose("Challenge a friend");
  const { url, text } = await page.evaluate(() => window.sent);
  expect(text).toBe("Let’s play 2048 with the same tiles.");
  const friend = await stranger(url.replace(site.url, ""));
  await expect(friend.element.locator(".tip")).toContainText("Ana invites you to play the same");
  expect((await friend.state()).board).toEqual((await game.state()).board);
});
