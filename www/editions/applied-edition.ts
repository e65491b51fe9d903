// Applies an edition to one element. `crates/editions` checks the edition and writes its styles.

import { site } from "assets";
import type { Appearance, EditionOverrides } from "../element/appearance.ts";
import { LOOK_EVENT } from "../element/events.ts";
import { EDITION_SHEET, type Sheets } from "../element/sheets.ts";
import type { TextKey, Values } from "../element/texts.ts";
import { rejectAfter } from "../element/timeout.ts";
import type { Edition } from "../element/types.ts";
import { Faces } from "./faces.ts";
import { storageKeyOf } from "./link-saves.ts";
import { skipUnsupported } from "./palette.ts";
import { isPixelArt, Pictures } from "./pictures.ts";
import { type Checked, fromAddress, fromLink, fromObject, isSitesOwn } from "./reader.ts";
import { editionWord, reword } from "./wording.ts";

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
  /** Set if the edition came in a link: that link's code, and where its games are saved. */
  #link?: { code: string; storageKey: string };
  /** The page's original title, kept once an edition has replaced it. */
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
    const { title, goal, palette, coach } = this.#edition;
    if (name === "heading") return own || title;
    if (name === "goal") return own || goal?.toString();
    if (name === "without" && coach === false) return `${own ?? ""} coach`;
    if (name === "storage-key") return own || this.#link?.storageKey;
    // The edition's colours override the host's theme, unless that is an accessibility theme.
    if (name === "theme" && palette && (own === "classic" || own === "dark")) return "";
    const page = name === "share-url" && this.#link && (own ?? site);
    return page ? `${page}#edition=${this.#link?.code}` : undefined;
  }

  say(key: TextKey, values: Values = {}): string {
    // With an edition in use, its fault is only about what was left out of it.
    if (key === "bad-edition" && this.#checked)
      return `${editionWord(this.#appearance.texts, "left-out")} ${values.value}`;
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
      if (checked) skipUnsupported(checked);
      const skipped = checked?.skipped().map((it) => it.message) ?? [];
      for (const it of skipped) console.warn(`game-2048: left out of the edition: ${it}`);
      [fault] = skipped;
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
    this.#link =
      isLink && checked ? { code: source as string, storageKey: storageKeyOf(edition) } : undefined;
    const appearance = this.#appearance;
    appearance.fault = fault;
    // The next call tries again.
    if (fault && !checked) this.#asked = undefined;
    this.#draw();
    this.#namePage();
    appearance.show(appearance.look);
    this.#onChange();
    if (haveAllCome) return;
    for (const arrival of arrivals) arrival.then(() => isWanted() && this.#draw());
  }

  #draw(): void {
    const pictures = this.#checked?.pictures().map((it) => this.#pictures.get(it)) ?? [];
    const addresses = pictures.map((it) => it?.src ?? "");
    const pixelArt = pictures.flatMap((it) => (it && isPixelArt(it) ? it.src : []));
    const goal = Number(this.#appearance.attribute("goal")) || 2048;
    this.#sheets.set(EDITION_SHEET, this.#checked?.styles(addresses, pixelArt, goal) ?? "");
    this.#faces.show(this.#edition, goal, this.#link !== undefined);
  }

  /**
   * An edition from a link names the page. So does a site's own, which the owner may have edited or
   * uploaded ahead of the page, unless they have given the page a title of their own.
   */
  #namePage(): void {
    const page = this.#root.ownerDocument;
    const published = page.querySelector<HTMLMetaElement>("[property='og:title']")?.content;
    const isOwn = isSitesOwn(this.#root.host.getAttribute("edition") ?? "");
    const namesPage = this.#link || (isOwn && (this.#pageTitle ?? page.title) === published);
    if (namesPage) this.#pageTitle ??= page.title;
    if (this.#pageTitle === undefined) return;
    page.title = (namesPage && this.#edition.title) || this.#pageTitle;
  }
}
