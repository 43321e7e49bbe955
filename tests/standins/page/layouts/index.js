import { options } from "../state.js";
import { chatgptAppShell } from "./chatgpt-app-shell.js";
import { chatgptClassic } from "./chatgpt-classic.js";
import { chatgptLightweight } from "./chatgpt-lightweight.js";
import { claudeClassic } from "./claude-classic.js";
import { claudeTranscript } from "./claude-transcript.js";
import { gemini } from "./gemini.js";

const LAYOUTS = {
  chatgpt: { "app-shell": chatgptAppShell, lightweight: chatgptLightweight, classic: chatgptClassic },
  claude: { transcript: claudeTranscript, classic: claudeClassic },
  gemini: { default: gemini },
};

export const layout = LAYOUTS[options.site][options.layout];
