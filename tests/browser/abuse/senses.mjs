// What the random player sees of a page, and checks there.

/** Runs in each page, once: sending it all with every step would take longer than the step. */
export function equip() {
  // Storage refuses writes while `isFull` is set.
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    if (!window.isFull) return put.call(this, row);
    throw new DOMException("full", "QuotaExceededError");
  };

  const game = () => document.querySelector("game-2048");
  const part = (selector) => game().shadowRoot.querySelector(selector);
  const middleOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };

  /** The count and the latest scores on the Statistics screen, if that is open. */
  function shownStatistics(root) {
    const [games, chart] = [".figures dd", ".chart"].map((it) => root.querySelector(it));
    return [games?.textContent, chart?.ariaLabel.replaceAll(",", "").split("; ") ?? []];
  }

  window.shownStatistics = () => shownStatistics(game().shadowRoot);

  let known = {};
  /** What a reload would find: a second element opens a copy of all that is saved. */
  async function saved() {
    const copy = JSON.stringify({ "game-2048:format": "2", ...(await storedRows()) });
    if (copy !== known.copy) {
      const reader = Object.assign(document.createElement("game-2048"), { hidden: true });
      reader.storage = { load: async () => copy, save: async () => {} };
      const shelter = document.createElement("div");
      shelter.attachShadow({ mode: "closed" }).append(reader);
      document.body.append(shelter);
      await reader.ready;
      const { record, state, shadowRoot } = reader;
      shadowRoot.querySelector("[data-action=menu]").click();
      for (const page of ["group-games", "statistics"]) {
        shadowRoot.querySelector(`[data-to=${page}]`).click();
      }
      const statistics = shownStatistics(shadowRoot);
      known = { copy, game: [record, state.moves, state.kind], state, statistics };
      shelter.remove();
    }
    return known;
  }

  /** Notes the game on the board in `ledger`, which has the score of each game that counts. */
  function note(ledger) {
    const { kind, seed, size, rules, moves, score, over } = game().state;
    const games = ledger[`${size} ${rules}`] ?? {};
    if (["own", "daily", "challenge"].includes(kind) && (moves > 0 || `#${seed}` in games)) {
      // A game's ending counts until play passes that score.
      const ending = Math.max(games[`#${seed}`]?.ending ?? 0, over ? score : 0);
      ledger[`${size} ${rules}`] = { ...games, [`#${seed}`]: { score, ending } };
    }
  }

  /** The chart shows each score only while there are at most 50. */
  window.recount = (ledger, { size, rules }, [count, scores]) => {
    const games = Object.values(ledger[`${size} ${rules}`] ?? {});
    const results = games.map(({ score, ending }) => String(Math.max(score, ending)));
    const listed = (scores) => (games.length > 50 ? [] : scores.toSorted());
    return [
      [count, listed(scores)],
      [String(games.length), listed(results)],
    ];
  };

  /** Whatever is wrong between screen, state, saved record and statistics. */
  window.inspect = async (ledger) => {
    let faults = await compare(ledger);
    // A write reaches storage and the other tab a moment after the move.
    for (let tries = 0; faults.length > 0 && tries < 40; tries++) {
      await new Promise((later) => realTimeout(later, 25));
      faults = await compare(ledger);
    }
    return { faults, ledger, state: game().state };
  };

  async function compare(ledger) {
    const { board, score, best, moves, over, kind } = game().state;
    const tiles = [...part("[part=board]").querySelectorAll(".tile")];
    const pairs = {
      tiles: [tiles.map((tile) => tile.dataset.val), board],
      numbers: [tiles.map((tile) => tile.textContent || 0), board],
      score: [part("[part=score]").textContent, score.toLocaleString("en")],
      best: [part("[part=best]").textContent, best.toLocaleString("en")],
      // A new notice comes before the summary.
      over: [part("[data-topic=notice]") ? over : part("[data-topic=over]") !== null, over],
      crashed: [part("[data-failed]") !== null, false],
    };
    if (kind !== "own") pairs.wayHome = [part(".banner button").checkVisibility(), true];
    note(ledger);
    if (!window.isFull) {
      const found = await saved();
      if (kind !== "watching") pairs.saved = [[game().record, moves, kind], found.game];
      pairs.statistics = recount(ledger, found.state, found.statistics);
    }
    return Object.entries(pairs).filter(([, [one, other]]) => `${one}` !== `${other}`);
  }

  window.middleOfBoard = () => middleOf(part("[part=board]"));

  /** The middle of one of the controls in view, chosen by `pick` from 0 to 1. */
  window.someControl = (pick) => {
    const controls = (part("dialog[open]") ?? game().shadowRoot).querySelectorAll(
      "button,[type=radio],[type=checkbox],[type=range]",
    );
    const shown = [...controls].filter((control) => control.checkVisibility() && !control.disabled);
    const control = shown[Math.floor(pick * shown.length)];
    control.scrollIntoView({ block: "nearest" });
    return middleOf(control);
  };
}
