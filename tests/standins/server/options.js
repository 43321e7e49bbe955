/** Each layout's own editor. A site's first layout is its default. */
const LAYOUTS = {
  chatgpt: { "app-shell": "prosemirror", lightweight: "textarea", classic: "prosemirror" },
  claude: { transcript: "tiptap", classic: "tiptap" },
  gemini: { default: "quill" },
  perplexity: { workflow: "lexical", classic: "lexical" },
  deepseek: { default: "textarea" },
  grok: { labelled: "tiptap", aligned: "tiptap" },
  copilot: { default: "textarea" },
  mistral: { default: "prosemirror" },
};

const EDITORS = ["prosemirror", "tiptap", "quill", "lexical", "textarea", "broken"];

const DEFAULTS = {
  layout: undefined,
  editor: undefined,
  composerDelayMs: 0,
  draft: "",
  draftDelayMs: 0,
  persistDrafts: false,
  virtualised: false,
  provisionalMs: 400,
  title: undefined,
  streamMs: 300,
  streamPieces: 6,
  escapeMarkdown: false,
};

function expectOneOf(what, value, known) {
  if (!known.includes(value)) throw new Error(`Stand-in: unknown ${what} "${value}"; use ${known.join(", ")}`);
}

export function resolveOptions(site, chosen = {}) {
  expectOneOf("site", site, Object.keys(LAYOUTS));
  const options = { ...DEFAULTS, site, provisionalIsSet: chosen.provisionalMs !== undefined };
  for (const [name, value] of Object.entries(chosen)) {
    expectOneOf("option", name, Object.keys(DEFAULTS));
    options[name] = value ?? DEFAULTS[name];
  }
  const layouts = Object.keys(LAYOUTS[site]);
  options.layout ??= layouts[0];
  expectOneOf("layout", options.layout, layouts);
  options.editor ??= LAYOUTS[site][options.layout];
  expectOneOf("editor", options.editor, EDITORS);
  return options;
}
