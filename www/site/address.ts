// The page's address configures its element.

const PARAMETERS = "size rules seed board storage-key theme lang heading without".split(" ");

export function followAddress(game: HTMLElement): void {
  const query = new URLSearchParams(location.search);
  for (const name of PARAMETERS) {
    const value = query.get(name);
    if (value !== null) game.setAttribute(name, value);
  }

  // The first change, and any while a link is opening, is not the player moving on.
  let isOpening = false;
  let hasStarted = false;
  const openSharedGame = (): void => {
    const record = new URLSearchParams(location.hash.slice(1)).get("record");
    isOpening = true;
    // The same link again must open again, and only a change of the attribute does that.
    if (record === null || record === game.getAttribute("replay")) game.removeAttribute("replay");
    if (record !== null) game.setAttribute("replay", record);
    isOpening = false;
  };
  openSharedGame();
  addEventListener("hashchange", openSharedGame);

  // A reload must find the game that the player has moved on to, not the one that the link named.
  game.addEventListener("game-change", ({ detail }) => {
    const isLinksOwn = isOpening || !hasStarted;
    hasStarted = true;
    if (isLinksOwn) return;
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
