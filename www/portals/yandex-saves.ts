// Yandex takes 100 saves in five minutes, and a player makes more moves than that. So each save goes
// to this device at once and to the cloud a little later, and the newer of the two is loaded first.
// The game loads again before its first save. It then gets the cloud's text, and merges the two.

import type { GameStorage } from "../element/types.ts";

export interface Player {
  getUniqueID(): string;
  getData(): Promise<Partial<Save>>;
  setData(data: Save, flush: boolean): Promise<void>;
}

interface Save {
  /** In milliseconds since 1970. */
  time: number;
  /** The game's text, parsed: as a string inside JSON it would take more room. */
  entries: unknown;
}

const CLOUD_INTERVAL_MS = 5000;

/** Rejects if the cloud cannot be read, so that we never overwrite a save that we have not seen. */
export async function cloudStorage(player: Player, id: string): Promise<GameStorage> {
  const key = `game-2048-yandex:${id}:${player.getUniqueID()}`;
  const [cloud, local] = [await player.getData(), readCopy(key)];
  let latest = (local.time ?? 0) > (cloud.time ?? 0) ? local : cloud;
  let [isDue, isFailing] = [false, false];

  const send = async (): Promise<void> => {
    isDue = false;
    try {
      await player.setData(latest as Save, true);
      isFailing = false;
    } catch {
      isFailing = true;
      sendSoon();
    }
  };
  const sendSoon = (): void => {
    if (!isDue) setTimeout(send, CLOUD_INTERVAL_MS);
    isDue = true;
  };
  let hasLoaded = false;

  return {
    async load() {
      const { entries } = hasLoaded ? await player.getData() : latest;
      hasLoaded = true;
      return entries ? JSON.stringify(entries) : null;
    },
    async save(text) {
      // Later than the last, even if this device's clock is behind.
      latest = { time: Math.max(Date.now(), (latest.time ?? 0) + 1), entries: JSON.parse(text) };
      sendSoon();
      try {
        localStorage.setItem(key, JSON.stringify(latest));
      } catch (error) {
        if (isFailing) throw error;
      }
    },
  };
}

function readCopy(key: string): Partial<Save> {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "{}");
  } catch {
    return {};
  }
}
