// Pictures come out of the studio as their owner expects.

import { readFileSync } from "node:fs";
import { countPixels, expect, NO_MOTION, test } from "./fixtures.mjs";
import { button, field, openStudio, photograph, saved } from "./studio.mjs";

test.use(NO_MOTION);

async function setPicture(page, file) {
  await field(page, "Picture of tile 2").setInputFiles(file);
  await expect(button(page, "Remove: Picture of tile 2")).toBeVisible();
  return (await saved(page)).tiles[2].image;
}

/** A GIF of greys with no compression: it clears the table of codes before that can grow. */
function animation(side, frames) {
  const word = (number) => [number & 255, number >> 8];
  const greys = Array.from({ length: 128 * 3 }, (_, at) => Math.floor(at / 3) * 2);
  const bytes = [...Buffer.from("GIF89a"), ...word(side), ...word(side), 0xf6, 0, 0, ...greys];
  for (let frame = 0; frame < frames; frame++) {
    bytes.push(0x21, 0xf9, 4, 0, 5, 0, 0, 0, 0x2c, 0, 0, 0, 0, ...word(side), ...word(side), 0, 7);
    for (let pixel = 0; pixel < side * side; pixel += 4) {
      const levels = [0, 1, 2, 3].map((it) => ((pixel + it) ** 2 + frame * 9) % 127);
      bytes.push(5, 128, ...levels);
    }
    bytes.push(1, 129, 0);
  }
  return { name: "wave.gif", mimeType: "image/gif", buffer: Buffer.from([...bytes, 0x3b]) };
}

const framesIn = (page, address) =>
  page.evaluate(async (address) => {
    const decoder = new ImageDecoder({
      data: await (await fetch(address)).arrayBuffer(),
      type: "image/gif",
    });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  }, address);

for (const [size, side] of [
  ["small", 40],
  ["too large for an edition", 320],
]) {
  test(`an animation that is ${size} stays animated`, async ({ page, site }) => {
    await openStudio(page, site);
    const file = animation(side, 14);
    expect(file.buffer.length > 2_000_000).toBe(size !== "small");
    const image = await setPicture(page, file);
    expect(await framesIn(page, image)).toBeGreaterThanOrEqual(7);
    expect(image.length).toBeLessThan(161_000);
  });
}

test("a drawing of 16×16 is enlarged with no blur", async ({ page, site }) => {
  const preview = await openStudio(page, site);
  const base64 = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 16, height: 16 });
    const pen = canvas.getContext("2d");
    for (let x = 0; x < 16; x++) {
      pen.fillStyle = x % 2 ? "#f00" : "#00f";
      pen.fillRect(x, 0, 1, 16);
    }
    return canvas.toDataURL().split(",")[1];
  });
  await setPicture(page, {
    name: "bars.png",
    mimeType: "image/png",
    buffer: Buffer.from(base64, "base64"),
  });
  const tile = preview.board.locator("[data-val='2']");
  await expect(tile).toHaveAccessibleName("Bars");
  // Smoothing would leave hardly a pixel of pure red. The picture covers 70% of the tile.
  const red = await countPixels(page, await tile.screenshot(), 0xff0000ff);
  expect(red.matching / red.all).toBeGreaterThan(0.28);
  await expect(field(page, "Link")).toBeVisible();
});

test("where a canvas cannot write WebP, as in Safari, a photo is about as small", async ({
  page,
  site,
}) => {
  await openStudio(page, site);
  const photo = await photograph(page, "IMG_1.jpg");
  const usual = await setPicture(page, photo);
  await button(page, "Remove: Picture of tile 2").click();
  await page.evaluate(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
      return toDataURL.call(this, type === "image/webp" ? "image/png" : type, quality);
    };
  });
  expect((await setPicture(page, photo)).length / usual.length).toBeLessThan(1.5);
});

test("the owner's logo and photos replace an example's, and not each other", async ({
  page,
  site,
}) => {
  await openStudio(page, site);
  await button(page, "Bakery").click();
  await expect(field(page, "Title")).toHaveValue("Bakery");
  await field(page, "Name of tile 4").fill("Rex");
  const bakery = await saved(page);
  const photo = await photograph(page, "");
  await field(page, "Logo").setInputFiles({ ...photo, name: "logo.jpg" });
  for (const names of [["1 photo.jpg", "2 photo.jpg"], ["mog.jpg"]]) {
    await page.locator("#many input").setInputFiles(names.map((name) => ({ ...photo, name })));
    await expect(page.locator("#notice")).toContainText(`Pictures added: ${names.length}.`);
  }
  const { logo, icon, tiles } = await saved(page);
  expect([logo === bakery.logo, icon === bakery.icon]).toEqual([false, false]);
  const faces = [2, 4, 8, 16].map((it) => [
    tiles[it].image === bakery.tiles[it].image,
    tiles[it].label,
  ]);
  expect(faces).toEqual([
    [false, undefined],
    [false, "Rex"],
    [false, "Mog"],
    [true, "Pretzel"],
  ]);

  await field(page, "Icon").setInputFiles("www/editions/examples/bakery/egg.svg");
  await expect.poll(async () => (await saved(page)).icon).not.toBe(icon);
  const own = (await saved(page)).icon;
  await field(page, "Logo").setInputFiles("www/editions/examples/bakery/pie.svg");
  await expect.poll(async () => (await saved(page)).logo).not.toBe(logo);
  expect((await saved(page)).icon).toBe(own);
});

test("pictures that are dropped together fill the tiles in the order of their names", async ({
  page,
  site,
}) => {
  const preview = await openStudio(page, site);
  const dataTransfer = await page.evaluateHandle(
    (svg) => {
      const transfer = new DataTransfer();
      for (const name of ["10 apple_pie.svg", "9-bun.svg"])
        transfer.items.add(new File([svg], name, { type: "image/svg+xml" }));
      return transfer;
    },
    readFileSync("www/editions/examples/bakery/egg.svg", "utf8"),
  );
  await page.locator("h1").first().dispatchEvent("drop", { dataTransfer });
  await expect(preview.board.locator("[data-val='2']")).toHaveAccessibleName("Bun");
  await expect(preview.board.locator("[data-val='4']")).toHaveAccessibleName("Apple pie");
});
