import { useEffect, useRef } from "preact/hooks";
import { type Entry, isPending } from "@/lib/browser/terminal/entry";
import { plainText } from "@/lib/browser/terminal/paint";
import { say } from "@/lib/ui/speech";
import { t } from "@/lib/ui/translate";

/** About a minute of speech. The rest can be read in the log. */
const LONGEST_SPOKEN = 800;

function spoken(entry: Entry): string {
  if (entry.stage === "notice") return t(`terminalRestarted_${entry.reason}`);
  const { stdout = "", stderr = "", exitCode = 0 } = entry.result ?? {};
  const output = [stderr, stdout].map(plainText).join("\n").trim();
  const parts = [
    output.slice(0, LONGEST_SPOKEN),
    output.length > LONGEST_SPOKEN && t("terminalSpokenInPart"),
    exitCode !== 0 && t("terminalExit", exitCode),
  ];
  return parts.filter(Boolean).join("\n") || t("terminalNoOutput");
}

/** Says how each command ended, but nothing of the scrollback that the tab opens with. */
export function useSpokenOutput(entries: Entry[] | undefined, isShown: boolean): void {
  const latest = entries?.findLast((entry) => !isPending(entry));
  const known = useRef<{ id?: Entry["id"] }>(undefined);
  useEffect(() => {
    if (isShown && latest && known.current && known.current.id !== latest.id) say(spoken(latest));
    if (entries) known.current = { id: latest?.id };
  }, [entries]);
}
