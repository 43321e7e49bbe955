import type { Finding, Reader, Stay, WorkAdapter } from "../work-site";
import { type Commit, commitAt, commitFinding, commitInPull, latestCommit } from "./commit";
import { conversationReader } from "./conversation";
import { pathOf, readFile } from "./file";
import { needsOf } from "./needs";
import { nameOf, type Place, placeAt, placeOf } from "./place";
import { runReader } from "./run";
import { watchSubmissions } from "./submissions";

function readerOf(first: Place, stay: Stay, isAfterEditor: boolean): Reader {
  const submissions = watchSubmissions(stay);
  const [readConversation, readRun] = [conversationReader(), runReader()];
  let place = first;
  let file: Finding | undefined;
  // A commit's files load as the page is scrolled, and each longer list would be a new event.
  const commits = new Map<string, Commit>();

  function commit(key: string, find: () => Commit | undefined): Finding[] {
    const found = commits.get(key) ?? find();
    if (found?.paths.length) commits.set(key, found);
    return found ? [commitFinding(place.repo, found)] : [];
  }

  /** What names itself is read even after the address has moved on; the rest only while it `isHere`. */
  function read(at: Place, isHere: boolean, isRead: boolean): Finding[] {
    switch (at.kind) {
      case "issue":
        return readConversation(at);
      case "pull": {
        const findings = readConversation(at);
        if (!findings.length || !isHere || !isRead) return findings;
        const run = at.tab === "checks" ? readRun({ kind: "run", repo: at.repo }) : [];
        return [...findings, ...run, ...commit(at.tab ?? "", () => commitInPull(at))];
      }
      case "commit":
        return commit(at.sha, () => commitAt(at));
      case "run":
        return isRead && (isHere || at.run) ? readRun(at) : [];
      case "file": {
        if (isRead && isHere) file ??= readFile(at);
        const path = isAfterEditor ? pathOf(at) : undefined;
        const latest = path ? latestCommit(at.repo, path) : undefined;
        const made = latest && submissions.isNew(latest.at) ? [commitFinding(at.repo, latest)] : [];
        return [...made.filter(({ items }) => items[0]?.actor === "user"), ...(file ? [file] : [])];
      }
      case "editor":
        return [];
    }
  }

  return {
    look({ isRead }) {
      const now = placeAt(location.href);
      const isHere = now !== undefined && nameOf(now) === nameOf(place);
      if (isHere) place = now;
      if (!isRead && !submissions.mayShowAny()) return [];
      return read(place, isHere, isRead).map((finding) => ({
        ...finding,
        items: finding.items.map((item) =>
          item.actor === "user" && submissions.isNew(item.at) ? { ...item, isJustDone: true } : item,
        ),
      }));
    },
    needs: () => needsOf(place),
  };
}

let previous: Place | undefined;

export const github: WorkAdapter = {
  placeAt(url) {
    const place = placeOf(url);
    return place && nameOf(place);
  },
  visit(stay) {
    const place = placeAt(location.href);
    if (!place) throw new Error("A stay on GitHub began at an address that is not recorded.");
    const isAfterEditor = (previous ?? placeAt(document.referrer))?.kind === "editor";
    previous = place;
    return readerOf(place, stay, isAfterEditor);
  },
};
