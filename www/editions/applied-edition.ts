// Applies an edition to one element. `crates/editions` checks the edition and writes its styles.

import { site } from "assets";
import type { Appearance, EditionOverrides } from "../element/appearance.ts";
import { LOOK_EVENT } from "../element/events.ts";
import { EDITION_SHEET, type Sheets } from "../element/sheets.ts";
import type { TextKey, Values } from "../element/texts.ts";
import { rejectAfter } from "../element/timeout.ts";
import type { Edition } from "../element/types.ts";
import { Faces } from "./faces.ts";
import { Pictures } from "./pictures.ts";
import { type Checked, fromAddress, fromLink, fromObject } from "./reader.ts";
import { reword } from "./wording.ts";

/** Pictures that take longer than this show their numbers until they come. */
const PICTURE_TIMEOUT_MS = 1500;

export class AppliedEdition implements EditionOverrides {
  readonly #root: ShadowRoot;
  readonly #appearance: Appearance;
  readonly #sheets: Sheets;
  readonly #onChange: () => void;
  readonly #faces: Faces;
  readonly #pictures = new Pictures();
  /** The last source, as JSON. A framework may pass an equal object again, which changes nothing. */
  #asked?: string;
  #requests = 0;
  #applying?: Promise<void>;
  #checked?: Checked;
  #edition: Edition = {};
  /** The code of the link that the edition came in. */
  #link?: string;
  /** The page's original title, kept while an edition from a link has replaced it. */
  #pageTitle?: string;

  constructor(root: ShadowRoot, appearance: Appearance, sheets: Sheets, onChange: () => void) {
    this.#root = root;
    this.#appearance = appearance;
    this.#sheets = sheets;
    this.#onChange = onChange;
    this.#faces = new Faces(root, appearance, this.#pictures);
    // The game does not redraw its texts for a language that only the edition has, so we ask it to.
    let { language } = appearance.look;
    root.host.addEventListener(LOOK_EVENT, () => {
      if (language === appearance.look.language) return;
      language = appearance.look.language;
      onChange();
    });
  }

  /** Never rejects. If the edition cannot be used, the player is told and gets the plain game. */
  async apply(source: Edition | string | null): Promise<void> {
    const isLink = this.#root.host.hasAttribute("data-edition");
    const asked = JSON.stringify(isLink ? [source] : source || null);
    if (asked !== this.#asked) {
      this.#asked = asked;
      const mine = ++this.#requests;
      this.#applying = this.#change(source, isLink, () => this.#requests === mine);
    } else {
      // The `goal` attribute may have changed.
      this.#draw();
    }
    await this.#applying;
  }

  /** The theme that its colours were chosen for. */
  get theme(): string | undefined {
    return this.#checked?.theme();
  }

  /** The value that the edition gives one of the element's attributes, if it gives one. */
  attribute(name: string): string | undefined {
    const own = this.#root.host.getAttribute(name);
    const { title, goal, palette } = this.#edition;
    if (name === "heading") return own || title;
    if (name === "goal") return own || goal?.toString();
    // An edition from a link saves apart from the visitor's own game and from other links' games.
    if (name === "storage-key" && this.#link) return own || `edition:${title?.slice(0, 40) ?? ""}`;
    // The edition's colours override the host's theme, unless that is an accessibility theme.
    if (name === "theme" && palette && (own === "classic" || own === "dark")) return "";
    const page = name === "share-url" && this.#link && (own ?? site);
    return page ? `${page}#edition=${this.#link}` : undefined;
  }

  say(key: TextKey, values: Values = {}): string {
    return reword(this.#edition, this.#appearance, key, values);
  }

  async #change(
    source: Edition | string | null,
    isLink: boolean,
    isWanted: () => boolean,
  ): Promise<void> {
    let [checked, base]: [Checked | undefined, string] = [undefined, this.#root.baseURI];
    let fault: string | undefined;
    try {
      if (isLink) checked = await fromLink(source as string);
      else if (source && typeof source === "string") [checked, base] = await fromAddress(source);
      else if (source) checked = await fromObject(source as Edition);
    } catch (error) {
      fault = (error as Error).message;
      console.error(`game-2048: the edition cannot be used: ${fault}`);
    }
    const edition: Edition = JSON.parse(checked?.json() ?? "{}");
    const arrivals = isWanted() ? this.#pictures.load(edition, base) : [];
    const haveAllCome = await Promise.race([
      Promise.all(arrivals),
      rejectAfter(PICTURE_TIMEOUT_MS),
    ]).catch(() => false);
    if (!isWanted()) return checked?.free();

    this.#checked?.free();
    [this.#checked, this.#edition] = [checked, edition];
    this.#link = isLink && checked ? (source as string) : undefined;
    const appearance = this.#appearance;
    appearance.fault = fault;
    // The next call tries again.
    if (fault) this.#asked = undefined;
    this.#draw();
    this.#namePage();
    appearance.show(appearance.look);
    this.#onChange();
    if (haveAllCome) return;
    for (const arrival of arrivals) arrival.then(() => isWanted() && this.#draw());
  }

  #draw(): void {
    const addresses = this.#checked?.pictures().map((it) => this.#pictures.get(it)?.src ?? "");
    const goal = Number(this.#appearance.attribute("goal")) || 2048;
    this.#sheets.set(EDITION_SHEET, this.#checked?.styles(addresses ?? [], goal) ?? "");
    this.#faces.show(this.#edition, goal, this.#link !== undefined);
  }

  #namePage(): void {
    const page = this.#root.ownerDocument;
    if (this.#link) this.#pageTitle ??= page.title;
    if (this.#pageTitle === undefined) return;
    page.title = (this.#link && this.#edition.title) || this.#pageTitle;
  }
}
