import { expect, test } from "vitest";
import { occasionFor } from "@/lib/handoff/occasion";
import { MINUTE, NOW } from "../../support/log";

const ago = (minutes) => NOW - minutes * MINUTE;
const sent = (minutes, source = "chatgpt") => ({ at: ago(minutes), source, event: 1 });
const limit = (minutes, source = "chatgpt") => ({ at: ago(minutes), source, event: 2 });
const request = (minutes, target = "claude") => ({ at: ago(minutes), target, thread: "t1" });
const onClaude = (occasions, mode = "automatic") => occasionFor("claude", mode, occasions, NOW);

test.each([
  ["a message sent on another site", { lastSent: sent(1) }, "lastSent"],
  ["a message sent just half an hour ago", { lastSent: sent(30) }, "lastSent"],
  ["a limit hit on another site, long after the message", { lastSent: sent(90), limit: limit(5) }, "limit"],
  ["a limit hit on this site", { lastSent: sent(2, "claude"), limit: limit(1, "claude") }, "limit"],
  ["Continue in…, with no message sent", { request: request(1) }, "request"],
  ["Continue in…, after a message in another thread", { lastSent: sent(2), request: request(1) }, "request"],
  ["a message sent after Continue in…", { request: request(5), lastSent: sent(1) }, "lastSent"],
  ["a message sent after Undo", { undoneAt: ago(5), lastSent: sent(1) }, "lastSent"],
  ["Continue in…, after Undo", { lastSent: sent(9), undoneAt: ago(5), request: request(1) }, "request"],
])("work is carried over by %s", (_, occasions, name) => {
  expect(onClaude(occasions)).toEqual(occasions[name]);
});

test.each([
  ["nothing was sent", {}],
  ["the last message was sent on this site", { lastSent: sent(1, "claude") }],
  ["everything is over half an hour old", { lastSent: sent(33), limit: limit(32), request: request(30.1) }],
  ["Continue in… named another site", { request: request(1, "gemini") }],
  ["the user has since talked on this site", { limit: limit(9), request: request(8), lastSent: sent(1, "claude") }],
  ["the paste was undone", { lastSent: sent(9), limit: limit(8), request: request(7), undoneAt: ago(1) }],
  ["the clock was set back", { lastSent: sent(-60) }],
])("nothing is pasted when %s", (_, occasions) => {
  expect(onClaude(occasions)).toBeUndefined();
});

test("one paste does not use the occasion up", () => {
  const occasions = Object.freeze({ lastSent: sent(1) });
  for (const site of ["claude", "gemini", "claude"])
    expect(occasionFor(site, "automatic", occasions, NOW)).toEqual(sent(1));
});

test.each(["offer", "off"])("a site set to %s gets no paste that was not asked for", (mode) => {
  expect(onClaude({ lastSent: sent(2), limit: limit(1) }, mode)).toBeUndefined();
});

test("a site set to offer gets the paste that was asked for", () => {
  expect(onClaude({ request: request(1) }, "offer")).toEqual(request(1));
});
