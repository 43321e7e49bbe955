import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import { text } from "node:stream/consumers";

const TYPES = { ".js": "text/javascript", ".css": "text/css" };

function certificateIn(folder) {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => path.join(folder, name));
  const kind = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-subj", "/CN=stand-in"];
  execFileSync("openssl", ["req", "-x509", ...kind, "-keyout", key, "-out", cert], { stdio: "pipe" });
  return { key: readFileSync(key), cert: readFileSync(cert) };
}

function matches(pattern, url) {
  if (pattern instanceof RegExp) return pattern.test(url);
  return pattern.endsWith("**") ? url.startsWith(pattern.slice(0, -2)) : url === pattern;
}

function fulfill(response, { status = 200, headers, contentType, path: file, json, body }) {
  const type = contentType ?? (file ? TYPES[path.extname(file)] : "application/json");
  response.writeHead(status, { ...headers, "content-type": type, "cache-control": "no-store" });
  response.end(file ? readFileSync(file) : (body ?? JSON.stringify(json)));
}

/**
 * A proxy on this machine that forwards nothing. It answers from routes that are written as for Playwright, the latest
 * first. Unlike interception, it also gets a content script's requests, with the headers that a site would see.
 * `pageAt` gives the tab that is on an origin.
 */
export async function startSiteProxy(folder, pageAt) {
  const routes = [];
  const strayRequests = [];

  async function answer(scheme, message, response) {
    const url = new URL(message.url, `${scheme}://${message.headers.host}`);
    const { handler } = routes.findLast(({ pattern }) => matches(pattern, url.href)) ?? {};
    if (!handler) {
      strayRequests.push(url.href);
      return fulfill(response, { status: 404, body: "" });
    }
    // A tab that closes cuts its request short, and waits for no answer.
    const [body] = await Promise.allSettled([text(message)]);
    if (body.status === "rejected") return response.destroy();
    const request = {
      url: () => url.href,
      headers: () => message.headers,
      postData: () => body.value,
      postDataJSON: () => JSON.parse(body.value),
      isNavigationRequest: () => message.headers["sec-fetch-mode"] === "navigate",
      frame: () => ({ page: () => pageAt(url.origin) }),
    };
    return handler({ request: () => request, fulfill: (reply) => fulfill(response, reply) }, request);
  }

  const secure = https.createServer(certificateIn(folder), (...exchange) => answer("https", ...exchange));
  const proxy = http.createServer((...exchange) => answer("http", ...exchange));
  proxy.on("connect", (_, socket) => {
    socket.write("HTTP/1.1 200 Connection Established\r\n\r\n");
    secure.emit("connection", socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    port: proxy.address().port,
    /** The addresses that no route took. */
    strayRequests,
    route: (pattern, handler) => void routes.push({ pattern, handler }),
    close() {
      proxy.close();
      proxy.closeAllConnections();
    },
  };
}
