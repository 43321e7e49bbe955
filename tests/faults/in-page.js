// Each of these runs in a page, a worker or a content script of the extension, and so stands alone.

/** Gives the keeper its ways to read the store, and to hold up Baton's writes while a fault is made ready. */
export function equipKeeper() {
  const WRITE_LOCK = "baton-write";
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const locks = async (state) => (await navigator.locks.query())[state].map(({ name }) => name);
  let release;

  async function inStore(read, mode) {
    const db = await result(indexedDB.open("baton"));
    const transaction = db.transaction(db.objectStoreNames, mode);
    db.close();
    return read((name) => transaction.objectStore(name));
  }

  const hold = () =>
    release ??
    new Promise((held) =>
      navigator.locks.request(WRITE_LOCK, () => {
        held();
        return new Promise((resolve) => {
          release = resolve;
        });
      }),
    );

  function letGo() {
    release?.();
    release = undefined;
  }

  /** The step that is next, if any, and a mark that changes with every step that does anything. */
  const queue = () =>
    inStore(async (table) => {
      const counted = ["events", "jobs", "crystalJobs"].map(table);
      const indexes = ["unreviewedAt", "staleIn"].map((name) => table("threads").index(name));
      const counts = await Promise.all([
        ...[...counted, ...indexes].map((rows) => result(rows.count())),
        ...["derivedVersion", "formationVersion"].map((name) => result(table("meta").get(name))),
      ]);
      const [events, placing, crystals, review, state, derived, formation] = counts;
      const reading = (await locks("held")).includes("baton-import");
      const steps = { reading, requeueing: derived === 0, placing, review, state, crystals: crystals || !formation };
      return { step: Object.keys(steps).find((name) => steps[name]), events, mark: counts.join() };
    });

  globalThis.keeper = {
    hold: async () => void (await hold()),
    letGo,
    queue,
    rows: (name) => inStore((table) => result(table(name).getAll())),
    read: (name, key) => inStore((table) => result(table(name).get(key))),
    put: (name, value, key) => inStore((table) => result(table(name).put(value, key)), "readwrite"),

    /** Lets so many steps be done, and holds up the next. */
    async advance(steps) {
      await hold();
      let [now, left] = [await queue(), steps];
      for (; now.step; await pause(5)) {
        const isAsked = (await locks("pending")).includes(WRITE_LOCK);
        if (isAsked && !left) break;
        if (isAsked) letGo();
        await hold();
        const before = now;
        now = await queue();
        if (left && now.mark !== before.mark) left--;
      }
      return now;
    },

    /** Lets the work go on, and says whether it is still under way after a time. */
    async runFor(ms) {
      letGo();
      await pause(ms);
      return (await locks("held")).some((name) => /^baton-(write|import|history|crystals)$/.test(name));
    },

    /** Wakes the service worker on an old database, and says whether it is upgrading that after a time. */
    async upgradeFor(ms) {
      const old = await result(indexedDB.open("baton"));
      // The fault may cut the message off.
      chrome.runtime.sendMessage({ type: "wake" }).catch(() => undefined);
      await new Promise((resolve) => {
        old.onversionchange = resolve;
      });
      old.close();
      // This waits behind the upgrade.
      let isOver = false;
      this.isRolledBack = result(indexedDB.open("baton")).then((db) => {
        isOver = true;
        db.close();
        return db.version === old.version;
      });
      await pause(ms);
      return !isOver;
    },

    /** The service worker takes its alarm away when it has nothing left to do. */
    async rest() {
      letGo();
      while ((await chrome.alarms.get("catch-up")) || (await queue()).step) await pause(100);
    },

    /** Damages, truncates or deletes rows of every database but the store. `draws` are from 0 to 1. Gives how many. */
    async damage(draws) {
      const draw = (limit) => Math.floor(draws[draws.push(draws.shift()) - 1] * limit);
      function spoiled(value, isCut) {
        if (value instanceof ArrayBuffer) return spoiled(new Uint8Array(value), isCut).buffer;
        if (value instanceof Blob) return value.slice(0, draw(value.size));
        if (typeof value === "number") return value + 1 + draw(1000);
        if (!value || value === true) return !value;
        const at = draw(value.length);
        if (value.slice && (isCut || !value.length)) return value.slice(0, at);
        if (typeof value === "string") return value.slice(0, at) + (value[at] === "7" ? 8 : 7) + value.slice(at + 1);
        if (ArrayBuffer.isView(value)) return value.with(at, value[at] ^ 1);
        if (Array.isArray(value)) return value.with(at, spoiled(value[at], isCut));
        const fields = Object.keys(value);
        const field = fields[draw(fields.length)];
        return { ...value, [field]: spoiled(value[field], isCut) };
      }
      let count = 0;
      for (const { name } of await indexedDB.databases()) {
        if (name === "baton") continue;
        const db = await result(indexedDB.open(name));
        for (const tableName of db.objectStoreNames) {
          const table = db.transaction(tableName, "readwrite").objectStore(tableName);
          const keys = await result(table.getAllKeys());
          for (let left = Math.min(keys.length, 1 + draw(3)); left; left--, count++) {
            const [[key], how] = [keys.splice(draw(keys.length), 1), draw(3)];
            const row = await result(table.get(key));
            await result(table.delete(key));
            if (how) await result(table.put(spoiled(row, how === 1), table.keyPath === null ? key : undefined));
          }
        }
        db.close();
      }
      return count;
    },
  };
}

export async function deleteDatabases() {
  for (const { name } of await indexedDB.databases())
    await new Promise((onsuccess, onerror) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess, onerror }));
}

/** Makes a database from a dump by tests/support/stored-rows.js. Needs `globalThis.Dexie`. */
export async function restoreDump(json) {
  const { version, tables } = JSON.parse(json, (_, value) => {
    if (value?.$blob !== undefined) return new Blob([value.$blob], { type: value.type });
    if (value?.$map) return new Map(value.$map);
    return value?.$array
      ? Object.assign(new globalThis[value.$array](value.length), Object.fromEntries(value.set))
      : value;
  });
  const old = new globalThis.Dexie("baton");
  old.version(version).stores(Object.fromEntries(tables.map(({ name, schema }) => [name, schema])));
  for (const { name, rows, keys } of tables) await old.table(name).bulkPut(rows, keys);
  old.close();
}

export function setClockBack(ms) {
  // A week would bring on the weekly review of memories, as the passing of a week does.
  const MOST_MS = 6 * 86_400_000;
  if (!globalThis.clock) {
    const now = Date.now;
    globalThis.clock = { behind: 0 };
    Date.now = () => now() - globalThis.clock.behind;
  }
  if (globalThis.clock.behind + ms > MOST_MS) return false;
  globalThis.clock.behind += ms;
  return true;
}

/**
 * While the disk is full, a transaction that stores anything fails as it does in Chromium: all its requests succeed,
 * and it is aborted with a QuotaExceededError in place of its commit. Gives how many have failed since the last call.
 */
export function setDiskFull(isFull) {
  if (!globalThis.disk) {
    const disk = { refused: 0, doomed: new WeakSet() };
    globalThis.disk = disk;
    const abortAtEnd = ({ transaction }, table) => {
      let successes = 0;
      transaction.addEventListener("success", () => successes++, true);
      // Requests are answered in order, so if none is answered between two of these, none is left.
      const probe = () => {
        if (successes === 1) {
          Object.defineProperty(transaction, "error", { value: new DOMException("", "QuotaExceededError") });
          disk.refused++;
          return transaction.abort();
        }
        successes = 0;
        table.getKey(0).onsuccess = probe;
      };
      probe();
    };
    for (const name of ["put", "add"]) {
      const store = IDBObjectStore.prototype[name];
      IDBObjectStore.prototype[name] = function (...args) {
        const request = store.apply(this, args);
        if (disk.isFull && !disk.doomed.has(this.transaction)) {
          disk.doomed.add(this.transaction);
          abortAtEnd(request, this);
        }
        return request;
      };
    }
  }
  const { refused } = globalThis.disk;
  Object.assign(globalThis.disk, { isFull, refused: 0 });
  return refused;
}

/** Tells on the console of each observation that the content script sends, and of each that is acknowledged. False if it is cut off. */
export function spyOnDelivery() {
  const { runtime } = globalThis.chrome ?? {};
  if (!runtime?.id) return false;
  if (runtime.sendMessage.isSpy) return true;
  const send = runtime.sendMessage.bind(runtime);
  runtime.sendMessage = async (message) => {
    const texts = JSON.stringify(message.observation?.sightings.map(({ text }) => text));
    if (texts) console.debug("sent", texts);
    const reply = await send(message);
    if (texts && reply && !("error" in reply)) console.debug("acknowledged", texts);
    return reply;
  };
  runtime.sendMessage.isSpy = true;
  return true;
}
