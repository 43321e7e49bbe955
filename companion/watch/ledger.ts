import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import * as z from "../../lib/events/zod";
import { codeOf, privateFolder, writeWhole } from "../files";
import { watchFolder } from "./picks";

const TranscriptMark = z.object({
  /** Its size and time when it was last read. */
  stamp: z.string(),
  /** Of what was last spooled. A file grows with every tool call, mostly with nothing said. */
  digest: z.optional(z.string()),
  /** For a format without times: when the file first had each prompt, by a hash of its place and text. */
  dates: z.optional(z.record(z.string(), z.number())),
});
export type TranscriptMark = z.infer<typeof TranscriptMark>;

const RepositoryMark = z.object({
  /** Of its branches' tips, the pick and the user's address, when it was last read. */
  stamp: z.string(),
  /** A hash of each commit that was taken, which a rebase does not change. */
  taken: z.array(z.string()),
});
export type RepositoryMark = z.infer<typeof RepositoryMark>;

const Marks = z.object({
  version: z.literal(1),
  transcripts: z.record(z.string(), TranscriptMark),
  repositories: z.record(z.string(), RepositoryMark),
});

/** How far each transcript and repository has been read, by its path. It holds none of their text. */
export class Ledger {
  readonly transcripts: Map<string, TranscriptMark>;
  readonly repositories: Map<string, RepositoryMark>;
  private readonly file: string;
  private saved: string;
  private wasWritten: boolean;

  /** Without a sound ledger everything is read again, and the extension knows what it has. */
  constructor(home: string, warn: (text: string) => void) {
    this.file = path.join(privateFolder(watchFolder(home)), "ledger.json");
    let marks: z.infer<typeof Marks> | undefined;
    try {
      marks = Marks.parse(JSON.parse(readFileSync(this.file, "utf8")));
    } catch (error) {
      if (codeOf(error) !== "ENOENT") warn(`${this.file} can't be read, so everything is read again.`);
    }
    this.transcripts = new Map(Object.entries(marks?.transcripts ?? {}));
    this.repositories = new Map(Object.entries(marks?.repositories ?? {}));
    this.saved = this.text();
    this.wasWritten = marks !== undefined;
  }

  private text(): string {
    const [transcripts, repositories] = [Object.fromEntries(this.transcripts), Object.fromEntries(this.repositories)];
    return JSON.stringify({ version: 1, transcripts, repositories });
  }

  /** Deleting the file is how the user asks for everything to be sent again. */
  clearIfDeleted(): void {
    if (!this.wasWritten || existsSync(this.file)) return;
    this.wasWritten = false;
    this.transcripts.clear();
    this.repositories.clear();
    this.saved = this.text();
  }

  save(): void {
    const text = this.text();
    if (text === this.saved) return;
    writeWhole(this.file, text);
    [this.saved, this.wasWritten] = [text, true];
  }
}
