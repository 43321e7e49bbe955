import { claudeCodeSession } from "./agents/claude-code";
import { claudeCodeText } from "./agents/claude-code-text";
import { codexRollout } from "./agents/codex";
import { cursorTranscript } from "./agents/cursor";
import { cursorMarkdown } from "./agents/cursor-markdown";
import { specStory } from "./agents/specstory";
import { chatgptExport } from "./chatgpt/export";
import { claudeExport } from "./claude/export";
import { copilotExport } from "./copilot/export";
import { eventLines } from "./event-lines";
import type { Format } from "./format";
import { takeoutHtml } from "./gemini/takeout-html";
import { takeoutJson } from "./gemini/takeout-json";
import { grokExport } from "./grok";
import { note } from "./note/note";

/**
 * The first that recognises a file reads it. A transcript that its first lines give away comes first, since any other
 * format may have been pasted into it. A note can be any prose, so it comes last.
 */
export const FORMATS: Format[] = [
  specStory,
  cursorMarkdown,
  chatgptExport,
  claudeExport,
  grokExport,
  takeoutJson,
  eventLines,
  claudeCodeSession,
  codexRollout,
  cursorTranscript,
  takeoutHtml,
  copilotExport,
  claudeCodeText,
  note,
];

/** What `baton watch` takes. Any other file in a watched folder is left alone. */
export const TRANSCRIPTS: ReadonlySet<Format> = new Set([
  specStory,
  cursorMarkdown,
  claudeCodeSession,
  codexRollout,
  cursorTranscript,
  claudeCodeText,
]);

/** Formats whose files come among others that are not the user's notes: attachments, account details, tools' output. */
export const HAVE_SIDE_FILES: ReadonlySet<Format> = new Set([
  chatgptExport,
  claudeExport,
  grokExport,
  takeoutJson,
  takeoutHtml,
  claudeCodeSession,
  codexRollout,
  cursorTranscript,
]);
