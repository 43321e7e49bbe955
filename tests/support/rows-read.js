import { vi } from "vitest";

const READS = ["get", "getAll", "getAllKeys", "getAllRecords", "count", "openCursor", "openKeyCursor"];

/** Runs `work`, and counts its requests, and the rows and keys that they gave or counted, by table and in all. */
export async function readsOf(work) {
  const reads = { requests: 0, rows: 0, byTable: {} };
  function note({ target: { result, source } }) {
    const rows = Array.isArray(result) ? result.length : typeof result === "number" ? result : Number(Boolean(result));
    const { name } = source.objectStore ?? source;
    reads.rows += rows;
    reads.byTable[name] = (reads.byTable[name] ?? 0) + rows;
  }
  const spies = [IDBObjectStore, IDBIndex].flatMap(({ prototype }) =>
    READS.filter((name) => name in prototype).map((name) => {
      const original = prototype[name];
      return vi.spyOn(prototype, name).mockImplementation(function (...args) {
        const request = original.apply(this, args);
        reads.requests++;
        request.addEventListener("success", note);
        return request;
      });
    }),
  );
  try {
    return Object.assign(reads, { result: await work() });
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}
