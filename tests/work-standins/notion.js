/** A small editable page in Notion's markup. */

export const idOf = (number) => `0000000a-0000-4000-8000-${String(number).padStart(12, "0")}`;

export const addressOf = (id, start = "https://app.notion.com/p/") => start + id.replaceAll("-", "");

const leaf = (html, tag = "div") =>
  `<${tag} contenteditable="true" data-content-editable-leaf="true" placeholder="Write something">${html}</${tag}>`;
const fixed = (html, className = "") => `<div class="${className}" contenteditable="false">${html}</div>`;
const value = (html) => `<div data-testid="property-value" role="button">${html}</div>`;
const each = (list, write) => list.map(write).join("");

/** A block of any type around any markup. Its id is `idOf(number)`. */
export const shell = (number, type, html, className = "") =>
  `<div class="notion-selectable notion-${type}-block ${className}" data-block-id="${idOf(number)}">${html}</div>`;

export const block = (number, type, html, ...children) => shell(number, type, leaf(html) + children.join(""));

export const text = (number, html) => block(number, "text", html);

export const toDo = (number, html, isChecked = false) =>
  shell(
    number,
    "to_do",
    fixed(`<input type="checkbox" aria-label="${html}" ${isChecked ? "checked" : ""}>`, "notion-list-item-box-left") +
      leaf(html),
  );

export const code = (number, language, source) =>
  shell(number, "code", fixed(`<div role="button">${language}</div><div role="button">Copy</div>`) + leaf(source));

export const table = (number, rows) =>
  shell(
    number,
    "table",
    `<table>${each(rows, (cells) => `<tr>${each(cells, (cell) => `<td>${leaf(cell)}</td>`)}</tr>`)}</table>`,
  );

/** Each row is its number, its title and its values. Only a table view shows `columns`. */
export function database(number, view, name, columns, rows) {
  const cell = (html, index) =>
    `<div class="notion-table-view-cell" data-col-index="${index}">${value(index ? html : `<span style="font-weight: 500">${html}</span>`)}</div>`;
  const row = ([id, title, ...values]) =>
    shell(
      id,
      "page",
      view === "table" ? each([title, ...values], cell) : leaf(title) + each(values, value),
      "notion-collection-item",
    );
  const names = each(columns, (column) => `<div class="notion-table-view-header-cell">${column}</div>`);
  const header = view === "table" ? `<div class="notion-table-view-header-row">${names}</div>` : "";
  const body = shell(number, "collection_view", `${header}${each(rows, row)}<div role="button">New page</div>`);
  return shell(number, "collection_view", leaf(name) + fixed(body, `notion-${view}-view`));
}

/** What the main pane or a peek holds. */
export function pane({ id, title, blocks = [], properties = {} }) {
  const own = (html) => `<div class="notion-selectable notion-page-block" data-block-id="${id}">${html}</div>`;
  const property = ([name, html]) =>
    `<div role="row"><div role="cell">${name}</div><div role="cell">${own(value(html))}</div></div>`;
  return `<div contenteditable="true" data-content-editable-root="true">
    ${fixed("Add cover", "notion-page-controls")}
    ${own(leaf(title, "h1"))}
    ${fixed(`<div role="table">${each(Object.entries(properties), property)}</div>`)}
    ${fixed(own(leaf("A comment.")), "notion-page-view-discussion")}
    <div class="notion-page-content">${blocks.join("")}</div>
  </div>`;
}

/** Runs in the page. Like Notion, it splits blocks and pastes by itself, with no input event. */
function editor() {
  const caretLeaf = () => {
    const { anchorNode } = getSelection();
    return (anchorNode.closest ? anchorNode : anchorNode.parentElement).closest("[data-content-editable-leaf]");
  };
  function addBlock(words) {
    const from = caretLeaf();
    const made = document.createElement("div");
    made.className = "notion-selectable notion-text-block";
    made.dataset.blockId = crypto.randomUUID();
    made.appendChild(from.cloneNode()).textContent = words;
    from.closest("[data-block-id]").after(made);
    return made.firstChild;
  }
  addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || !caretLeaf()) return;
    event.preventDefault();
    const tail = getSelection().getRangeAt(0).cloneRange();
    tail.setEnd(caretLeaf(), caretLeaf().childNodes.length);
    getSelection().collapse(addBlock(tail.extractContents().textContent), 0);
  });
  addEventListener("paste", (event) => {
    event.preventDefault();
    for (const line of event.clipboardData.getData("text/plain").split(/\n+/)) {
      const made = addBlock(line);
      getSelection().collapse(made, made.childNodes.length);
    }
  });
}

/** The whole document, for a page of `{ id, title, blocks, properties }`. */
const notionPage = (page) => `<!doctype html><meta charset="utf-8"><title>${page.title}</title>
  <style>[data-content-editable-leaf] { min-height: 1.5em; white-space: pre-wrap }</style>
  <nav class="notion-sidebar">${block(999, "page", "A page in the sidebar")}</nav>
  <div class="notion-topbar">Share</div>
  <main class="notion-frame">${pane(page)}</main>
  <div class="notion-peek-renderer"></div>
  <script>(${editor})()</script>`;

/** Opens a page in a new tab, as though Notion had served it at `url`. */
export async function openNotion(context, page, url = addressOf(page.id)) {
  const tab = await context.newPage();
  await tab.route(url, (route) => route.fulfill({ contentType: "text/html", body: notionPage(page) }));
  await tab.goto(url);
  return tab;
}

export const leafOf = (tab, number) =>
  tab.locator(`[data-block-id="${idOf(number)}"] [data-content-editable-leaf]`).first();

export async function caretAtEnd(leaf) {
  await leaf.click();
  await leaf.page().keyboard.press("End");
}
