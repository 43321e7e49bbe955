import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../../lib/text/error-message";
import { textIn } from "../files";
import { Link, type LinkOptions } from "../link/link";
import { BUILDS, HOST, VERSION } from "../package";
import { batonHome, thisSystem } from "../system";
import { readPicks } from "../watch/picks";
import { Spool } from "../watch/spool";
import { watcherPid } from "../watch/turn";
import { hostScript, launcherPath } from "./host-files";
import { Registration } from "./registration";

const LEAST_NODE = [20, 19] as const;
const START_MS = 15_000;

export interface Finding {
  /** A `warning` leaves the link working. */
  level: "ok" | "warning" | "problem";
  text: string;
  mend?: string;
}

const ok = (text: string): Finding => ({ level: "ok", text });
const warning = (text: string, mend: string): Finding => ({ level: "warning", text, mend });
const problem = (text: string, mend: string): Finding => ({ level: "problem", text, mend });

const CONNECT = "Run: baton connect";
const SETTINGS = "Baton's Settings, under Coding agents";

function ofPackage(): Finding[] {
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if ((major - LEAST_NODE[0] || minor - LEAST_NODE[1]) < 0)
    return [problem(`Node ${process.versions.node} is too old.`, `Install Node ${LEAST_NODE.join(".")} or later.`)];
  return existsSync(path.join(BUILDS.chromium, "manifest.json"))
    ? [ok(`Baton ${VERSION}, on Node ${process.versions.node}.`)]
    : [
        warning(
          `The extension is missing from ${BUILDS.chromium}.`,
          "Install the package again, or run: npm run build",
        ),
      ];
}

/** With no browser at its input, a sound host ends at once. */
function whyHostFails(): string | undefined {
  const isWindows = process.platform === "win32";
  const launcher = isWindows ? `"${launcherPath(thisSystem)}"` : launcherPath(thisSystem);
  // A browser may have no Node on its PATH.
  const env = { ...process.env, ...(!isWindows && { PATH: "/usr/bin:/bin" }) };
  const run = spawnSync(launcher, { input: "", encoding: "utf8", timeout: START_MS, shell: isWindows, env });
  return run.status === 0 ? undefined : (run.error?.message ?? run.stderr.trim().split("\n").slice(-3).join(" "));
}

function ofHost(): Finding[] {
  const registration = new Registration();
  if (!registration.isMade) return [problem(`The native host is not installed in ${batonHome()}.`, CONNECT)];
  const [fault, gaps] = [whyHostFails(), registration.gaps()];
  const isCurrent = textIn(hostScript(thisSystem)) === textIn(HOST);
  return [
    fault === undefined ? ok("The native host starts.") : problem(`The native host fails: ${fault}`, CONNECT),
    ...(isCurrent || fault !== undefined ? [] : [warning("The native host is from another version.", CONNECT)]),
    gaps.length
      ? problem(`It is not registered for ${gaps.map(({ title }) => title).join(", ")}.`, CONNECT)
      : ok("It is registered for Chromium, Chrome, Edge, Brave and Firefox."),
  ];
}

async function ofExtension(link: Link): Promise<Finding[]> {
  const { version, scope, mayAdd, isPaused } = await link.ask({ type: "status" });
  const reads = scope === "thread" ? "one thread" : "everything but private threads";
  return [
    scope === "none"
      ? problem(`The thread that ${link.browser} shares is private or gone.`, `Choose another in ${SETTINGS}.`)
      : ok(`Linked to ${link.browser}. It may read ${reads}, and ${mayAdd ? "add to the history" : "add nothing"}.`),
    ...(version === VERSION ? [] : [warning(`The extension is version ${version}.`, "Update the older of the two.")]),
    ...(isPaused ? [warning("Baton is paused, so agents' work is not recorded.", "Resume in Baton's popup.")] : []),
  ];
}

async function ofLinks(options: LinkOptions): Promise<Finding[]> {
  const links = await Link.all(options);
  if (!links.length)
    return [
      problem(
        "No browser is linked.",
        `Open the browser that has Baton, and turn the link on in ${SETTINGS}; it may take half a minute. If Settings say that a step is left, the browser has a profile folder of its own (baton connect --profile FOLDER) or another extension id (--extension-id ID), or is a snap or Flatpak, which may be unable to start the host.`,
      ),
    ];
  const asked = links.map((link) =>
    ofExtension(link)
      .catch((error: unknown) => [problem(`${link.browser}: ${messageOf(error)}`, "Restart that browser.")])
      .finally(() => link.close()),
  );
  const several = problem(
    `Baton is linked ${links.length} times, each with a history of its own.`,
    "Choose with --browser or BATON_BROWSER, or turn the link off in all but one.",
  );
  return [...(await Promise.all(asked)).flat(), ...(links.length > 1 ? [several] : [])];
}

function ofWatch(): Finding[] {
  const [picks, waiting] = [readPicks(batonHome()), new Spool(batonHome()).files().length];
  const gone = picks.filter((pick) => !existsSync(pick.path));
  const isIdle = (picks.length > 0 || waiting > 0) && watcherPid(batonHome()) === undefined;
  const spooled = waiting ? ` Its spool has ${waiting} still to deliver.` : "";
  return [
    ...(isIdle ? [warning(`baton watch is not running.${spooled}`, "Run: baton watch")] : []),
    ...(picks.length && !isIdle ? [ok(`baton watch is running.${spooled}`)] : []),
    ...gone.map((pick) => warning(`${pick.path} is gone.`, `Run: baton watch --remove ${JSON.stringify(pick.path)}`)),
  ];
}

/** Looks at each step from the package to the extension. A look that fails is a finding too. */
export async function examine(options: LinkOptions): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const look of [ofPackage, ofHost, () => ofLinks(options), ofWatch])
    try {
      findings.push(...(await look()));
    } catch (error) {
      findings.push({ level: "problem", text: messageOf(error) });
    }
  return findings;
}
