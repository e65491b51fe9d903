// `<game-2048>` in the templates of React, Vue and Svelte. Each part does nothing where its framework
// is not installed. Their own interfaces are declared again, empty, since they cannot be imported.

import type { Game2048Element, State } from "./game-2048.js";

type Reflected =
  | "size"
  | "rules"
  | "seed"
  | "board"
  | "replay"
  | "storageKey"
  | "keys"
  | "without"
  | "theme"
  | "shareUrl"
  | "heading"
  | "goal"
  | "muted"
  | "locked"
  | "contest"
  | "edition"
  | "storage";

type Props = Partial<Pick<Game2048Element, Reflected>> & {
  "storage-key"?: string;
  "share-url"?: string;
};

type Happening = "start" | "move" | "win" | "over" | "change";
type Handlers<Name extends string> = { [Key in Name]?: (event: CustomEvent<State>) => void };

declare module "react" {
  interface HTMLAttributes<T> {}
  interface ClassAttributes<T> {}

  namespace JSX {
    interface IntrinsicElements {
      "game-2048": ClassAttributes<Game2048Element> &
        HTMLAttributes<Game2048Element> &
        Props &
        Handlers<`ongame-${Happening}`>;
    }
  }
}

declare module "vue" {
  interface GlobalComponents {
    "game-2048": new () => Game2048Element & {
      $props: Props &
        Partial<Pick<HTMLElement, "id" | "lang" | "hidden">> &
        Handlers<`onGame${Capitalize<Happening>}`> & { class?: unknown; style?: unknown };
    };
  }
}

declare module "svelte/elements" {
  interface HTMLAttributes<T extends EventTarget> {}

  interface SvelteHTMLElements {
    "game-2048": HTMLAttributes<Game2048Element> &
      Props &
      Handlers<`${"on" | "on:"}game-${Happening}`>;
  }
}
