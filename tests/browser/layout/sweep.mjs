// Runs in the page: measures states in many frames and languages, with no round trip for each.

import { boardShare, faults, fixedPlaces } from "./faults.mjs";
import { FIRST_SCREEN, find, resize, STATES, speak } from "./states.mjs";

/** Where the fixed parts of the first screen were in the first state measured, by frame, language
 * and the shape of the board. */
const places = new Map();

function faultsOfFirstScreen(game, where) {
  const found = faults(game);
  const placed = fixedPlaces(game);
  const key = `${where}, ${game.state.columns / game.state.rows}`;
  if (!places.has(key)) places.set(key, placed);
  if (places.get(key) !== placed) found.push("something has shifted");
  const mayShrink = /over|notice/.test(find(game, ".game").dataset.topic);
  if (boardShare(game) < (mayShrink ? 0.54 : 0.999)) found.push("the board has shrunk");
  return found;
}

/** `wordings` are other texts for the state's notice or reason, by language. Returns all that is wrong. */
export async function sweep({ states, frames, languages, wordings }) {
  const report = { measured: 0, faults: [] };
  for (const name of states) {
    const game = await STATES[name]();
    // Autoplay would move between two measurements.
    game.pause();
    const isFirstScreen = name in FIRST_SCREEN;
    for (const language of languages) {
      await speak(game, language);
      for (const frame of frames) {
        for (const hasButtons of isFirstScreen ? [false, true] : [false]) {
          const where = `${language}, ${frame.join("×")}${hasButtons ? ", buttons" : ""}`;
          // This loop is innermost because a new size restyles every element, and a new text none.
          for (const wording of wordings?.[language] ?? [undefined]) {
            if (wording) find(game, ".card span, .caption span + span").textContent = wording;
            await resize(game, frame, hasButtons);
            const found = isFirstScreen ? faultsOfFirstScreen(game, where) : faults(game);
            report.faults.push(...found.map((fault) => `${name}, ${where}: ${fault}`));
            report.measured++;
          }
        }
      }
    }
  }
  return report;
}
