import { expect, test } from "vitest";
import { articleFrom } from "@/lib/crystals/model/article";
import { checkReply } from "@/lib/crystals/model/reply";

const MEMORIES = {
  decided: ["user", "decision", "We'll go with Postgres instead of Redis for sessions."],
  pool: [
    "assistant",
    "suggestion",
    "Put PgBouncer in front of Postgres, because each connection costs about 10 MB of memory.",
  ],
  tokens: ["other", "statement", "Access tokens expire after 15 minutes, and refresh tokens expire after 7 days."],
  storage: ["other", "statement", "Never store a JWT in localStorage, since any injected script can read it."],
  cookie: ["assistant", "statement", "An httpOnly cookie hides the JWT from an injected script."],
  vacuum: ["assistant", "statement", "If the table is busy, autovacuum falls behind and the index bloats."],
  青色: ["other", "statement", "青色申告では、複式簿記で記帳すると65万円の特別控除を受けられます。"],
  印鑑: ["assistant", "statement", "開業届の提出に印鑑は必要ありません。"],
};
const NAMES = Object.keys(MEMORIES);
const memories = Object.values(MEMORIES).map(([by, stance, text], event) => ({
  id: `m${event}`,
  event,
  container: `c${event}`,
  by,
  stance,
  text,
}));
const BRIEF = {
  article: {
    title: "Notes",
    body: "",
    sources: memories.map(({ event, container, id }) => ({ event, container, memories: [id], adds: "" })),
  },
  memories,
  edges: [],
  titles: new Map(),
  doubted: [],
};

const checked = (cited, text) =>
  checkReply(
    JSON.stringify({ lines: [{ memories: cited.split(" ").map((name) => NAMES.indexOf(name) + 1), text }] }),
    BRIEF,
  );

test.each([
  ["decided", "You chose Postgres rather than Redis for sessions."],
  ["pool", "Each Postgres connection costs about 10 MB of memory, so put PgBouncer in front of it."],
  ["tokens", "Refresh tokens expire after 7 days, while access tokens expire after 15 minutes."],
  ["storage", "A JWT should not be stored in localStorage, because any injected script can read it. [4]"],
  [
    "storage cookie",
    "Never store a JWT in localStorage, where an injected script can read it; an httpOnly cookie hides it.",
  ],
  ["vacuum", "When a table is busy, autovacuum falls behind and its index bloats."],
  ["青色", "複式簿記で記帳すれば、青色申告で65万円の特別控除を受けられます。"],
  ["印鑑", "開業届の提出に印鑑は不要です。"],
])("a faithful line on %s is kept: %s", (cited, text) => {
  expect(checked(cited, text).dropped).toEqual([]);
});

test.each([
  ["citation", "nothing", "Postgres holds sessions."],
  [
    "speaker",
    "pool",
    "You decided to put PgBouncer in front of Postgres, because each connection costs 10 MB of memory.",
  ],
  ["speaker", "decided pool", "Postgres instead of Redis for sessions, with PgBouncer in front."],
  ["figure", "pool", "Put PgBouncer in front of Postgres, because each connection costs about 10 GB of memory."],
  ["figure", "tokens", "Access tokens expire after 7 days, and refresh tokens expire after 15 minutes."],
  ["figure", "青色", "青色申告では、複式簿記で記帳すると55万円の特別控除を受けられます。"],
  ["name", "pool", "Put Pgpool in front of Postgres, because each connection costs about 10 MB of memory."],
  ["name", "cookie", "An httpOnly cookie hides the JWT from an injected script, see cookie.jwt/script."],
  ["words", "cookie", "An httpOnly cookie hides the JWT and encrypts traffic against phishing."],
  ["words", "印鑑", "No seal is needed to register a business."],
  ["sense", "storage", "Store a JWT in localStorage, since any injected script can read it."],
  ["sense", "decided", "You chose Redis instead of Postgres for sessions."],
  ["sense", "vacuum", "The table is busy, autovacuum falls behind and the index bloats."],
  ["sense", "印鑑", "開業届の提出に印鑑は必要です。"],
  ["loss", "pool", "Put PgBouncer in front of Postgres."],
])("a line is dropped for its %s on %s: %s", (fault, cited, text) => {
  expect(checked(cited, text).dropped).toEqual([fault]);
});

test("a line stays one line of text, with no citation of the model's own", () => {
  const { body } = articleFrom(
    BRIEF,
    checked("cookie", "An httpOnly cookie\n# hides the [JWT](script) from an <injected> script. [1]"),
  );
  expect(body).toContain("- An httpOnly cookie # hides the \\[JWT\\](script) from an \\<injected> script. [5]\n");
});
