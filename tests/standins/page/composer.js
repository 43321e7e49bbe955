import { pause, send } from "./conversation.js";
import { EDITORS } from "./editors/index.js";
import { liveScreen, options, redraw, state, update } from "./state.js";

const SAVED_DRAFT = "stand-in-draft";

/** One screen's composer: its editor, attachments and draft. */
export function createComposer(layout, screen) {
  const isFirst = state.screens.length === 0;
  const persists = () => options.persistDrafts && !screen.chat && !screen.temporary;
  const composer = {
    delayed: isFirst && options.composerDelayMs > 0,
    editor: undefined,
    pending: undefined,
    attachments: [],
    text: () => composer.editor?.text() ?? composer.pending?.value ?? "",
    canSend: () => !screen.replying && (composer.text().trim() !== "" || composer.attachments.length > 0),
    focus() {
      if (document.activeElement !== composer.editor.element) composer.editor.focus();
    },
    submit() {
      if (!composer.editor || !composer.canSend()) return;
      const { editor, attachments } = composer;
      const text = options.escapeMarkdown && editor.markdown ? editor.markdown() : editor.text();
      send(layout, screen, text.trim(), attachments);
      editor.setText("");
      update(composer, { attachments: [] });
    },
    showInField(index) {
      composer.editor.setText(composer.text() + composer.attachments[index]);
      update(composer, { attachments: composer.attachments.toSpliced(index, 1) });
    },
    attach(host) {
      if (host) mount(host);
    },
  };

  function onChange() {
    // An editor cannot be changed from inside its own update.
    queueMicrotask(() => {
      if (!composer.editor) return;
      if (composer.text().length > layout.longestDraft) {
        composer.editor.setText(composer.text().slice(0, layout.longestDraft));
      }
      if (persists()) localStorage.setItem(SAVED_DRAFT, composer.text());
      redraw();
    });
  }

  function onPaste(event) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= (layout.longestPaste ?? Number.POSITIVE_INFINITY)) return;
    event.preventDefault();
    event.stopPropagation();
    update(composer, { attachments: [...composer.attachments, text] });
  }

  async function restoreDraft() {
    const draft = (persists() && localStorage.getItem(SAVED_DRAFT)) || (isFirst && options.draft);
    if (!draft) return;
    if (options.draftDelayMs > 0) await pause(options.draftDelayMs);
    composer.editor.setText(draft);
  }

  async function mount(host) {
    const [{ createEditor }] = await Promise.all([
      EDITORS[options.editor](),
      composer.delayed && pause(options.composerDelayMs),
    ]);
    const typedEarly = composer.text();
    const attributes = { ...layout.editorAttributes, "data-stand-in": "composer" };
    composer.editor = createEditor(host, { attributes, onChange, onEnter: composer.submit });
    layout.addDecoy?.(host);
    host.addEventListener("paste", onPaste, { capture: true });
    if (typedEarly) composer.editor.setText(typedEarly);
    else restoreDraft();
    redraw();
    if (screen === liveScreen()) composer.focus();
  }

  return composer;
}
