import type { GameStorage } from "../element/types.ts";
import { settings } from "../site/standalone/branded.ts";
import { playOn } from "./portal.ts";
import type { Session } from "./session.ts";

interface Settings {
  muteAudio: boolean;
}

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    environment: string;
    user: { systemInfo?: { locale?: string } };
    data: Pick<Storage, "getItem" | "setItem">;
    ad: {
      requestAd(
        kind: "midgame",
        on: Record<`ad${"Started" | "Finished" | "Error"}`, () => void>,
      ): unknown;
    };
    game: Record<`${"loading" | "gameplay"}${"Start" | "Stop"}` | "happytime", () => void> & {
      settings: Settings;
      addSettingsChangeListener(listener: (settings: Settings) => void): void;
    };
  };
};

/** Unset if the publisher has not switched the data module on: the browser holds the saves then. */
function accountStorage(): GameStorage | undefined {
  const { data } = CrazyGames.SDK;
  const key = `game-2048:${settings.id}`;
  try {
    data.getItem(key);
  } catch (error) {
    if (`${(error as { code?: string })?.code} ${error}`.includes("dataModuleDisabled")) return;
  }
  return { load: async () => data.getItem(key), save: async (text) => data.setItem(key, text) };
}

async function connect(): Promise<Session> {
  const { SDK } = CrazyGames;
  await SDK.init();
  if (SDK.environment === "disabled") throw new Error("the SDK is disabled on this site");
  SDK.game.loadingStart();
  return {
    language: SDK.user.systemInfo?.locale,
    storage: accountStorage(),
    loaded: () => SDK.game.loadingStop(),
    setPlaying: (isPlaying) => (isPlaying ? SDK.game.gameplayStart() : SDK.game.gameplayStop()),
    won: () => SDK.game.happytime(),
    adBreak: (adStarted) =>
      new Promise<void>((adFinished, adError) => {
        Promise.resolve(SDK.ad.requestAd("midgame", { adStarted, adFinished, adError })).catch(
          adError,
        );
      }),
    onMute(listener) {
      listener(SDK.game.settings.muteAudio);
      SDK.game.addSettingsChangeListener(({ muteAudio }) => listener(muteAudio));
    },
  };
}

playOn({ script: "https://sdk.crazygames.com/crazygames-sdk-v3.js", connect });
