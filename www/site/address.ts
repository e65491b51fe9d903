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
    game.removeAttribute("replay");
    changes = 0;
    if (record !== null) game.setAttribute("replay", record);
  };
  openSharedGame();
  addEventListener("hashchange", openSharedGame);

  // A reload must find the game that the player has moved on to, not the one that the link named.
  game.addEventListener("game-change", ({ detail }) => {
    if (++changes === 1) return;
    const address = new URL(location.href);
    if (address.hash.includes("record=")) address.hash = "";
    for (const name of ["size", "rules"] as const) {
      // Beside a seed or a board these two name the link's save, and must stay.
      if (query.has(name) && !query.has("seed") && !query.has("board")) {
        address.searchParams.set(name, String(detail[name]));
      }
    }
    if (address.href !== location.href) history.replaceState(null, "", address);
  });
}
