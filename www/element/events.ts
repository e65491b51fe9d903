// The element's internal events, for this project's own pages and portal builds.

/** The dialog has opened or closed. Its `detail` says whether it is open. Rust sends it. */
export const DIALOG_EVENT = "game-2048-dialog";
/** The theme or the language has been set. Its `detail` is a `Shown`. */
export const LOOK_EVENT = "game-2048-look";
/** The player has pressed Update, which the attribute `data-update` offers. Rust sends it. */
export const UPDATE_EVENT = "game-2048-update";

/** A tile is being painted into a picture. Its `detail` is a `Painting`. */
export const PAINT_EVENT = "game-2048-paint";

export interface Painting {
  context: CanvasRenderingContext2D;
  box: DOMRect;
}

export interface Shown {
  language: string;
  /** The frame's colour. Asking for it costs a style calculation. */
  background(): string;
}

declare global {
  interface GlobalEventHandlersEventMap {
    [DIALOG_EVENT]: CustomEvent<boolean>;
    [LOOK_EVENT]: CustomEvent<Shown>;
  }
}
