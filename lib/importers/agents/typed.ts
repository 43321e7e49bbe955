/** The elements that Claude Code, Codex, Cursor and their editors put beside a prompt. */
const INJECTED = new RegExp(
  `^(?:${[
    "system[-_](?:reminder|notification)",
    "(?:local-)?command-[a-z]+",
    "bash-(?:input|stdout|stderr)",
    "ide_[a-z_]+",
    "[a-z-]+-hook",
    "(?:task|subagent|agent)[-_]notification",
    "teammate-message|user-memory-input",
    "environment_context|user_instructions|recommended_plugins|turn_aborted|user_shell_command|user_action|skill",
    "in-app-browser-context|oai-mem-citation|heartbeat",
    "timestamp|user_info|git_status|attached_files|code_selection|terminal_selection|image_files|external_links",
    "cursor_commands|additional_data|manually_attached_skills|open_and_recently_viewed_files",
  ].join("|")})$`,
);

/** What the tools write in the user's place, with no element around it. */
const NOTICES = [
  "[Request interrupted by user",
  "Caveat: The messages below were generated",
  "This session is being continued from a previous conversation",
  "Base directory for this skill:",
  "Stop hook feedback:",
  "# AGENTS.md instructions",
  "Another language model started to solve this problem",
  "Perform any necessary follow-up actions in response to",
  "Briefly inform the user about the task result",
  "Another Claude session sent a message:\n",
  "[Cross-session idle notice]",
  "Your claude.ai usage limit has reset.",
  "Read the output file to retrieve the result:",
];
/** The same, where the user's own words might begin alike and go on. */
const WHOLE_NOTICE = /^(?:Unknown (?:skill|slash command): \S+|\[Image: (?:source:|original \d)[^\]\n]*\])$/;
/** Codex puts these lines before the prompt of a scheduled task. */
const SCHEDULE = /^Automation: .*\nAutomation ID: .*\n(?:(?:Automation memory|Last run): .*\n)*/;

/** What they add after the words of a user who accepts a plan. */
const TRAILERS = [
  "\nIf you need specific details from before exiting plan mode",
  " Do NOT edit the plan file itself.",
  "\nTo-do's from the plan have already been created",
];

/** Codex's editor extension and app list open files and selections before this heading. */
const REQUEST_HEADING = /^## My request(?: for Codex)?:/m;

/** An element counts only at the start of a line or after another, so that one named in a sentence stays. */
export function withoutInjected(text: string): string {
  const opening = /(?:^|(?<=>))[ \t]{0,16}<([a-z][\w-]{0,40})(?: [^<>\n]{0,500})?>/gm;
  const unclosed = new Set<string>();
  let [kept, from] = ["", 0];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const [, name = ""] = found;
    if (!INJECTED.test(name) || unclosed.has(name)) continue;
    if (found.index > from && text[found.index - 1] === ">") continue;
    const end = text.indexOf(`</${name}>`, found.index);
    if (end < 0) unclosed.add(name);
    else {
      kept += text.slice(from, found.index);
      opening.lastIndex = from = end + name.length + 3;
    }
  }
  return (kept + text.slice(from)).trim();
}

/** The tools keep adding elements of their own. Those fill a whole block, and unlike HTML's, have two-word names. */
function isAllInjected(text: string): boolean {
  const name = /^<([a-z][\w-]{0,40})[ >]/.exec(text)?.[1] ?? "";
  return INJECTED.test(name) || (/[-_]/.test(name) && !name.startsWith("pasted") && text.endsWith(`</${name}>`));
}

/** What the person wrote, of a block of text that a tool filed under their name. */
export function typed(block: string): string {
  let text = withoutInjected(block);
  const query = /^<user_query>/m.exec(text);
  const request = text.startsWith("#") ? REQUEST_HEADING.exec(text) : null;
  if (query) {
    const end = text.lastIndexOf("</user_query>");
    text = text.slice(query.index + query[0].length, end < 0 ? undefined : end).trim();
  } else if (request) text = text.slice(request.index + request[0].length).trim();
  else if (isAllInjected(text)) return "";
  if (NOTICES.some((notice) => text.startsWith(notice)) || WHOLE_NOTICE.test(text)) return "";
  return TRAILERS.reduce((words, trailer) => words.split(trailer, 1)[0] ?? "", text.replace(SCHEDULE, "")).trim();
}
