import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { baseAddress, connect } from "@/lib/models/language/connect";
import { jsonIn } from "@/lib/models/language/json-reply";
import { completion } from "../../support/model-replies.js";

const KEY = "sk-made-up-0123456789wxyz";
const SCHEMA = { type: "object", properties: { all: { type: "array", maxItems: 3 } } };
const REQUEST = {
  messages: [
    { role: "system", content: "Be brief." },
    { role: "user", content: "Hello" },
  ],
  schema: SCHEMA,
  maxTokens: 50,
};

/** A server on this machine. `answer` gives `[status, body, headers]`, or nothing to leave a request hanging. */
async function serve(answer, { api = "openai", ...options } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ path: request.url, headers: request.headers, body: await json(request) });
    const [status, body = "", headers] = answer(requests.at(-1).body) ?? [];
    if (status) response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const address = `http://127.0.0.1:${server.address().port}`;
  const model = connect({ api, address, model: "small" }, { key: KEY, ...options });
  return { requests, address, stop, ask: (more) => model.complete({ ...REQUEST, ...more }) };
}

const complaint = (message, more) => ({ error: { message, ...more } });

afterEach(() => vi.unstubAllGlobals());

test("an OpenAI-compatible server gets the messages, the schema and the key, and its count is used", async () => {
  const { ask, requests } = await serve(() => [200, completion("Hi", 42)]);
  expect(await ask()).toEqual({ text: "Hi", usage: { input: 32, output: 10 } });
  expect(requests).toMatchObject([
    {
      path: "/v1/chat/completions",
      headers: { authorization: `Bearer ${KEY}` },
      body: {
        model: "small",
        messages: REQUEST.messages,
        max_tokens: 50,
        response_format: { json_schema: { schema: SCHEMA } },
      },
    },
  ]);
});

test("usage is estimated for a server that counts nothing", async () => {
  const { ask } = await serve(() => [200, { choices: completion("こんにちは").choices }]);
  expect((await ask()).usage).toEqual({ input: 5, output: 5 });
});

test("parameters that a model refuses are left out from then on", async () => {
  const { ask, requests } = await serve((body) => {
    const refused = ["max_tokens", "temperature", "response_format"].find((name) => name in body);
    return refused ? [400, complaint(`Unsupported parameter: '${refused}'.`)] : [200, completion("Hi")];
  });
  await ask();
  await ask();
  expect(requests).toHaveLength(5);
  expect(requests.at(-1).body).toEqual({ model: "small", messages: REQUEST.messages, max_completion_tokens: 50 });
});

test("Anthropic gets the instructions apart from the messages, and a schema without bounds", async () => {
  const reply = {
    content: [{ type: "thinking" }, { type: "text", text: "Hi" }],
    usage: { input_tokens: 7, output_tokens: 2 },
  };
  const { ask, requests } = await serve(() => [200, reply], { api: "anthropic" });
  expect(await ask()).toEqual({ text: "Hi", usage: { input: 7, output: 2 } });
  expect(requests[0]).toMatchObject({
    path: "/v1/messages",
    headers: {
      "x-api-key": KEY,
      "anthropic-version": "2023-06-01",
      "anthropic-dangerous-direct-browser-access": "true",
    },
  });
  expect(requests[0].body).toEqual({
    model: "small",
    max_tokens: 50,
    system: "Be brief.",
    messages: [{ role: "user", content: "Hello" }],
    output_config: {
      format: { type: "json_schema", schema: { type: "object", properties: { all: { type: "array" } } } },
    },
  });
});

test.each([
  ["key", 401, complaint("Incorrect API key provided")],
  ["origin", 403, ""],
  ["refused", 403, complaint("Country not supported")],
  ["model", 404, { error: 'model "small" not found, try pulling it first' }],
  ["rateLimit", 429, complaint("Slow down")],
  ["credit", 429, complaint("You exceeded your quota", { code: "insufficient_quota" })],
  ["tooLong", 400, complaint("the request exceeds the available context size")],
  ["server", 529, complaint("Overloaded")],
  ["server", 200, complaint("Provider returned error")],
  ["nonsense", 200, "<html>Welcome</html>"],
  ["nonsense", 200, { choices: [] }],
])("a failure is told as %s from status %i", async (kind, status, body) => {
  const { ask } = await serve(() => [status, body]);
  await expect(ask()).rejects.toMatchObject({ kind });
});

test("an endless reply is cut off", async () => {
  const { ask } = await serve(() => [200, completion("a".repeat(3_000_000))]);
  await expect(ask()).rejects.toMatchObject({ kind: "nonsense" });
});

test("Retry-After is read as seconds or as a date", async () => {
  const waits = ["120", new Date(Date.now() + 3_600_000).toUTCString(), "soon"];
  const { ask } = await serve(() => [429, "", { "retry-after": waits.shift() }]);
  const minutes = () => ask().catch(({ retryAfterMs }) => retryAfterMs && Math.ceil(retryAfterMs / 60_000));
  expect([await minutes(), await minutes(), await minutes()]).toEqual([2, 60, undefined]);
});

test("a silent server times out, a stopped one is unreachable, and the caller can abort", async () => {
  await expect((await serve(() => undefined, { timeoutMs: 20 })).ask()).rejects.toMatchObject({ kind: "timeout" });
  const caller = new AbortController();
  const { ask, stop } = await serve(() => caller.abort(new Error("Enough")));
  await expect(ask({ signal: caller.signal })).rejects.toThrow("Enough");
  stop();
  await expect(ask()).rejects.toMatchObject({ kind: "unreachable" });
});

test("a key that the server echoes, whole or masked, is in no error", async () => {
  const { ask } = await serve(() => [401, complaint(`Bad key "${KEY}", or sk-m****wxyz. See the docs.`)]);
  const error = await ask().catch((failure) => failure);
  expect(error.detail).toBe("HTTP 401 Bad key [key] or [key] See the docs.");
  expect(error.stack).not.toContain("wxyz");
  await expect(serve(() => [200], { key: "sk-pasted\nbadly" })).rejects.toThrow(
    /^The key is missing or was not accepted.$/,
  );
});

test("a redirect is not followed", async () => {
  const other = await serve(() => [200, completion("Hi")]);
  const { ask } = await serve(() => [307, "", { location: `${other.address}/v1/chat/completions` }]);
  await expect(ask()).rejects.toMatchObject({ kind: "redirect" });
  expect(other.requests).toEqual([]);
});

test.each([
  [" http://LOCALHOST:11434 ", "http://localhost:11434/v1"],
  ["https://models.example/api/v1/chat/completions/", "https://models.example/api/v1"],
  ["localhost:11434", undefined],
  ["https://me:secret@models.example/v1", undefined],
  ["https://models.example/v1?key=secret", undefined],
  ["https://*.example/v1", undefined],
])("the address %s is taken as %s", (typed, address) => expect(baseAddress(typed)).toBe(address));

test("Chrome's model gets a session for each request, and is never downloaded unasked", async () => {
  const model = connect({ api: "chrome", address: "", model: "" });
  await expect(model.complete(REQUEST)).rejects.toMatchObject({ kind: "unavailable" });
  const session = { prompt: vi.fn(async () => "Hi"), destroy: vi.fn() };
  const api = { availability: async () => "downloadable", create: vi.fn(async () => session) };
  vi.stubGlobal("LanguageModel", api);
  await expect(model.complete(REQUEST)).rejects.toMatchObject({ kind: "unavailable" });
  expect(api.create).not.toHaveBeenCalled();

  api.availability = async () => "available";
  expect((await model.complete(REQUEST)).text).toBe("Hi");
  expect(api.create.mock.calls[0][0].initialPrompts).toEqual([REQUEST.messages[0]]);
  expect(session.prompt.mock.calls).toMatchObject([[[REQUEST.messages[1]], { responseConstraint: SCHEMA }]]);
  session.prompt.mockRejectedValue(new DOMException("Too large", "QuotaExceededError"));
  await expect(model.complete(REQUEST)).rejects.toMatchObject({ kind: "tooLong" });
  expect(session.destroy).toHaveBeenCalledTimes(2);
});

test("JSON is found after a model's thoughts and in a code block", () => {
  expect(jsonIn('<think>{"no": 1}</think>Here:\n```json\n{"yes": 1}\n```')).toEqual({ yes: 1 });
  expect(jsonIn('{"cut": "sho')).toBeUndefined();
});
