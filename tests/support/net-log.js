import { readFileSync } from "node:fs";

/**
 * The web requests in the log of a closed Chromium (`--log-net-log`) that some page, worker or extension started.
 * The browser's own, such as its checks for updates, have no initiator.
 */
export function requestsIn(file) {
  // The log has an event a line, and lacks its end if the browser was stopped while writing.
  return readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.startsWith('{"params"') && line.includes('"initiator"'))
    .map((line) => JSON.parse(line.replace(/\]?,?$/, "")).params)
    .filter(({ url, initiator }) => /^(?:http|ws)/.test(url) && initiator !== "not an origin")
    .map(({ url }) => url);
}
