// How the page and the service worker tell one version of the site from another.
//
// The page names a list of the site's files, and that list has a hash of its contents in its name.
// So the name is the version. It changes with the build and with the edition, and owes nothing to
// the dates of files, which a host may keep, freeze or turn back.

/** Addresses, relative to the page, each with the least number of bytes that its file must have. */
type Files = Record<string, number>;

/** The contents of `files-<hash>.json`. */
export interface FileList {
  /** A version is not used until all of these have arrived. Each has a hash in its name. */
  needed: Files;
  /** The game plays without these, so a host that lacks one does not hold up a version. */
  optional: Files;
  /** These keep their names, and the owner may edit them on the host. */
  editable: Files;
}

/** Installed service workers look for this text in later pages too, so keep its form. */
const VERSION = /game-2048 (files-[\da-f]{8}\.json)/;

/** The name of the list that this HTML names. Any page but the game's names none. */
export const versionIn = (html: string): string | undefined => VERSION.exec(html)?.[1];
