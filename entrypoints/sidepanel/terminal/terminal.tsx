import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { startHost } from "@/lib/browser/host";
import { ShellSession } from "@/lib/browser/shell-session";
import { SCRIPTING, type ShellResult } from "@/lib/shell/options";
import { t } from "@/lib/ui/translate";
import { MOUNT } from "@/lib/vfs/mount";
import "./style.css";

const LONGEST_SHOWN = 100_000;
const MOST_ENTRIES = 200;
const EXAMPLES = ["cat README.md", "ls hierarchy", "packet --overview"];

interface Entry {
  serial: number;
  prompt: string;
  script: string;
  result?: ShellResult;
}

const promptAt = (cwd = MOUNT): string => `${cwd.startsWith(MOUNT) ? `~${cwd.slice(MOUNT.length)}` : cwd} $`;

function Output({ stdout, stderr }: ShellResult): JSX.Element {
  return (
    <>
      <pre>{stdout.slice(0, LONGEST_SHOWN)}</pre>
      {stdout.length > LONGEST_SHOWN && <p class="muted">{t("terminalCut", stdout.length - LONGEST_SHOWN)}</p>}
      <pre class="stderr">{stderr.slice(0, LONGEST_SHOWN)}</pre>
    </>
  );
}

/** Stays mounted while hidden, so that the session lasts as long as the panel. */
export function Terminal({ isShown }: { isShown: boolean }): JSX.Element {
  const shell = useMemo(() => new ShellSession(SCRIPTING, startHost), []);
  const [entries, setEntries] = useState<Entry[]>([]);
  const [line, setLine] = useState("");
  const history = useRef({ scripts: [] as string[], at: 0 }).current;
  const input = useRef<HTMLInputElement>(null);
  const isRunning = entries.some((entry) => !entry.result);

  useEffect(() => {
    if (!isShown) return;
    input.current?.focus();
    input.current?.scrollIntoView({ block: "nearest" });
  }, [isShown, entries]);

  async function run(script: string): Promise<void> {
    if (isRunning || !script.trim()) return;
    setLine("");
    history.at = history.scripts.push(script);
    if (script.trim() === "clear") return setEntries([]);
    const entry: Entry = { serial: history.at, prompt: promptAt(shell.cwd), script };
    setEntries((before) => [...before.slice(-MOST_ENTRIES), entry]);
    const result = await shell.run(script);
    setEntries((before) => before.map((one) => (one === entry ? { ...entry, result } : one)));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.ctrlKey && event.key === "c" && isRunning) shell.interrupt();
    else if (event.key === "Enter") void run(input.current?.value ?? "");
    else if (step) {
      history.at = Math.min(Math.max(0, history.at + step), history.scripts.length);
      setLine(history.scripts[history.at] ?? "");
    } else return;
    event.preventDefault();
  }

  return (
    <section class="terminal" hidden={!isShown} aria-label={t("terminal")}>
      <p class="muted">{t("terminalIntro", MOUNT)}</p>
      <p class="row wrap examples">
        {EXAMPLES.map((example) => (
          <button key={example} type="button" onClick={() => run(example)}>
            {example}
          </button>
        ))}
      </p>
      <div role="log">
        {entries.map(({ serial, prompt, script, result }) => (
          <div key={serial} class="entry">
            <p>
              <span class="prompt">{prompt}</span> {script}
            </p>
            {result ? <Output {...result} /> : <p class="muted">{t("terminalRunning")}</p>}
          </div>
        ))}
      </div>
      <div class="row command">
        <span class="prompt">{promptAt(shell.cwd)}</span>
        <input
          ref={input}
          aria-label={t("terminalCommand")}
          value={line}
          spellcheck={false}
          autocomplete="off"
          onInput={({ currentTarget }) => setLine(currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </section>
  );
}
