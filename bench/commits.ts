// How often a commit clears a blocker that it removes, and one that it doesn't: npm run bench:commits
import { readFileSync } from "node:fs";
import { db } from "../lib/store/database";
import type { Statement } from "../lib/store/statements";
import { importFile } from "../lib/threads/import/import-file";
import { settle } from "../lib/threads/pipeline";
import { installWebLocks } from "./web-locks";

type Story = { clears: boolean } & Record<
  "source" | "repo" | "goal" | "decision" | "blocker" | "prompt" | "reply" | "commit" | "file",
  string
>;

const START = Date.parse("2026-03-02T09:00:00Z");

async function add(source: string, container: string, minute: number, texts: string[]): Promise<void> {
  const lines = texts.map((text, index) => {
    const at = new Date(START + (minute + index) * 60_000).toISOString();
    const [kind, actor] = [source === "git" ? "commit" : "message", index % 2 ? "assistant" : "user"];
    return JSON.stringify({ id: `${minute + index}`, at, source, kind, actor, container, text });
  });
  await importFile(new File([lines.join("\n")], "story.jsonl"));
  await settle();
}

const isOfChat = ({ evidence }: Statement): boolean => evidence[0]?.source === "chatgpt";
const isBlocked = async (): Promise<boolean> =>
  (await db.states.toArray()).some(({ lists }) => lists.blocked.some(isOfChat));

installWebLocks();
const tally = { stories: 0, filed: 0, removed: 0, rightlyCleared: 0, left: 0, wronglyCleared: 0 };
for (const line of readFileSync("bench/cases/commits.jsonl", "utf8").trimEnd().split("\n")) {
  const story: Story = JSON.parse(line);
  await db.delete({ disableAutoOpen: false });
  await add("chatgpt", "chat", 0, [story.goal, "OK.", story.decision, "OK.", story.blocker, "OK."]);
  tally.stories++;
  if (!(await isBlocked())) continue;
  await add(story.source, "session", 18, [story.prompt, story.reply]);
  await add("git", `acme/${story.repo}@0123abc`, 35, [`${story.commit}\n\n\`${story.file}\``]);
  tally.filed++;
  tally[story.clears ? "removed" : "left"]++;
  if (!(await isBlocked())) tally[story.clears ? "rightlyCleared" : "wronglyCleared"]++;
}
console.log(tally);
