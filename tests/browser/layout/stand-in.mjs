// Runs in the page: a contest's server that says the longest things that the layout has to hold. It
// deals no tiles, so a move waits for ever.

const NAMES = ["The Marketing Team of the Fourth Floor", "赤", "فريق", "Team Red"];
const BOARD = "2,4,8/0,16384,64/0,0,2";

const row = (name, index) => ({
  rank: index + 1,
  name,
  score: 9 ** (6 - index),
  top: 16384,
  entry: name,
});

function standing({ closed = false, used = 1, isPlaying, phase }) {
  const rules = { size: 3, rules: "classic", attempts: 3, minutes: 90, signed: false, closed };
  // A race takes 2,000 players at most.
  const players = phase ? 2000 : 123456;
  const near = [row(NAMES[0], 0), { ...row("Blue", 3), rank: players }, row(NAMES[0], 1)];
  const msLeft = phase === "countdown" ? 3000 : 5_400_000;
  const totals = NAMES.map((name, index) => ({ rank: index + 1, name, points: 99, you: !index }));
  const room = { code: "123456", goal: 2048, round: 2, msLeft, friendly: true, joined: 4 };
  const hasAttempt = used && phase !== "countdown" && phase !== "lobby";
  return {
    contest: { ...rules, title: "The Spring Cup of the Fourth Floor", ends: "2999-12-31T12:00Z" },
    race: phase && { ...room, phase, waiting: NAMES, totals },
    join: "http://192.168.178.120:2048/join",
    players,
    top: NAMES.map(row),
    you: {
      name: used ? "Blue" : null,
      joined: used > 0,
      removed: false,
      used,
      attempt: hasAttempt
        ? {
            id: "Blue",
            score: 729,
            playing: Boolean(isPlaying),
            removed: false,
            msLeft: isPlaying ? msLeft : null,
          }
        : null,
      place: {
        rank: players,
        score: 729,
        entry: "Blue",
        offset: 99,
        near: near.map((it) => ({ ...it, board: phase && BOARD })),
      },
    },
  };
}

export function standIn(options) {
  window.realFetch ??= fetch.bind(window);
  window.fetch = async (url, init) =>
    /api\/contests/.test(url) ? Response.json({ code: "123456789012" }) : realFetch(url, init);
  window.WebSocket = class extends EventTarget {
    static OPEN = 1;
    readyState = 1;

    constructor() {
      super();
      setTimeout(() => this.dispatchEvent(new Event("open")));
    }

    send(text) {
      const { move, end } = JSON.parse(text);
      if (move) return;
      if (end) options.isPlaying = false;
      const game = {
        attempt: "Blue",
        began: 1,
        playing: Boolean(options.isPlaying),
        record: options.record,
      };
      for (const message of [{ token: "1" }, { game }, { standing: standing(options) }]) {
        setTimeout(() =>
          this.dispatchEvent(new MessageEvent("message", { data: JSON.stringify(message) })),
        );
      }
    }

    close() {}
  };
}
