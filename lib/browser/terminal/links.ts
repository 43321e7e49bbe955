import type { Link } from "./entry";
import type { Reading } from "./reading";

/** Each one costs a read of the store or the disk. */
const MOST_LOOKUPS = 2000;
const LONGEST_PATH = 1024;
const WORD = /[a-z][\w+.-]{0,20}:\/\/\S*|[^\s"'`<>()[\]{},;:|*=、。「」（）]+/gi;
/** The part of `ls -l` before the name. */
const DETAILS = /^[-dl][-rwx]{9}\s.*?(?:\d\d:\d\d|\s\d{4}(?=\s(?!\w{3} +\d)))\s/;
const BRANCH = /^(?:[│|\s]\s{3})*(?:[├└]──|[|`]--) /;
const BRANCH_WIDTH = 4;

/** The real path of what is at an absolute path, if anything is. */
export type Locate = (path: string) => Promise<string | undefined>;

interface Span {
  start: number;
  text: string;
}

const joined = (base: string, path: string): string => (path.startsWith("/") ? path : `${base}/${path}`);

/** A line's name may have spaces: all of the line, what `ls -l` ends with, or what is before the colon of `grep`. */
function nameIn(line: string, isListing: boolean): Span {
  const start = isListing ? (DETAILS.exec(line)?.[0].length ?? 0) : 0;
  return { start, text: line.slice(start).split(/:| -> /, 1)[0] ?? "" };
}

/** The paths in an output that lead somewhere. A word of prose is none, though a folder has its name. */
export async function findLinks(output: string, reading: Reading, locate: Locate): Promise<Link[]> {
  const { base, isListing = false, isTree } = reading;
  const found = new Map<string, string | undefined>();
  const links: Link[] = [];
  let names = base && reading.names && joined(base, reading.names);
  let lineStart = 0;

  async function link({ start, text }: Span, folder: string | undefined): Promise<boolean> {
    const from = text.startsWith("/") ? "" : /\/./.test(text) ? base : folder;
    if (from === undefined || !/[^./]/.test(text) || text.length > LONGEST_PATH) return false;
    const wanted = joined(from, text);
    if (!found.has(wanted) && found.size < MOST_LOOKUPS) found.set(wanted, await locate(wanted));
    const path = found.get(wanted);
    if (path) links.push({ start: lineStart + start, end: lineStart + start + text.length, path });
    return path !== undefined;
  }

  const trail: string[] = [];
  async function readBranch(line: string): Promise<void> {
    const start = BRANCH.exec(line)?.[0].length ?? 0;
    const text = line.slice(start).split(" -> ", 1)[0] ?? "";
    const depth = start / BRANCH_WIDTH;
    const folder = depth ? trail[depth - 1] : base;
    if (folder === undefined) return;
    trail[depth] = joined(folder, text);
    // With `-i` every name is at the margin, so only the first line is known to start from the shell's folder.
    if (depth || !lineStart || text.includes("/")) await link({ start, text }, folder);
  }

  async function readLine(line: string): Promise<void> {
    const name = nameIn(line, isListing);
    const isHeading = isListing && line === `${name.text}:`;
    if (isHeading) names = base && joined(base, name.text);
    const isWhole = isListing || name.text === line || /[./]/.test(name.text);
    // `ls FILE` prints what it was given.
    const folder = isHeading || (isListing && name.text === reading.names && /\../.test(name.text)) ? base : names;
    const from = isWhole && (await link(name, folder)) ? name.start + name.text.length : name.start;
    for (const { 0: word, index } of line.slice(from).matchAll(WORD)) {
      const text = word.replace(/(?<![.!?])[.!?]+$/, "");
      // What follows a path that begins the line is the file's own text, or the target of a link.
      const isSure = text.startsWith("/") || (from === name.start && (isListing || /[./]/.test(text)));
      if (isSure && !text.includes("//")) await link({ start: from + index, text }, names);
    }
  }

  for (const line of output.split("\n")) {
    await (isTree ? readBranch(line) : readLine(line));
    lineStart += line.length + 1;
  }
  return links;
}
