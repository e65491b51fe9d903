// Makes attributes properties too, which is how React, Vue and Svelte set them.

/** `src/app/config.rs` says what each does. `lang` is a property of every element already. */
export const REFLECTED: string[] =
  "size rules seed board replay storage-key keys without theme muted share-url heading goal locked contest".split(
    " ",
  );

export function reflect(prototype: HTMLElement): void {
  for (const name of REFLECTED) {
    const isFlag = name === "muted" || name === "locked";
    Object.defineProperty(
      prototype,
      name.replace(/-(.)/, (_, letter: string) => letter.toUpperCase()),
      {
        configurable: true,
        get(this: HTMLElement) {
          return isFlag ? this.hasAttribute(name) : this.getAttribute(name);
        },
        set(this: HTMLElement, value: string | boolean | null | undefined | number[][]) {
          // A template's bare attribute can arrive as "", which switches a flag on.
          if ((value ?? false) === false) this.removeAttribute(name);
          else
            this.setAttribute(
              name,
              isFlag ? "" : Array.isArray(value) ? value.join("/") : `${value}`,
            );
        },
      },
    );
  }
}
