import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { first } from "@/bench/redaction/first";
import { isRight, trialsOf } from "@/bench/redaction/make";
import { redact } from "@/lib/events/redact";
import { hash } from "@/lib/text/hash";

const DIGITS = "0123456789";
const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const HEX = `${DIGITS}abcdef`;

/** Keys are made here, so that no secret scanner finds one in the repository. */
const random = (length, alphabet = DIGITS + UPPER + UPPER.toLowerCase()) =>
  Array.from({ length }, (_, index) => {
    const [high, low] = Buffer.from(hash([length, index], 2));
    return alphabet[(high * 131 + low * 7) % alphabet.length];
  }).join("");

const KEYS = {
  OpenAI: `sk-${random(48)}`,
  "OpenAI project": `sk-proj-${random(40)}_${random(30)}-${random(60)}`,
  Anthropic: `sk-ant-api03-${random(50)}-${random(42)}AA`,
  OpenRouter: `sk-or-v1-${random(64, HEX)}`,
  DeepSeek: `sk-${random(32, HEX)}`,
  Stripe: `sk_live_${random(99)}`,
  "Stripe webhook": `whsec_${random(32)}`,
  GitHub: `ghp_${random(36)}`,
  "GitHub fine-grained": `github_pat_${random(22)}_${random(59)}`,
  GitLab: `glpat-${random(20)}`,
  Slack: `xoxb-${random(12, DIGITS)}-${random(13, DIGITS)}-${random(24)}`,
  AWS: `AKIA${random(16, `${UPPER}234567`)}`,
  Google: `AIzaSy${random(33)}`,
  "Google OAuth": `ya29.${random(120)}`,
  "Hugging Face": `hf_${random(34, UPPER + UPPER.toLowerCase())}`,
  npm: `npm_${random(36)}`,
  PyPI: `pypi-AgEI${random(120)}`,
  Groq: `gsk_${random(52)}`,
  Notion: `ntn_${random(46)}`,
  SendGrid: `SG.${random(22)}.${random(43)}`,
  DigitalOcean: `dop_v1_${random(64, HEX)}`,
  "Docker Hub": `dckr_pat_${random(27)}`,
  Supabase: `sb_secret_${random(22)}_${random(8)}`,
  Atlassian: `ATATT3${random(180)}`,
  Jina: `jina_${random(32, HEX)}${random(28)}`,
  Grafana: `glsa_${random(32)}_${random(8, HEX)}`,
  Discord: `M${random(25)}.${random(6)}.${random(38)}`,
  Databricks: `dapi${random(32, HEX)}`,
  Telegram: `${random(10, DIGITS)}:AA${random(33)}`,
  "JSON Web Token": `eyJ${random(33)}.eyJ${random(60)}.${random(43)}`,
};

describe("a key is known by its shape", () => {
  test.each(Object.entries(KEYS))("%s", (_, key) => {
    for (const [before, after] of [
      ["I get a 401 with ", " since Monday."],
      ["キーは", "です。"],
      ["`", "`"],
      ['new Client("', '");'],
      ["_", "_"],
      [String.raw`"first line\n`, String.raw`\nlast line"`],
    ]) {
      const redacted = redact(before + key + after);
      expect(redacted).not.toContain(key.slice(-12));
      expect(redacted.startsWith(`${before}[redacted]`)).toBe(true);
    }
  });

  test("also after an editor has escaped its underscores", () => {
    expect(redact(`try ${KEYS["GitHub fine-grained"].replaceAll("_", "\\_")} now`)).toBe("try [redacted] now");
  });

  const lines = [random(64), random(63), `${random(10)}==`];
  const [begin, end] = ["BEGIN", "END"].map((edge) => `-----${edge} OPENSSH ${"PRIVATE"} KEY-----`);
  test.each([
    ["whole", [begin, ...lines, end].join("\n")],
    ["inside JSON", [begin, ...lines, end].join("\\n")],
    ["indented in YAML", [begin, ...lines, end].join("\r\n    ")],
    ["quoted", [begin, ...lines, end].join("\n> ")],
    ["cut short", [begin, lines[0], lines[1]].join("\n")],
  ])("a private key, %s", (_, block) => {
    expect(redact(`Here:\n${block}\n\nWhy is it refused?`)).toBe("Here:\n[redacted]\n\nWhy is it refused?");
  });
});

const PASSWORD = ["Tr0ub", "4dor&3"].join("");
const PLAIN = ["hunter", "2go"].join("");
const SECRETS = [
  ["my password is §, and it stopped working", PASSWORD],
  ["The wifi password is §.", PLAIN],
  ["The password for the staging database is §", PLAIN],
  ["the old password was § I think", PLAIN],
  ["I changed the password to § yesterday", PASSWORD],
  ["log in as admin with password § and open Settings", PLAIN],
  ["user: admin / pass: §", PLAIN],
  ["**Password:** §", PASSWORD],
  ['my passphrase is "§"', "correct horse battery staple"],
  ["パスワードは§です", PLAIN],
  ["パスワードは「§」にしました", PASSWORD],
  ["パスワード：§", PLAIN],
  ["パスワードを§に変更しました", PLAIN],
  ["ID: tanaka PW: §", PLAIN],
  ["暗証番号は§です", "4821"],
  ["暗証番号は§です", "４８２１"],
  ["APIキーは § を使ってください", random(32)],
  ["DB_PASSWORD=§\nDB_PORT=5432", "sunflower"],
  ["export PGPASSWORD='§'", "a b$c d"],
  ["SMTP_PASS=§", PLAIN],
  ["DB\\_PASSWORD=§", PLAIN],
  ["MYSQL_ROOT_PASSWORD=§", `$${PLAIN}!`],
  ["AWS_SECRET_ACCESS_KEY=§", `${random(13)}/${random(7)}+${random(18)}`],
  ["SECRET_KEY_BASE=§", random(64, HEX)],
  ["AZURE_OPENAI_KEY=§", random(32, HEX)],
  ["SECRET_KEY = '§'", `django-insecure-${random(9)}(#${random(20)}`],
  ['{"user": "app", "password": "§", "port": 5432}', "sunflower"],
  [String.raw`"{\"password\":\"§\"}"`, PLAIN],
  ['{"client_secret":"§"}', random(40)],
  ["db:\n  password: §\n  host: db", PLAIN],
  ["environment:\n  POSTGRES_PASSWORD: §\n", "sunflower"],
  ["api_key: §", random(32, HEX)],
  ["<password>§</password>", PLAIN],
  ['const password: string = "§";', PLAIN],
  ["Server=db;User Id=sa;Password=§;Encrypt=true", PLAIN],
  ["postgres://app:§@db.example.com:5432/shop", "sunflower"],
  ["redis://:§@cache.example.com", PLAIN],
  ["mongodb+srv://app:§@cluster.example.com/test", `p@${PLAIN}`],
  ["https://example.com/v1/items?access_token=§&page=2", random(32)],
  ["https://example.com/maps?key=§&zoom=2", random(32)],
  ["https://hooks.slack.com/services/§", `T${random(8, UPPER)}/B${random(9, UPPER)}/${random(24)}`],
  ['curl -H "Authorization: Bearer §" https://example.com', random(40)],
  ["curl -H 'authorization: bearer §' https://example.com", random(40)],
  ["curl -H 'Authorization: Basic §' https://example.com", btoa(`admin:${PLAIN}`)],
  ['curl -H "X-API-Key: §" https://example.com', random(32, HEX)],
  ["curl -u admin:§ https://example.com", PLAIN],
  ["docker login --username me --password §", PLAIN],
  ["Cookie: sessionid=§; theme=dark", random(32, HEX)],
  ["vercel deploy --token §", random(24)],
  ["mysql -u root -p§ shop", PLAIN],
];

describe("a secret is known by what names it, and the rest of the text stays", () => {
  test.each(SECRETS)("%j", (around, secret) => {
    const redacted = redact(around.replace("§", () => secret));
    // A mark that ends the sentence could be the password's last character.
    expect([around, around.replace(/§[.,]/, "§")].map((text) => text.replace("§", "[redacted]"))).toContain(redacted);
  });
});

const LOOK_ALIKES = [
  '<div class="sk-input-mode-toggle sk-fading-circle-container-large">',
  ".sk-estimator-doc-link-container-id-12 { color: red }",
  "task-management-system-for-2026-planning",
  "from huggingface_hub import hf_hub_download",
  "model = jina_reranker_v2_base_multilingual",
  "glsa_service_account_token_example_name",
  "Failed OrderManagementServiceTest.Create.ShouldReturnBadRequestWhenEmpty",
  `mask_${random(32, HEX)} and openapi-${random(32, HEX)}`,
  "Cart(sessionid=request.session.session_key)",
  "npm_config_registry and npm_package_version are set by npm",
  `commit ${random(40, HEX)}`,
  `image@sha256:${random(64, HEX)}`,
  `"integrity": "sha512-${random(86)}=="`,
  "request 3f2b8c1e-7a44-4d0b-9c55-0e6f1a2b3c4d failed",
  `cache key: ${random(32, HEX)}`,
  `PUBLIC_KEY=${random(44)}`,
  `-----BEGIN PUBLIC KEY-----\n${random(64)}\n-----END PUBLIC KEY-----`,
  "const password = req.body.password;",
  "const token = await getAccessToken(user);",
  "password = input('Password: ')",
  "connect(user=user, password=db_password)",
  "self.password = hashed_password",
  "if (password === confirmPassword) submit();",
  "interface Login { password: string; token?: string }",
  "password: Option<String>,",
  "password: z.string().min(8),",
  "user = { password: hashedPassword, token: refreshTokenV2 }",
  "token = HTTPAuthorizationCredentials",
  '<input type="password" name="password" autocomplete="current-password">',
  '{"forgotPassword": "Forgot your password?"}',
  'api_key = os.environ["OPENAI_API_KEY"]',
  "OPENAI_API_KEY=your-api-key-here",
  "DB_PASSWORD=$DB_PASSWORD",
  ["password: $", "{{ secrets.DB_PASSWORD }}"].join(""),
  "DB_PASSWORD=\nDB_HOST=localhost",
  "postgres://user:<password>@host/db",
  "Authorization: Bearer <token>",
  "max_tokens=4096, eos_token='<|endoftext|>'",
  "PWD=/home/ana/shop",
  "first_pass=True",
  "tests pass: 1204, fail: 0",
  "docker run -u 1000:1000 -p8080:80 app",
  "mysql -u root -p shop",
  "docker login --password-stdin",
  "http://localhost:5173/@vite/client",
  "ssh://git@example.com:22/org/repo.git",
  "The password is wrong, and the token is expired.",
  "My password is too short: it needs 12 characters.",
  "The password is case-sensitive.",
  "The password is 8-64 characters long.",
  "The password is **never** stored.",
  "The password is SHA-256 hashed.",
  "Send the password to ana@example.com",
  "Is a password 2FA replacement safe?",
  "Forgot password: https://example.com/reset",
  "The refresh token is stored in an httpOnly cookie.",
  "Bearer authentication is described in RFC 6750.",
  "パスワードは8文字以上にしてください。",
  "パスワードはbcryptでハッシュ化します。",
  "パスワードはArgon2idでハッシュ化します。",
  "パスワードを1Passwordに保存しました。",
  "トークンはlocalStorageに保存しない。",
];

test.each(LOOK_ALIKES)("leaves alone %j", (text) => expect(redact(text)).toBe(text));

test("redacting again changes nothing", () => {
  const secrets = SECRETS.map(([around, secret]) => around.replace("§", () => secret));
  const piece = fc.constantFrom(...secrets, ...LOOK_ALIKES, ...Object.values(KEYS));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 5 }), fc.constantFrom(" ", "\n", "。", ", "), (pieces, joint) => {
      const once = redact(pieces.join(joint));
      expect(redact(once)).toBe(once);
    }),
    { numRuns: 1000 },
  );
});

test("every secret of the benchmark's first set is removed, and every look-alike stays", () => {
  const trials = Object.values(trialsOf(first)).flat();
  expect(trials.filter((trial) => !isRight(trial, redact(trial.text)))).toEqual([]);
});
