import { expect, it } from "vitest";
import { browserArguments } from "../../../companion/open/browser-arguments";

const argumentsFor = (name, isRoot) =>
  browserArguments({ name, path: name }, { folder: "/p", extension: "/e" }, isRoot);

it.each(["chromium", "edge", "brave"])("%s loads Baton with no debugging turned on", (name) => {
  expect(argumentsFor(name, false)).toContain("--load-extension=/e");
  expect(argumentsFor(name, false).join(" ")).not.toContain("debugging");
});

it("Chrome opens the pipe without looking automated to sites", () => {
  expect(argumentsFor("chrome", false)).toEqual(
    expect.arrayContaining(["--remote-debugging-pipe", "--disable-blink-features=AutomationControlled"]),
  );
});

it("the sandbox is off only for root", () => {
  expect(argumentsFor("chromium", true)).toContain("--no-sandbox");
  expect(argumentsFor("chromium", false)).not.toContain("--no-sandbox");
});
