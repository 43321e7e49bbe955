const REDACTED = "[redacted]";

/** A token's characters. Editors that write Markdown put a backslash before an underscore. */
const TOKEN = String.raw`(?:[\w-]|\\_)`;
const UNDERSCORE = String.raw`\\?_`;

/** Keys that their issuer marks with a prefix. */
const PREFIXED = [
  `sk-${TOKEN}{20,}`, // OpenAI, Anthropic, OpenRouter, DeepSeek
  `(?:[sr]k${UNDERSCORE}(?:live|test)|whsec)${UNDERSCORE}[A-Za-z0-9]{16,}`, // Stripe
  `gh[pousr]${UNDERSCORE}[A-Za-z0-9]{30,}`,
  `github${UNDERSCORE}pat${UNDERSCORE}${TOKEN}{30,}`,
  `glpat-${TOKEN}{20,}`,
  `(?:xox[abeprs]|xapp)-${TOKEN}{15,}`, // Slack
  "(?:AKIA|ASIA)[A-Z0-9]{16}\\b",
  `(?:AIza|GOCSPX-|ya29\\.)${TOKEN}{24,}`, // Google
  `(?:hf|npm|gsk|ntn|secret|r8|shpat|sbp|dop${UNDERSCORE}v1|lin${UNDERSCORE}api)${UNDERSCORE}[A-Za-z0-9]{30,}`,
  `(?:xai|pplx|pypi|tvly)-${TOKEN}{30,}`,
  `SG\\.${TOKEN}{16,}\\.${TOKEN}{16,}`, // SendGrid
  `eyJ${TOKEN}{8,}\\.${TOKEN}{8,}\\.${TOKEN}*`, // JSON Web Token
];
const PREFIXED_KEY = new RegExp(`(?<![\\w-])(?:${PREFIXED.join("|")})`, "g");

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\n){0,80}(?:[A-Za-z0-9+/=]{16,}|[A-Za-z-]{4,12}: .{0,80}))*(?:[^-]{0,200}-----END [A-Z ]{0,30}-----)?/g;
const URL_PASSWORD = /(:\/\/[^\s:/@]{0,100}:)([^\s/]{1,200})(?=@[\w[])/g;
const WEBHOOK = /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g;
const AUTHORIZATION = /(\b(?:Bearer|Authorization["']?: {0,2}["']?(?:Basic|[Tt]oken)) {1,3})([\w.~+/=-]{16,})/g;

const SPACE = "[ \\t\\u3000]{0,8}";
const VALUE = String.raw`(?:"([^"\n]{1,300})"|'([^'\n]{1,300})'|[\x60「]([^\x60」\n]{1,300})[\x60」]|((?:(?!["'\x60,;]\s|["'\x60]|&\w{1,20}=)[!-~]){1,2000}))`;
const PASSWORD_NAME = "pass(?:word|wd|phrase)|(?<![a-z])pwd|(?<=_)pass|パスワード|暗証番号";
const KEY_NAME = String.raw`secret|token|(?:api|access|private|secret|account|auth|licen[sc]e|encryption|signing)(?:\\?_|[ -])?key|credentials?|(?:API|シークレット|アクセス) ?キー|トークン`;
const named = (name: string): RegExp =>
  new RegExp(
    `((?:${name})\\*{0,2}["']?(${SPACE}(?:=>|:=|[=:：＝])\\*{0,2}|(?: for [\\w .-]{1,30}?)? is:? |${SPACE}は)${SPACE})${VALUE}`,
    "gi",
  );
const NAMED_PASSWORD = named(PASSWORD_NAME);
const NAMED_KEY = named(KEY_NAME);

/** Code and prose that stand where a secret would: `process.env.KEY`, `${TOKEN}`, `<your key>`, `string`. */
const NOT_A_VALUE =
  /^(?:[$<{[(%=]|\*+$|x{4,}$|\.{3}|your[-_ ]|[A-Za-z_][\w.]*[([]|[a-z_]\w*(?:\??\.[a-z_]\w*)+\W*$|(?:string|str|text|null|nil|none|undefined|true|false|required|password|passwd|pwd)\W*$)/i;

/** Generated keys mix letters with digits or cases; names such as `sk-input-mode-toggle` are made of words. */
const looksGenerated = (text: string): boolean =>
  text
    .split(/[^A-Za-z0-9]+/)
    .some((run) => run.length >= 10 && (/\d[A-Za-z]|[A-Z]{8}/.test(run) || /(?:[a-z]{1,2}[A-Z]+){4}/.test(run)));

function isPassword(value: string, isQuoted: boolean, separator: string): boolean {
  const word = value.replace(/[.,!?:)}]{1,3}$/, "");
  if (word.length < 4) return false;
  if (isQuoted && !/ is|は/.test(separator)) return true;
  // After "is" or a colon a plain word is usually prose ("the password is wrong"); after a bare "=" it is a setting.
  return separator === "=" || /\d|[^\w\s'-]/.test(word) || (isQuoted && !word.includes(" "));
}

function redactNamed(text: string, pattern: RegExp, isSecret: typeof isPassword): string {
  return text.replace(pattern, (whole: string, name: string, separator: string, ...values: unknown[]) => {
    const index = values.slice(0, 4).findIndex((value) => value !== undefined);
    const value = String(values[index]);
    if (NOT_A_VALUE.test(value) || !isSecret(value, index < 3, separator)) return whole;
    return name + whole.slice(name.length).replace(value, REDACTED);
  });
}

/** Replaces keys, tokens and passwords. What names them stays, so the text still makes sense. */
export function redact(text: string): string {
  const afterName = (whole: string, name: string, value: string): string =>
    NOT_A_VALUE.test(value) ? whole : name + REDACTED;
  const marked = text
    .replace(PRIVATE_KEY, REDACTED)
    .replace(PREFIXED_KEY, (key) => (key.startsWith("sk-") && !looksGenerated(key) ? key : REDACTED))
    .replace(URL_PASSWORD, afterName)
    .replace(WEBHOOK, afterName)
    .replace(AUTHORIZATION, (whole, name: string, value: string) => (/\d|=$/.test(value) ? name + REDACTED : whole));
  const isKey = (value: string, _: boolean, separator: string): boolean =>
    looksGenerated(value) ||
    (value.length >= 12 &&
      !/\s/.test(value) &&
      /\d/.test(value) &&
      /[A-Za-z]/.test(value) &&
      !/ is|は/.test(separator));
  return redactNamed(redactNamed(marked, NAMED_PASSWORD, isPassword), NAMED_KEY, isKey);
}
