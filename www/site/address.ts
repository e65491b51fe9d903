// The page's address configures its element.

const PARAMETERS = "size rules seed board storage-key theme lang heading without".split(" ");

export function followAddress(game: HTMLElement): void {
  const query = new URLSearchParams(location.search);
  for (const name of PARAMETERS) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }

  /** Changes since the link was opened. The first is the shared game arriving. */
  let changes = 0;
  const openSharedGame = (): void => {
    const record = new URLSearchParams(location.hash.slice(1)).get("record");
    if (record === null) return;
    game.removeAttribute("replay");
    changes = 0;
    game.setAttribute("replay", record);
  };
  openSharedGame();
  addEventListener("hashchange", openSharedGame);

  // Once the player has moved on from the shared game, a reload must not bring it back.
  game.addEventListener("game-change", () => {
    if (++changes > 1 && location.hash.includes("record=")) {
      history.replaceState(null, "", location.href.split("#")[0]);
    }
  });
}
