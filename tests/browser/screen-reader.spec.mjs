import { COMPASS, expect, test } from "./fixtures.mjs";

const START = "?seed=1&board=8,8,0/0,64,0/2,2,4";

/** Everything here is read from Chromium's own accessibility tree, and nothing from the DOM. */
async function reader(page) {
  const devtools = await page.context().newCDPSession(page);
  return async () => {
    const { nodes } = await devtools.send("Accessibility.getFullAXTree");
    const byId = new Map(nodes.map((node) => [node.nodeId, node]));
    const below = (node) => node.childIds.flatMap((id) => (byId.has(id) ? [byId.get(id)] : []));
    const inside = (node, role) =>
      below(node).flatMap((child) => (child.role?.value === role ? [child] : inside(child, role)));
    const text = (node) =>
      inside(node, "StaticText")
        .map((it) => it.name.value)
        .join("");
    const has = (node, name) => node.properties?.find((it) => it.name === name)?.value.value;
    const [grid] = inside(nodes[0], "grid");
    const focus = nodes.findLast((node) => has(node, "focused"));
    return {
      label: grid?.name.value,
      rows:
        grid &&
        inside(grid, "row").map((row) => inside(row, "gridcell").map((it) => it.name.value)),
      numbers: grid && inside(grid, "StaticText").length,
      said: text(nodes.find((node) => has(node, "live") && node.role.value === "paragraph")),
      status: text(inside(nodes[0], "status")[0]),
      focus: `${focus.role.value} ${focus.name.value}`,
    };
  };
}

test("in mid-merge the tree holds exactly the cells, and the move is told once", async ({
  game,
  page,
}) => {
  await game.open(START);
  const read = await reader(page);
  await game.set("Slow");
  await game.press("ArrowLeft");
  const { label, rows, numbers, said } = await read();
  const [, tile, row, column] = said.match(
    /^Made 16, 4\. New ([24]) at row (\d), column (\d)\.\s*$/,
  );
  const expected = [
    ["16", "empty", "empty"],
    ["64", "empty", "empty"],
    ["4", "4", "empty"],
  ];
  expected[row - 1][column - 1] = tile;
  expect({ label, rows, numbers }).toEqual({ label: "Board", rows: expected, numbers: 5 });
});

test("a repeated message is a new text each time", async ({ game, page }) => {
  await game.open("?board=2,0,0/0,0,0/0,0,0");
  const read = await reader(page);
  const heard = [];
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft"]) {
    await game.press(key);
    heard.push((await read()).said);
  }
  expect(heard.map((text) => text.trim())).toEqual(Array(3).fill("Nothing moved."));
  expect([heard[0] === heard[1], heard[1] === heard[2]]).toEqual([false, false]);
});

test("keys read a row, a column, the board and the score without moving", async ({
  game,
  page,
}) => {
  await game.open(START);
  const read = await reader(page);
  for (const [key, text] of Object.entries({
    Digit2: "Row 2: empty, 64, empty.",
    "Shift+Digit1": "Column 1: 8, empty, 2.",
    b: "Row 1: 8, 8, empty. Row 2: empty, 64, empty. Row 3: 2, 2, 4.",
    i: "Score 0. Best 0.",
    Digit4: "",
  })) {
    await game.press(key);
    expect((await read()).said.trim()).toBe(text);
  }
  expect(await game.moves()).toBe(0);
});

test("a whole game is played by keyboard, from the accessibility tree alone", async ({
  game,
  page,
}) => {
  await game.open("?size=3&seed=blind");
  const read = await reader(page);
  const sum = ({ rows }) => rows.flat().reduce((total, name) => total + (Number(name) || 0), 0);
  await game.press("Tab");
  let now = await read();
  expect(now.focus).toBe("grid Board");
  for (let press = 0; !now.status.includes("Game over"); press++) {
    const before = now;
    await game.press(COMPASS[press % 4]);
    now = await read();
    const [, tile, row, column] = now.said.match(/New (\d) at row (\d), column (\d)/) ?? [];
    if (tile) {
      expect([now.rows[row - 1][column - 1], sum(now)]).toEqual([tile, sum(before) + Number(tile)]);
    } else {
      expect([now.said.trim(), now.rows]).toEqual(["Nothing moved.", before.rows]);
    }
  }
  expect(now.rows.flat()).not.toContain("empty");
  await game.press("Tab");
  expect((await read()).focus).toBe("button My game");
  await game.press("Tab");
  expect((await read()).focus).toBe("button Play again");
  await game.press("Enter");
  now = await read();
  expect([now.status, now.rows.flat().filter(Number).length]).toEqual(["", 2]);
});

test("the dialog works by keyboard, with visible focus that it gives back", async ({ game }) => {
  await game.open();
  await game.press("Tab");
  await expect(game.board).toHaveCSS("outline-style", "solid");
  await game.press("Tab", "Tab", "Tab", "Tab", "Tab", "Tab", "Enter");
  await expect(game.dialog.getByRole("heading", { name: "Menu" })).toBeFocused();
  await expect(game.dialog.locator(".link").first()).toBeAttached();
  await game.press("Tab", "Tab", "Tab", "Tab", "Tab", "Space");
  await expect(game.dialog.getByRole("heading", { name: "Size and rules" })).toBeFocused();
  await game.press("Tab", "Tab", "Tab", "ArrowRight");
  await expect(game.dialog.getByRole("radio", { name: "3×3" })).toHaveCSS("outline-style", "solid");
  expect((await game.state()).size).toBe(3);
  await game.press("Escape");
  await expect(game.button("menu")).toBeFocused();
  await expect(game.button("menu")).toHaveCSS("outline-style", "solid");
});
