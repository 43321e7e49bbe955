/** Runs in the page before Baton does: an element that the page has defined can look into its own shadow root. */
export function defineOurElements() {
  globalThis.internals = [];
  class Spy extends HTMLElement {
    constructor() {
      super();
      internals.push(this.attachInternals());
    }
  }
  for (const name of ["baton-chip", "baton-title"]) customElements.define(name, class extends Spy {});
}

/** Every way known to us for a page to learn a word in the chip. Gives the names of those that worked. */
export async function pry(word) {
  const host = document.querySelector("baton-chip");
  const seek = (text) => {
    getSelection().removeAllRanges();
    return find(text, false, false, true);
  };
  const ways = {
    shadowRoot: host.shadowRoot,
    internals: internals.some((one) => one.shadowRoot),
    markup:
      document.body.getHTML({ serializableShadowRoots: true }).includes(word) ||
      document.body.textContent.includes(word),
    find: seek(word),
    selection: document.execCommand("selectAll") && String(getSelection()).includes(word),
  };
  // An inherited style makes the text editable, and an edit then puts the page's own markup inside.
  host.style.webkitUserModify = "read-write";
  ways.editing = (seek("Continue") || seek("Added")) && document.execCommand("insertHTML", false, "<b>in</b>");
  // A font is fetched only for the letters that are drawn with it.
  const face = new FontFace("spy", "local(none)", { unicodeRange: "U+41-7A" });
  document.fonts.add(face);
  host.style.cssText = "--sans: spy; font-family: spy";
  await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  ways.font = face.status !== "unloaded";
  host.style.cssText = "";
  document.fonts.delete(face);
  return Object.keys(ways).filter((name) => ways[name]);
}

/** Gets into the chip as Firefox lets a page, and gathers in `roots` every root that the user's pointer then gives away. */
export function enterChip() {
  getSelection().removeAllRanges();
  for (const word of ["Continue", "Added"]) if (find(word, true, false, true)) break;
  globalThis.roots = new Set([getSelection().anchorNode.getRootNode()]);
  const note = ({ originalTarget, explicitOriginalTarget, rangeParent, clientX, clientY }) => {
    const caret = document.caretPositionFromPoint(clientX, clientY, { shadowRoots: [...roots] })?.offsetNode;
    for (const node of [originalTarget, explicitOriginalTarget, rangeParent, caret])
      if (node?.getRootNode() instanceof ShadowRoot) roots.add(node.getRootNode());
  };
  addEventListener("mousemove", note, true);
  const titles = [...[...roots][0].querySelectorAll("baton-title")];
  for (const title of titles) title.style.cssText = "pointer-events: auto !important; user-select: text !important";
  return titles.map((title) => title.getBoundingClientRect().toJSON());
}

/** After `enterChip`: takes each button out of its root and presses it. Gives all that could be read. */
export function ransackChip() {
  const read = [...roots].map((root) => root.innerHTML);
  for (const button of [...roots][0].querySelectorAll("button")) document.body.appendChild(button).click();
  return read.join();
}
