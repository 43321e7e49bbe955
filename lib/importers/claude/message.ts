import * as z from "../../events/zod";
import { attachmentLabel } from "../attachments";
import type { CauseKind } from "../causes";

const Words = z.nullish(z.string());
const Files = z.nullish(z.array(z.object({ file_name: Words, extracted_content: Words })));

export const Message = z.object({
  uuid: z.string().check(z.minLength(1, "fieldEmpty" satisfies CauseKind)),
  sender: z.string(),
  parent_message_uuid: Words,
  created_at: Words,
  text: Words,
  content: z.nullish(z.array(z.object({ type: Words, text: z.catch(Words, undefined) }))),
  /** Pastes, and files whose text the site took out. */
  attachments: Files,
  files: Files,
  files_v2: Files,
});
export type Message = z.infer<typeof Message>;

/** Stands for a tool step or for thinking, in exports and for clients that can't show them. */
const PLACEHOLDER =
  /(?:```\n)?(?:This block is not supported|Viewing artifacts created via the Analysis Tool)[^\n]{0,100} (?:device yet|on mobile)\.(?:\n```)?/g;
/** In 2024 these were inline. A reply that was stopped leaves the last one open. */
const INLINE_BLOCKS = /(?<!`)<(antArtifact|antThinking)\b[\s\S]*?(?:<\/\1>|$)/g;
const PASTE_NAME = /^paste(?:-\d+)?\.txt$/;

function replyText(block: string): string {
  const pieces = block.replace(INLINE_BLOCKS, "\0").replace(PLACEHOLDER, "\0").split("\0");
  return pieces
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join("\n\n");
}

function labels({ attachments, files, files_v2 }: Message): string[] {
  const named = new Set(attachments?.map((file) => file.file_name));
  const others = (files?.length ? files : (files_v2 ?? [])).filter((file) => !named.has(file.file_name));
  return [...(attachments ?? []), ...others].map(({ file_name: name, extracted_content: text }) =>
    attachmentLabel((name && !PASTE_NAME.test(name) ? name : text) || name || "file"),
  );
}

/** What the chat shows of a message: nothing of thinking, tools, artifacts, or what the site added to a prompt. */
export function visibleText(message: Message): string {
  const { sender, content, text } = message;
  // `text` flattens every block, so it counts only in exports too old to have `content`.
  const blocks = content?.length
    ? content.flatMap((block) => (block.type === "text" || block.type === "voice_note" ? (block.text ?? []) : []))
    : [text ?? ""];
  const parts =
    sender === "human"
      ? [...blocks.map((block) => block.trim()), ...labels(message)]
      : sender === "assistant"
        ? blocks.map(replyText)
        : [];
  return parts.filter(Boolean).join("\n\n");
}
