// Reads the address of a published game, as people type it.

/** A name with a dot in it or a port after it, up to the first slash. */
const HOST = /^(?:\/\/)?(?:[^\s./?#:]+(?:\.[^\s./?#:]+)+(?::\d+)?|[^\s./?#:]+:\d+)(?=[/?#]|$)/;
const PAGE_NAME = /^[^/]*\.html?(?=[?#]|$)/i;

/**
 * Returns a full address, a path on the user's own site, or nothing if the text is neither.
 * People leave out `https://`, and a frame would then look for the host among the site's folders.
 */
export function webAddress(typed: string): string | undefined {
  const bare = typed.trim().replace(/^["'“<]|["'”>]$/g, "");
  const text = bare.replace(/^(https?);?\/\//i, "$1://");
  const lacksScheme = HOST.test(text) && !PAGE_NAME.test(text);
  if (!lacksScheme && !/^https?:/i.test(text)) return /[\s\\:]/.test(text) ? undefined : text;
  try {
    return new URL(lacksScheme ? `https://${text}` : text).href;
  } catch {
    return undefined;
  }
}
