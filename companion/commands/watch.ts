import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { isCalendarDate } from "../../lib/importers/times";
import { INTERRUPTED } from "../../lib/shell/options";
import { messageOf } from "../../lib/text/error-message";
import { repositoryAt } from "../git";
import { batonHome, STOP_SIGNALS } from "../system";
import { type Pick, readPicks, writePicks } from "../watch/picks";
import { hasTurn, takeTurn } from "../watch/turn";
import { type News, Watcher } from "../watch/watcher";
import { type Linked, linkOptions } from "./linked";
import { counted, EXIT, misuse, printError, printJson, printOut } from "./output";

const ROUND_MS = 2000;
/** A repository's older commits are seldom of work that is still going on. */
const COMMIT_DAYS = 30;

const NOTHING_PICKED = `Name what to follow. It is remembered, and nothing else is ever read.
  baton watch ~/.claude/projects    Claude Code
  baton watch ~/.codex/sessions     Codex
  baton watch ~/.cursor/projects    Cursor
  baton watch --repo FOLDER         your own commits there`;

interface Options extends Linked {
  repo?: string[];
  remove?: string[];
  since?: string;
  list?: boolean;
  once?: boolean;
}

function timeOf(date: string): number {
  const at = /^\d{4}-\d\d-\d\d$/.test(date) && isCalendarDate(date) && Date.parse(`${date}T00:00`);
  if (typeof at !== "number") throw misuse(`--since takes a date such as 2026-03-02, not '${date}'.`);
  return at;
}

function existing(folder: string): string {
  if (!existsSync(folder)) throw misuse(`There is no folder ${folder}.`);
  return realpathSync(folder);
}

async function rootOf(folder: string): Promise<string> {
  const inside = existing(folder);
  try {
    return (await repositoryAt(inside)).root;
  } catch (error) {
    throw misuse(`${folder}: ${messageOf(error)}`);
  }
}

async function changedPicks(
  before: Pick[],
  folders: string[],
  { repo = [], remove = [], since }: Options,
): Promise<Pick[]> {
  let picks = before;
  for (const given of remove) {
    const names = [path.resolve(given), ...(existsSync(given) ? [realpathSync(given)] : [])];
    if (!picks.some((pick) => names.includes(pick.path)))
      throw misuse(`${given} is not followed. See: baton watch --list`);
    picks = picks.filter((pick) => !names.includes(pick.path));
  }
  const from = since === undefined ? undefined : timeOf(since);
  if (from !== undefined && !folders.length && !repo.length)
    throw misuse("--since needs a folder or --repo to apply to.");
  const add = (kind: Pick["kind"], folder: string, usual: number): void => {
    const old = picks.find((pick) => pick.kind === kind && pick.path === folder);
    picks = [...picks.filter((pick) => pick !== old), { kind, path: folder, since: from ?? old?.since ?? usual }];
  };
  for (const folder of folders) add("transcripts", existing(folder), 0);
  for (const folder of repo) add("repository", await rootOf(folder), Date.now() - COMMIT_DAYS * 86_400_000);
  return picks;
}

function list(picks: readonly Pick[], isJson = false): void {
  for (const { kind, path: folder, since } of picks)
    if (isJson) printJson({ kind, path: folder, since: since ? new Date(since).toISOString() : null });
    else printOut(`${kind.padEnd(12)}${folder}\n`);
}

function tell(news: News): void {
  if (news.event === "fault") printError(`baton: ${news.message}\n`);
  else if (news.event === "spooled")
    printError(`baton: Keeping what is found until it can be stored. ${news.message}\n`);
  else if (news.added) printOut(`${new Date().toTimeString().slice(0, 8)} ${counted(news.added, "event")} added\n`);
}

/** Ends after one round for `--once`, and otherwise when another watcher has taken the turn. */
async function follow(home: string, options: Options, signal: AbortSignal): Promise<void> {
  const watcher = new Watcher({ ...linkOptions(options), home, signal }, options.json ? printJson : tell);
  if (options.once) {
    const { obstacle, isComplete } = await watcher.round({ untilSorted: true });
    process.exitCode = obstacle ? EXIT[obstacle.fault] : isComplete ? 0 : EXIT.failed;
    return;
  }
  while (hasTurn(home)) {
    await watcher.round();
    await delay(ROUND_MS, undefined, { signal });
  }
}

export async function watch(folders: string[], options: Options): Promise<void> {
  const home = batonHome();
  const before = readPicks(home);
  const picks = await changedPicks(before, folders, options);
  if (picks !== before) writePicks(home, picks);
  if (options.list || options.remove) return list(picks, options.json);
  if (!picks.length) throw misuse(NOTHING_PICKED);

  let leave = await takeTurn(home);
  if (!leave) {
    if (picks === before || options.once) throw new Error("baton watch is already running.");
    return printError("baton watch is already running, and follows these too from now on.\n");
  }
  const stopping = new AbortController();
  for (const name of STOP_SIGNALS) process.once(name, () => stopping.abort());
  if (!options.once) printError(`Following ${picks.map((pick) => pick.path).join(", ")}. Ctrl-C stops.\n`);
  try {
    await follow(home, options, stopping.signal);
    // The other may be a timer's, which ends at once, so this one waits to follow again.
    while (!options.once) {
      leave?.();
      await delay(ROUND_MS, undefined, { signal: stopping.signal });
      leave = await takeTurn(home);
      if (leave) await follow(home, options, stopping.signal);
    }
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
    if (options.once) process.exitCode = INTERRUPTED.exitCode;
  } finally {
    leave?.();
  }
}
