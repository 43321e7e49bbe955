import { looksGenerated, replaceKeys } from "./key-formats";

const REDACTED = "[redacted]";

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:(?:\s|\\n){0,80}(?:[A-Za-z0-9+/=]{16,}|[A-Za-z-]{4,12}: .{0,80}))*(?:[^-]{0,200}-----END [A-Z ]{0,30}-----)?/g;
const AUTHORIZATION = /(\b(?:Bearer|Authorization["']?: {0,2}["']?(?:Basic|Token)) {1,3})([\w.~+/=-]{16,})/gi;

/** Places where whatever stands is a secret. Each captures what leads up to it, and then the secret. */
const PLACES = [
  /(:\/\/[^\s:/@]{0,100}:)([^\s/]{1,200})(?=@[\w[])/g,
  /(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)([\w/-]{20,})/g,
  /(:\/\/)((?=[A-Za-z]{0,200}\d)\w{20,200})(?=@\w)/g,
  /([?&](?:sig|(?:x-amz-|x-goog-)?signature)=)([\w%+/=-]{20,600})/gi,
  /(\b(?:PHPSESSID|JSESSIONID|sessionid|connect\.sid)=)((?=[A-Za-z_.:-]{0,600}[\d%])[\w%.:-]{16,600})/g,
  /("auth": ?"|client-key-data: )([A-Za-z\d+/]{20,}={0,2})/g,
  /(\bIDENTIFIED BY ')([^'\n]{1,200})/g,
  /(\b(?:sshpass -p|redis-cli (?:[^\n|;]{0,200}? )?-a) ["']?)([^\s"'`]{4,200})/g,
  /(<(?:password|api_?key|secret)>)([^\s<]{1,200})(?=<\/)/gi,
  /(\bcurl\b(?:[^\n|;]|(?<=\\)\n){0,300}? (?:-u ?|--user[ =])["']?[^\s:]{1,100}:)([^\s"'`]{1,200})/g,
  /(\b(?:mysql|mysqldump|mariadb) (?:[^\n|;]{0,200}? )?-p["']?)((?!\d+:\d)[^\s"'`]{4,200})/g,
];

const SPACE = "[ \\t\\u3000]{0,8}";
const ASSIGNS = String.raw`${SPACE}(?:: ?str(?:ing)? =|=>|:=|[=:：＝])\*{0,2}`;
const STATES = String.raw`(?: for [\w .-]{1,30}?)? (?:is|was):? |${SPACE}は`;
/** Also a name that is an argument, an attribute or a list's entry, and is followed by its value. */
const HINTS = String.raw`(?<=["']),|"? value=|\n {1,20}value:| to |を| |\u3000`;
const QUOTED = String.raw`\\"[^"\n]{1,300}\\"|"[^"\n]{1,300}"|'[^'\n]{1,300}'|[\x60「][^\x60」\n]{1,300}[\x60」]`;
const BARE = String.raw`(?:(?![,;]\s|\\?["'\x60]|[&;]\w[\w ]{0,20}=)[!-~０-９Ａ-Ｚａ-ｚ]){1,2000}`;

/** A name and what follows it. The value is only looked at, since a word that is no secret may be the next name. */
const named = (name: string): RegExp =>
  new RegExp(
    String.raw`(?<name>${name})\*{0,2}(?:\\?["']\]?)?(?:(?<assigns>${ASSIGNS})|(?<states>${STATES})|${HINTS})${SPACE}(?=(?<quoted>${QUOTED})|(?<bare>${BARE}))`,
    "gi",
  );

interface Named {
  name: string;
  /** What joins the name to the value: `=` or `:`, a word such as "is", or nothing that says so. */
  assigns?: string;
  states?: string;
  value: string;
  isQuoted: boolean;
}

/** What stands in for a secret in documents and templates: `${TOKEN}`, `$TOKEN`, `<your key>`, `****`. */
const PLACEHOLDER =
  /^(?:\$(?:[{(]|[A-Z\d_]+\b|[A-Za-z_]+\b)|[<{[(%=]|\*+$|[xX]{4,}$|\.{3}|(?:[A-Za-z]{1,10}[-_])?(?:[Yy]our|YOUR)[-_ ]|[\w-]{1,20}?[xX]{16})/;
/** Where a secret is kept: `/etc/ssl/server.key`, `projects/shop/secrets/db`. */
const PATH = /^(?:~|\.{1,2}|[a-z]{1,20})?(?:\/[a-z\d._-]{1,40}){2,20}$/;
/** Calls, members, types and keywords: `process.env.KEY`, `Option<String>`, `null`. */
const CODE =
  /^(?:[a-z_][\w.]*[([<]|[a-z_]\w*(?:\??\.[a-z_]\w*)+\W*$|(?:string|str|text|null|nil|none|undefined|true|false|required|password|passwd|pwd)\W*$)/i;
/** A variable that is named for what it holds: `db_password`, `refreshTokenV2`. */
const VARIABLE = /^(?=.*(?:[Pp]ass|[Pp]wd|[Tt]oken|[Ss]ecret|[Kk]ey))[a-z]+(?:_[a-z]+|[A-Z][a-z]+)+(?:_?[Vv]\d)?\W*$/;
/** What is said about a password: a link, an address, a range of lengths, a stressed word, an algorithm, a label. */
const DESCRIPTION =
  /^(?:https?:\/\/|[\w.-]+@[a-z-]+\.[a-z.]+$|\d\d?[-~]\d{1,3}$|\*+[a-z]+\*+$|(?:sha|aes|utf)-?\d+$|(?:md5|argon2i?d?|pbkdf2|base64|1password)$|\D*(?: password|password |パスワード)\D*$)/i;

const isMixed = (word: string, shortest: number): boolean =>
  word.length >= shortest && /\d/.test(word) && /[A-Za-z]/.test(word) && !/\s/.test(word);

const wordIn = (value: string): string => value.normalize("NFKC").replace(/[.,!?:)}]{1,3}$/, "");

const looksChosen = ({ value }: Named): boolean => isMixed(wordIn(value), 6) && !DESCRIPTION.test(wordIn(value));

function isPassword(found: Named): boolean {
  const { name, assigns, states, isQuoted } = found;
  const word = wordIn(found.value);
  if (word.length < 4 || DESCRIPTION.test(word)) return false;
  if (!assigns && !states) return looksChosen(found);
  // After "is" or a colon a plain word is usually prose ("the password is wrong"), but not in a setting.
  if (assigns && (isQuoted || assigns === "=" || name.startsWith("_PASS"))) return true;
  return /\d|[^\w\s'-]/.test(word) || (isQuoted && (!word.includes(" ") || /phrase/i.test(name)));
}

/** The more harmless meanings a name has, the more its value must look like a secret. */
const NAMES: [pattern: RegExp, isSecret: (found: Named) => boolean][] = [
  [named("_?pass(?:word|wd|phrase)|(?<![a-z])pwd(?!=/)|_pass|パスワード|暗証番号"), isPassword],
  [named(String.raw`\b(?:pass|pw)`), (found) => found.assigns !== undefined && looksChosen(found)],
  [
    named(
      String.raw`secret|token|(?:api|access|private|secret|account|auth|licen[sc]e|encryption|signing|subscription|\bmy)(?:\\?_|[ -])?key|credentials?|(?:API|シークレット|アクセス) ?キー|シークレット|トークン|秘密鍵`,
    ),
    ({ value, assigns, states }) =>
      assigns || states
        ? looksGenerated(value) || (assigns !== undefined && isMixed(value, 12))
        : isMixed(value, 20) && looksGenerated(value) && !DESCRIPTION.test(value),
  ],
  [
    named(
      String.raw`(?<!(?:public|cache|primary|foreign|idempotency|partition|publishable)\\?)_key(?:\\?_base)?|[?&]key`,
    ),
    ({ value, assigns }) => assigns !== undefined && isMixed(value, 20) && looksGenerated(value),
  ],
];

/** A longer value is not searched for further names, or a run of names would be read once for each. */
const LONGEST_REREAD = 80;

function redactNamed(text: string, [pattern, isSecret]: (typeof NAMES)[number]): string {
  let [redacted, done] = ["", 0];
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const { 0: lead, index, groups = {} } = match;
    const { name = "", assigns, states, quoted, bare = "" } = groups;
    const quote = !quoted ? 0 : quoted.startsWith("\\") ? 2 : 1;
    const value = quoted ? quoted.slice(quote, -quote) : bare;
    const start = index + lead.length + quote;
    if (value.length > LONGEST_REREAD) pattern.lastIndex = start + value.length;
    // A string literal is never code, whatever it looks like. Backticks hold either.
    const isCode = (!quoted || quoted.startsWith("`")) && (CODE.test(value) || VARIABLE.test(value));
    if (start < done || isCode || PLACEHOLDER.test(value) || PATH.test(value)) continue;
    if (!isSecret({ name, assigns, states, value, isQuoted: quote > 0 })) continue;
    redacted += text.slice(done, start) + REDACTED;
    done = start + value.length;
  }
  return redacted + text.slice(done);
}

const redactPlace = (text: string, place: RegExp): string =>
  text.replace(place, (whole, lead: string, value: string) =>
    PLACEHOLDER.test(value) || /^pass(?:word)?$/i.test(value) ? whole : lead + REDACTED,
  );

/** Replaces keys, tokens and passwords. What names them stays, so the text still makes sense. */
export function redact(text: string): string {
  const marked = replaceKeys(text.replace(PRIVATE_KEY, REDACTED), REDACTED).replace(
    AUTHORIZATION,
    (whole, name: string, value: string) => (/\d|=$/.test(value) ? name + REDACTED : whole),
  );
  return NAMES.reduce(redactNamed, PLACES.reduce(redactPlace, marked));
}
