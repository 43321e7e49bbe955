import { existsSync } from "node:fs";
import path from "node:path";
import { Argument, type Command, InvalidArgumentError } from "commander";
import { mcpServerSettings, mcpSettingsText } from "../connect/mcp-settings";
import { Registration } from "../connect/registration";
import { openBaton } from "../open/open-baton";
import { BUILDS, COMMAND, HOST } from "../package";
import { thisSystem } from "../system";
import { type Linked, linkOptions, withBrowser } from "./linked";
import { EXIT, printError, printJson, printOut } from "./output";

function extensionIds(id: string, earlier: string[] = []): string[] {
  if (!/^[a-p]{32}$/.test(id)) throw new InvalidArgumentError("An id is 32 letters from a to p.");
  return [...earlier, id];
}

function profiles(folder: string, earlier: string[] = []): string[] {
  if (!existsSync(folder)) throw new InvalidArgumentError("There is no such folder.");
  return [...earlier, path.resolve(folder)];
}

function connect(options: Linked & { extensionId?: string[]; profile?: string[] }): void {
  const outcomes = new Registration().make(HOST, { ids: options.extensionId, profiles: options.profile });
  const mcp = mcpServerSettings(thisSystem, process.execPath, COMMAND, options.browser);
  const [done, failed] = [outcomes.filter(({ fault }) => !fault), outcomes.filter(({ fault }) => fault)];
  for (const { title, fault } of failed) printError(`baton: Not registered for ${title}: ${fault}\n`);
  if (failed.length) process.exitCode = EXIT.failed;
  if (options.json) printJson({ registered: done.map(({ title, file, key }) => ({ browser: title, file, key })), mcp });
  else
    printOut(
      `Registered for ${new Intl.ListFormat("en-GB").format(done.map(({ title }) => title))}.\n\n` +
        "Now turn the link on in Baton's Settings, under Coding agents, and tell your agent of it.\n\n" +
        mcpSettingsText(mcp, thisSystem),
    );
}

function disconnect({ json }: Linked): void {
  const removed = new Registration().undo();
  if (json) printJson({ removed });
  else if (!removed.length) printOut("Nothing was registered.\n");
  else
    printOut(
      "The native host is removed, and your history is untouched. Remove baton from your agents' MCP settings.\n",
    );
}

async function doctor(options: Linked): Promise<void> {
  const findings = await (await import("../connect/findings")).examine(linkOptions(options));
  const isSound = findings.every(({ level }) => level !== "problem");
  if (options.json) printJson({ ok: isSound, findings });
  else
    for (const { level, text, mend } of findings)
      printOut(`${level.padEnd(9)}${text}\n${mend ? `${"".padEnd(9)}${mend}\n` : ""}`);
  if (!isSound) process.exitCode = EXIT.failed;
}

function printPath(family: keyof typeof BUILDS, { json }: Linked): void {
  const folder = BUILDS[family];
  if (!existsSync(path.join(folder, "manifest.json")))
    throw new Error(`There is no build in ${folder}. Run: npm run ${family === "firefox" ? "build:firefox" : "build"}`);
  if (json) printJson({ path: folder });
  else printOut(`${folder}\n`);
}

export function addSetup(program: Command): void {
  program
    .command("open")
    .description("start Chromium, Chrome, Edge or Brave with Baton loaded, in a profile of its own")
    .argument("[arguments...]", "for the browser")
    .allowUnknownOption()
    .action(async (words: string[]) => {
      const registration = new Registration();
      process.exitCode = await openBaton(BUILDS.chromium, words, ({ folder }) => {
        if (registration.isMade) registration.make(HOST, { profiles: [folder] });
      });
    });

  program
    .command("path")
    .description("print the extension's folder, to load it by hand")
    .addArgument(new Argument("[browser]").choices(Object.keys(BUILDS)).default("chromium"))
    .option("--json", "print { path }")
    .action(printPath);

  withBrowser(program.command("connect"))
    .description("register the native host with your browsers, and print the MCP settings for your agents")
    .option("--profile <folder>", "also for a browser that is started with this --user-data-dir", profiles)
    .option("--extension-id <id>", "also for a copy of Baton that has this id", extensionIds)
    .option("--json", "print { registered, mcp }")
    .action(connect);

  program.command("disconnect").description("undo connect").option("--json", "print { removed }").action(disconnect);

  withBrowser(program.command("doctor"))
    .description("say what is wrong with the link, and how to mend it")
    .option("--json", "print { ok, findings }")
    .action(doctor);
}
