// The link, the snippet and the downloads.

import { save } from "../element/files.ts";
import { webAddress } from "./address.ts";
import { changeAddress, onChange, work } from "./draft.ts";
import { all, attempt, fill, find, notify } from "./page.ts";
import { type Checked, checked, download } from "./program.ts";
import { say } from "./texts.ts";
import { onTyping } from "./typing.ts";

const SITE = new URL("..", location.href).href;

let template: Uint8Array | undefined;

/** Portals take only these letters in a name. */
function stem(): string {
  const letters = (work.draft.title ?? "").normalize("NFD").toLowerCase().replace(/\p{M}/gu, "");
  return (
    letters
      .replace(/[^a-z\d]+/g, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 40) || "2048"
  );
}

function handOver(name: string, contents: BlobPart): void {
  save(new File([contents], name));
  notify(say("downloaded", { file: name }));
}

async function publish(output: string): Promise<void> {
  if (output === "gamedistribution" && !work.draft.gamedistribution) {
    find("[name=gamedistribution]").focus();
    throw new Error(say("no-gamedistribution"));
  }
  notify(say("packing"), true);
  template ??= new Uint8Array(await (await download(STUDIO_TEMPLATE)).arrayBuffer());
  const now = Date.now() / 1000;
  const bytes = checked(work.draft, (it) => it.publish(template as Uint8Array, output, now));
  handOver(output === "single" ? `${stem()}.html` : `${stem()}-${output}.zip`, bytes as BlobPart);
}

/** Shows the link, and returns it if it holds the whole edition. */
function showLink(edition: Checked): string | undefined {
  const whole = edition.link(SITE);
  const link = whole ?? checked({ ...work.draft, logo: "" }, (it) => it.link(SITE));
  find("#no-logo").hidden = Boolean(whole);
  [find("#has-link").hidden, find("#no-link").hidden] = [!link, Boolean(link)];
  find<HTMLInputElement>("#link").value = link ?? "";
  find<HTMLAnchorElement>("#try-link").href = link ?? SITE;
  return whole;
}

/** Without an address, the snippet shows `link`, or else the one-file game. */
function showSnippet(edition: Checked, link?: string): void {
  const [address, file] = [webAddress(work.address), `${stem()}.html`];
  fill(find<HTMLInputElement>("#address"), work.address);
  find<HTMLInputElement>("#snippet").value = edition.snippet(address || link || file);
  const notes = [say(address === undefined ? "bad-address" : "paste-snippet")];
  if (!address) notes.push(say(link ? "snippet-has-link" : "snippet-needs-file", { file }));
  find("#snippet-note").textContent = notes.join(" ");
}

async function copy(name: string): Promise<void> {
  const field = find<HTMLInputElement>(`#${name}`);
  try {
    await navigator.clipboard.writeText(field.value);
    notify(say("copied"));
  } catch {
    field.select();
    notify(say("selected"));
  }
}

/** A double click would download a file twice. */
function onSingleClick(button: HTMLElement, act: () => unknown): void {
  button.onclick = ({ detail }) => detail > 1 || attempt(act);
}

export function setUpOutputs(): void {
  onChange(() => checked(work.draft, (edition) => showSnippet(edition, showLink(edition))));
  onTyping(find("#address"), changeAddress);
  for (const button of all("[data-copy]"))
    button.onclick = () => copy(button.dataset.copy as string);
  for (const button of all("[data-output]")) {
    onSingleClick(button, () => publish(button.dataset.output as string));
  }
  onSingleClick(find("#save"), () => {
    // Indenting could take the file over the size limit, and then it would not open again.
    const [indented, plain] = [JSON.stringify(work.draft, null, 2), JSON.stringify(work.draft)];
    handOver(`${stem()}.json`, plain.length < 1_900_000 ? indented : plain);
  });
}
