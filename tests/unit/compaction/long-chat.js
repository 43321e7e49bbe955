import { db } from "@/lib/store/database";
import { intake } from "@/lib/store/intake/intake";
import { conversationOf, findContainer } from "@/lib/store/log";
import { coveredCount } from "@/lib/threads/compaction/boundary";
import { settle } from "@/lib/threads/pipeline";
import { readPacket } from "@/lib/vfs/read-packet";
import { readSummary } from "@/lib/vfs/read-summary";
import { exported, NOW } from "../../support/log";

/** Prompts and replies on one subject, about 650 characters a pair. */
export const filler = (count, from = 0) =>
  Array.from({ length: count }, (_, index) =>
    index % 2
      ? `The tide table export has ${from + index} rows. ${"The tide table export reads station data. ".repeat(13)}`.trim()
      : `How does the tide table export treat station ${from + index}?`,
  );

export async function see(observation) {
  await intake([observation], NOW);
  await settle();
  return view();
}

export const say = (messages) => see(exported(messages));

/** The chat's branch in view, how much of it is covered, its summary, and the largest packet of its last message. */
export async function view() {
  const container = await findContainer("chatgpt", "chat");
  const branch = (await conversationOf(container)).branch();
  const covered = coveredCount(branch, await db.boundaries.get(container.key));
  const { thread } = await db.placements.get(branch.at(-1).key);
  const [summary, packet] = [await readSummary(container.key), await readPacket(thread, "large")];
  return { key: container.key, branch, covered, cutOff: branch[covered - 1], thread, summary, packet };
}

/** The lines under one heading of a summary. */
export const section = (summary, heading) => summary.split(`\n## ${heading}\n`)[1]?.split("\n\n")[0] ?? "";

/** A packet's quoted lines, without their marks. */
export const exactWords = (packet) =>
  packet
    .split("\n")
    .filter((line) => line.startsWith(">"))
    .map((line) => line.slice(2))
    .join("\n");
