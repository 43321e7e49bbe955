import { execFileSync } from "node:child_process";
import { readdirSync, utimesSync } from "node:fs";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { hasTurn, takeTurn } from "@/companion/watch/turn";
import { Computer } from "../../support/computer.js";
import { MARCH } from "../../support/log.js";

/** Above the highest number that a system gives to a process. */
const GONE = 2 ** 30;
const TURN = new URL("../../../companion/watch/turn.ts", import.meta.url);

let computer;
let home;

function anotherTakesTurn() {
  const script = `import { takeTurn } from "${TURN}"; console.log(Boolean(await takeTurn(process.argv[1])));`;
  return JSON.parse(execFileSync(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, home]));
}

beforeEach(() => {
  computer = new Computer();
  home = computer.at("baton");
});

afterEach(async () => {
  vi.restoreAllMocks();
  await computer.close();
});

it("lets one watcher run at a time", async () => {
  const leave = await takeTurn(home);
  expect(await takeTurn(home)).toBeUndefined();
  leave();
  expect(await takeTurn(home)).toBeTypeOf("function");
});

it("leaves the turn to a watcher that took it while the computer slept", async () => {
  const leave = await takeTurn(home);
  computer.write("baton/watch/pid", String(process.ppid));
  expect(hasTurn(home)).toBe(false);
  leave();
  expect(await takeTurn(home)).toBeUndefined();
});

it("gives a dead watcher's turn to only one of two that find it dead at once", async () => {
  computer.write("baton/watch/pid", String(GONE));
  let hasOtherTaken;
  // The other starts just as this one learns that the holder is gone.
  vi.spyOn(process, "kill").mockImplementationOnce((pid, signal) => {
    hasOtherTaken = anotherTakesTurn();
    return process.kill(pid, signal);
  });
  expect([Boolean(await takeTurn(home)), hasOtherTaken]).toEqual([true, false]);
});

it("is not held up by one that died while taking the turn, even if its number is in use again", async () => {
  computer.write(`baton/watch/claim.${GONE}`, "");
  utimesSync(computer.write(`baton/watch/claim.${process.ppid}`, ""), new Date(MARCH), new Date(MARCH));
  expect(await takeTurn(home)).toBeTypeOf("function");
  expect(readdirSync(computer.at("baton/watch"))).not.toContain(`claim.${GONE}`);
});
