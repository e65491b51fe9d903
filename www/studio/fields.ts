// The fields for the title, the goal, the switches and the tiles.

import { change, changeTile, onChange, tileValues, work } from "./draft.ts";
import { attempt, copyOf, fill, find } from "./page.ts";
import { setUpTilePicture } from "./pictures.ts";
import { say } from "./texts.ts";
import { onTyping } from "./typing.ts";

type Field = HTMLInputElement;

const GOALS = Array.from({ length: 14 }, (_, step) => 16 << step);

function setUpRow(value: number): HTMLElement {
  const [row, tile] = [find("li", copyOf("#row")), String(value)];
  find("b", row).textContent = tile;
  setUpTilePicture(find(".slot", row), value);
  for (const face of ["text", "label"] as const) {
    const field = find<Field>(`[data-face=${face}]`, row);
    field.setAttribute("aria-label", say(`tile-${face}`, { tile }));
    onTyping(field, (text, options) => changeTile(value, { [face]: text }, options));
    onChange(() => {
      // A picture covers the tile's text, which shows again when the picture is removed.
      field.disabled = face === "text" && Boolean(work.draft.tiles?.[value]?.image);
      field.placeholder = say(field.disabled ? "covered-hint" : `${face}-hint`);
      fill(field, work.draft.tiles?.[value]?.[face]);
    });
  }
  const colour = find("[type=color]", row);
  colour.setAttribute("aria-label", say("tile-colour", { tile }));
  colour.dataset.colour = `--tile-${value}-background`;
  // A tile past the goal is still in the game, so one that has been filled in stays on show.
  onChange(() =>
    row.toggleAttribute("hidden", !tileValues().includes(value) && !work.draft.tiles?.[value]),
  );
  return row;
}

function setUpGoal(): void {
  const select = find<HTMLSelectElement>("[name=goal]");
  for (const value of GOALS) {
    const tile = String(value);
    select.add(new Option(say("goal-choice", { tile, number: Math.log2(value) }), tile));
  }
  select.onchange = () =>
    attempt(() => change((it) => Object.assign(it, { goal: Number(select.value) })));
  onChange(() => fill(select, String(work.draft.goal ?? 2048)));
}

/** A checkbox for a field of the edition that is on unless it has the value `off`. */
function setUpSwitch(name: "numbers" | "coach", off: string | boolean): void {
  const box = find<Field>(`[name=${name}]`);
  box.onchange = () =>
    attempt(() => change((it) => Object.assign(it, { [name]: box.checked ? undefined : off })));
  onChange(() => {
    box.checked = work.draft[name] !== off;
  });
}

export function setUpFields(): void {
  for (const name of ["title", "id", "gamedistribution"] as const) {
    const field = find<Field>(`[name=${name}]`);
    onTyping(field, (text, options) =>
      change((it) => Object.assign(it, { [name]: text }), options),
    );
    onChange(() => fill(field, work.draft[name]));
  }
  setUpGoal();
  setUpSwitch("numbers", "none");
  setUpSwitch("coach", false);
  find("#ladder").append(...[2, 4, 8, ...GOALS].map(setUpRow));
}
