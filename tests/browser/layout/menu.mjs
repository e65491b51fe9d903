const GROUPS = {
  Learn: ["Lessons", "Puzzles", "How to play"],
  Study: ["Analysis", "Drills", "Set up a position", "Watch the coach"],
  "My games": ["History", "Statistics", "Export and import"],
};

/** For each page that is not on the menu's first page, the choice there that leads to it. */
export const GROUP_OF = Object.fromEntries(
  Object.entries(GROUPS).flatMap(([group, pages]) => pages.map((page) => [page, group])),
);
