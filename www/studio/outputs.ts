// The link, the snippet and the downloads.

import { save } from "../element/files.ts";
import { change, draft, onChange } from "./draft.ts";
import { all, attempt, find, notify } from "./page.ts";
import { checked, download } from "./program.ts";

const SITE = new URL("..", location.href).href;

let template: Uint8Array | undefined;

/** Portals take only these letters in a name. */
function stem(): string {
  const letters = (draft.title ?? "").normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  return (
    letters
      .replace(/[^a-z\d]+/g, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 40) || "2048"
  );
}

function handOver(name: string, contents: BlobPart): void {
  save(new File([contents], name));
  notify(`${name} is in your downloads.`);
}

async function publish(output: string): Promise<void> {
  const isPortal = output !== "site" && output !== "single";
  if (output === "gamedistribution" && !draft.gamedistribution) {
    find("[name=gamedistribution]").focus();
    throw new Error(
      "First enter the game id that GameDistribution gave you. Without it no ad earns anything.",
    );
  }
  // The id is fixed at the first download, so that a later change of title keeps players' saves.
  if (isPortal && !draft.id)
    change((it) => Object.assign(it, { id: `${stem()}-${Date.now().toString(36)}` }));
  notify("Packing your game…", true);
  template ??= new Uint8Array(await (await download(STUDIO_TEMPLATE)).arrayBuffer());
  const bytes = checked(draft, (it) => it.publish(template as Uint8Array, output));
  handOver(output === "single" ? `${stem()}.html` : `${stem()}-${output}.zip`, bytes as BlobPart);
}

/** People leave out the scheme, and a frame would then look for the address on their own site. */
function typedAddress(): string {
  const text = find<HTMLInputElement>("#address").value.trim();
  const isHost = /^[\w-]+(\.[\w-]+)+(\/|$)/.test(text) && !/^[^/]*\.html?$/.test(text);
  return isHost ? `https://${text}` : text;
}

function showTexts(): void {
  checked(draft, (edition) => {
    const [whole, typed] = [edition.link(SITE), typedAddress()];
    const link = whole ?? checked({ ...draft, logo: "" }, (it) => it.link(SITE));
    find("#no-logo").hidden = Boolean(whole);
    [find("#has-link").hidden, find("#no-link").hidden] = [!link, Boolean(link)];
    find<HTMLInputElement>("#link").value = link ?? "";
    find<HTMLAnchorElement>("#try-link").href = link ?? SITE;
    find<HTMLInputElement>("#snippet").value = edition.snippet(typed || whole || `${stem()}.html`);
    const fallback = whole
      ? "the snippet shows the link above"
      : `the snippet needs ${stem()}.html beside your page`;
    find("#snippet-note").textContent = /[\s\\]|^file:/.test(typed)
      ? "That is not a web address. Open your game online, and copy the address from the browser’s bar."
      : `Paste this into your page’s HTML.${typed ? "" : ` With no address, ${fallback}.`}`;
  });
}

async function copy(name: string): Promise<void> {
  const field = find<HTMLInputElement>(`#${name}`);
  try {
    await navigator.clipboard.writeText(field.value);
    notify(`The ${name} is copied.`);
  } catch {
    field.select();
    notify(`The ${name} is selected: copy it from there.`);
  }
}

export function setUpOutputs(): void {
  onChange(showTexts);
  find("#address").oninput = showTexts;
  for (const button of all("[data-copy]"))
    button.onclick = () => copy(button.dataset.copy as string);
  for (const button of all("[data-output]")) {
    button.onclick = () => attempt(() => publish(button.dataset.output as string));
  }
  find("#save").onclick = () => {
    // Indenting could take the file over the size limit, and then it would not open again.
    const [indented, plain] = [JSON.stringify(draft, null, 2), JSON.stringify(draft)];
    handOver(`${stem()}.json`, plain.length < 1_900_000 ? indented : plain);
  };
}
