import { JSONParser } from "@streamparser/json";
import type { Observation } from "../events/observation";
import { because, type Cause } from "./causes";
import { UNDECODABLE } from "./decode";
import type { Input, JsonRecord, Refusal } from "./format";
import { pathOfRecords } from "./glimpse";
import { JsonCutter } from "./json-cutter";
import { LIMITS } from "./limits";
import { lines } from "./lines";

type Parsed = { value: unknown } | { cause: Cause };

function parse(text: string): Parsed {
  const isGarbled = text.includes(UNDECODABLE);
  try {
    const value: unknown = JSON.parse(text);
    return isGarbled ? { cause: because("notUtf8") } : { value };
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    if (text.startsWith("{") && !text.endsWith("}")) return { cause: because("cutShort") };
    return { cause: isGarbled ? because("notUtf8") : because("notJson") };
  }
}

async function* jsonLines(input: Input): AsyncGenerator<JsonRecord> {
  for await (const line of lines(input)) {
    if ("cause" in line) {
      yield line;
      continue;
    }
    // Files joined with `cat` have a byte-order mark inside; `trim` takes it as space.
    const text = line.text.trim();
    if (!text) continue;
    const pastLimit = new JsonCutter(0).cut(text).find((cut) => "cause" in cut);
    yield { where: `line ${line.number}`, ...(pastLimit ?? parse(text)) };
  }
}

/** The values at a path. The streaming parser follows the path through what is around them, with a null for each. */
async function* values(pieces: AsyncIterable<string>, path: string): AsyncGenerator<JsonRecord> {
  const cutter = new JsonCutter(path.split(".").length - 1);
  const parser = new JSONParser({ paths: [path], keepStack: false, separator: "" });
  const found: JsonRecord[] = [];
  let [count, sinceToken] = [0, 0];
  let inHand: { record: string } | { cause: Cause } | undefined;
  let fault: Cause | undefined;
  parser.onToken = () => {
    sinceToken = 0;
  };
  parser.onValue = ({ value }) => {
    const parsed = inHand && "record" in inHand ? parse(inHand.record) : inHand;
    found.push({ where: `item ${++count}`, ...(parsed ?? { value }) });
  };
  parser.onError = () => {
    fault ??= because("stopped");
  };
  for await (const piece of pieces) {
    for (const cut of cutter.cut(piece)) {
      inHand = "around" in cut ? undefined : cut;
      const text = "around" in cut ? cut.around : "null";
      sinceToken += text.length;
      if (!fault) parser.write(text);
    }
    inHand = undefined;
    if (sinceToken > LIMITS.recordCharacters) fault ??= because("stopped");
    yield* found.splice(0);
    if (fault) return yield { where: `item ${count + 1}`, cause: fault };
  }
  if (!parser.isEnded) parser.end();
  if (fault || cutter.isInRecord) yield { where: `item ${count + 1}`, cause: because("fileCutShort") };
}

/** The JSON values of a file, one at a time: its lines, the items of its array, or those at `path`, such as `$.chats.*`. */
export function records(input: Input, path?: string): AsyncGenerator<JsonRecord> {
  path ??= pathOfRecords(input.head);
  return path ? values(input.text(), path) : jsonLines(input);
}

/** Reads a file whose every record stands alone. `read` gives what one holds, or the cause of refusing it. */
export async function* eachRecord(
  input: Input,
  read: (value: unknown) => Observation | Cause | Promise<Observation | Cause>,
  path?: string,
): AsyncGenerator<Observation | Refusal> {
  for await (const record of records(input, path)) {
    const result = "value" in record ? await read(record.value) : record.cause;
    yield "sightings" in result ? result : { where: record.where, cause: result };
  }
}
