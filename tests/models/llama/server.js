import { execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { homedir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { promisify } from "node:util";
import { convert, SOURCE_FILES } from "./gguf.js";

/** The 1.7B model converts too, but conda-forge builds llama.cpp without AVX, and one thread then times out. */
const MODEL = process.env.LLAMA_MODEL ?? "HuggingFaceTB/SmolLM2-360M-Instruct";
const QUANTIZATION = "q8_0";
const CACHE = path.join(homedir(), ".cache", "baton", "models");
const POLL_MS = 250;

const program = (name) => path.join(process.env.LLAMA_BIN ?? "", name);

export const hasLlama = () => !spawnSync(program("llama-server"), ["--version"]).error;

/** The model as an 8-bit GGUF file, which is downloaded and converted the first time. */
async function modelFile() {
  const file = path.join(CACHE, `${path.basename(MODEL)}-${QUANTIZATION}.gguf`);
  if (existsSync(file)) return file;
  await mkdir(CACHE, { recursive: true });
  const folder = await mkdtemp(`${file}-`);
  try {
    for (const name of SOURCE_FILES) {
      const response = await fetch(`https://huggingface.co/${MODEL}/resolve/main/${name}`);
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
      await writeFile(path.join(folder, name), response.body);
    }
    const [whole, small] = ["bf16.gguf", "quantized.gguf"].map((name) => path.join(folder, name));
    await convert(folder, whole);
    await promisify(execFile)(program("llama-quantize"), [whole, small, QUANTIZATION, "1"]);
    await rename(small, file);
  } finally {
    await rm(folder, { recursive: true });
  }
  return file;
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Starts a real llama-server on one thread, and resolves once its model is loaded. */
export async function startLlama(key) {
  const [file, port] = [process.env.LLAMA_GGUF ?? (await modelFile()), await freePort()];
  const options = { model: file, host: "127.0.0.1", port, threads: 1, parallel: 1, "ctx-size": 4096, "api-key": key };
  const server = spawn(
    program("llama-server"),
    Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]),
    { stdio: ["ignore", "ignore", "pipe"] },
  );
  let log = "";
  server.stderr.on("data", (chunk) => {
    log = (log + chunk).slice(-2000);
  });
  const origin = `http://127.0.0.1:${port}`;
  const isReady = () =>
    fetch(`${origin}/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  do {
    await pause(POLL_MS);
    if (server.exitCode !== null || server.signalCode) throw new Error(`llama-server stopped:\n${log}`);
  } while (!(await isReady()));
  return { origin, address: `${origin}/v1`, model: path.basename(file, ".gguf"), stop: () => server.kill() };
}
