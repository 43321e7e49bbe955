import type { DBCore, DBCoreTable, DBCoreTransaction, Middleware } from "dexie";

function marking(crystals: DBCoreTable, meta: DBCoreTable): DBCoreTable {
  const marked = new WeakSet<DBCoreTransaction>();
  return {
    ...crystals,
    mutate(request) {
      const { trans } = request;
      if (marked.has(trans)) return crystals.mutate(request);
      marked.add(trans);
      const mark = meta.mutate({ type: "put", trans, keys: ["crystalsMark"], values: [crypto.randomUUID()] });
      return mark.then(({ numFailures, failures }) => {
        if (numFailures) throw failures[0];
        return crystals.mutate(request);
      });
    },
  };
}

/** Gives `crystalsMark` a new value in every transaction that changes a crystal, so that one read tells whether any has. */
export const markCrystals: Middleware<DBCore> = {
  stack: "dbcore",
  name: "markCrystals",
  create: (core) => ({
    ...core,
    transaction: (tables, mode, options) =>
      core.transaction(
        mode === "readwrite" && tables.includes("crystals") ? [...tables, "meta"] : tables,
        mode,
        options,
      ),
    table: (name) => (name === "crystals" ? marking(core.table(name), core.table("meta")) : core.table(name)),
  }),
};
