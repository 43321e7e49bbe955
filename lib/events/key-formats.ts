/** A token's characters. Editors that write Markdown put a backslash before an underscore. */
const TOKEN = String.raw`(?:[\w-]|\\_)`;
const UNDERSCORE = String.raw`\\?_`;

/** Keys that their issuer marks with a prefix or a suffix. */
const MARKED = [
  `sk-${TOKEN}{20,}`, // OpenAI, Anthropic, OpenRouter, DeepSeek
  `(?:[sr]k${UNDERSCORE}(?:live|test)|whsec)${UNDERSCORE}[A-Za-z0-9]{16,}`, // Stripe
  `gh[pousr]${UNDERSCORE}[A-Za-z0-9]{30,}`,
  `github${UNDERSCORE}pat${UNDERSCORE}${TOKEN}{30,}`,
  `gl(?:pat|rt|ptt|dt|oas|agent)-${TOKEN}{20,}`, // GitLab
  `(?:xox[abeprs]|xapp)-${TOKEN}{15,}`, // Slack
  "(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Za-z0-9])",
  `(?:ABSK|(?:fm2|ops)${UNDERSCORE})[A-Za-z0-9+/]{100,}={0,2}`, // Amazon Bedrock, Fly.io, 1Password
  `(?:ATBB|LTAI|(?:fw|rnd)${UNDERSCORE})(?=[A-Za-z]{0,30}\\d)[A-Za-z0-9]{20,}`, // Bitbucket, Alibaba Cloud, Fireworks, Render
  `sk\\.eyJ${TOKEN}{20,}\\.${TOKEN}{20,}`, // Mapbox
  `(?:AIza|GOCSPX-|ya29\\.|1//0)${TOKEN}{24,}`, // Google
  `(?:hf|npm|gsk|ntn|secret|r8|shp(?:at|ss|ca|pa)|sbp|dop${UNDERSCORE}v1|lin${UNDERSCORE}api|rubygems|sntry[us]|bkua|squ)${UNDERSCORE}[A-Za-z0-9]{30,}`,
  `(?:xai|pplx|pypi|tvly|nvapi|sq0csp|sq0atp|PMAK|HRKU|CFPAT|pat-(?:na|eu)\\d)-${TOKEN}{30,}`,
  // Docker Hub, Supabase, Figma, Grafana, PlanetScale, LangSmith, Jina, CircleCI
  `(?:dckr${UNDERSCORE}pat|sb${UNDERSCORE}secret|figd|glsa|jina|CCIPAT|pscale${UNDERSCORE}(?:tkn|pw)|lsv2)${UNDERSCORE}${TOKEN}{24,}`,
  `ATATT3(?:${TOKEN}|=){30,}`, // Atlassian
  "(?:dapi|SK|pul-|fc-)[0-9a-f]{32,}", // Databricks, Twilio, Pulumi, Firecrawl
  "[0-9a-f]{32}-us\\d{1,2}\\b", // Mailchimp
  `re${UNDERSCORE}[A-Za-z0-9]{8}${UNDERSCORE}[A-Za-z0-9]{24}`, // Resend
  "(?:NRAK|AGE-SECRET-KEY)-[A-Z0-9]{27,}", // New Relic, age
  "pat[A-Za-z0-9]{14}\\.[0-9a-f]{64}", // Airtable
  `(?:hv[sb]|sl|dp\\.(?:pt|st|sa)|[A-Za-z0-9]{14}\\.atlasv1)\\.${TOKEN}{40,}`, // Vault, Dropbox, Doppler, Terraform
  "[\\w~.-]{3}[78]Q~[\\w~.-]{31,34}", // Microsoft Entra
  `[MNO]${TOKEN}{23,27}\\.${TOKEN}{6}\\.${TOKEN}{27,38}`, // Discord
  `(?:bot)?\\d{8,10}:AA${TOKEN}{33}`, // Telegram
  `SG\\.${TOKEN}{16,}\\.${TOKEN}{16,}`, // SendGrid
  `eyJ${TOKEN}{8,}\\.${TOKEN}{8,}\\.${TOKEN}*`, // JSON Web Token
];
/** Not inside a word. Markdown's emphasis and a line break written as `\n` only look like part of one. */
const KEY_START = String.raw`(?:(?<![\w-])|(?<=(?<![\w\\-])_{1,2}|\\[nrt]))`;
const MARKED_KEY = new RegExp(`${KEY_START}(?:${MARKED.join("|")})`, "g");

/** The form that most issuers have come to: a short name, and then a long random part. Not in a path or in base64. */
const PREFIXED = new RegExp(
  String.raw`(?<![\w/+.\\-])((?:[a-z][a-z\d]{1,11}(?:${UNDERSCORE}|-)){1,3})([A-Za-z\d]${TOKEN}{31,300})(?![\w/+=-]|\.\w)`,
  "g",
);
/** Prefixes of what is public: digests, publishable keys. */
const PUBLIC_PREFIX = /^(?:sha\d|md5|pk|pub)|publi/;
/** With these even a hexadecimal part, which is otherwise an id or a hash, is a key. */
const SECRET_PREFIX = /(?:key(?:sib)?|sk|pat|tok|token|secret|api)\\?[_-]/;
const NO_SECRET_PREFIX = /cache|task|disk|risk|mask|desk|flask|compat|openapi|fastapi/;
/** Every key lies in such a run, and little else does. */
const LONG_RUN = /(?<![!-~])[!-~]{20,}/g;

/** Generated keys mix letters with digits or cases; names such as `sk-input-mode-toggle` are made of words. */
export const looksGenerated = (text: string): boolean =>
  text
    .split(/[^A-Za-z0-9]+/)
    .some((run) => run.length >= 10 && (/\d[A-Za-z]|[A-Z]{8}/.test(run) || /(?:[a-z]{1,2}[A-Z]+){4}/.test(run)));

/** In random letters the case changes at every other one, and in `aLongCamelCaseName` at every word. */
const isRandom = (text: string): boolean =>
  /\d/.test(text) &&
  (text.match(/[a-z\d][A-Z]/g)?.length ?? 0) >= text.length / 8 &&
  (text.match(/[A-Z]/g)?.length ?? 0) >= text.length / 4;

const isPrefixedKey = (prefix: string, rest: string): boolean =>
  !PUBLIC_PREFIX.test(prefix) &&
  (isRandom(rest) ||
    (SECRET_PREFIX.test(prefix) &&
      !NO_SECRET_PREFIX.test(prefix) &&
      /^[a-z\d]{32}/.test(rest) &&
      looksGenerated(rest)));

/** Forms that names in code have too: `jina_reranker_v2_base_multilingual`, `Namespace.Member.LongMethodName`. */
const LIKE_A_NAME = /^(?:sk-|jina|glsa|[MNO][\w-]{23,27}\.)/;

const isExample = (key: string): boolean => /[xX]{16}/.test(key) || (LIKE_A_NAME.test(key) && !looksGenerated(key));

/** Replaces the keys that are known by their own form. */
export const replaceKeys = (text: string, mark: string): string =>
  text.replace(LONG_RUN, (run) =>
    run
      .replace(MARKED_KEY, (key) => (isExample(key) ? key : mark))
      .replace(PREFIXED, (key, prefix: string, rest: string) => (isPrefixedKey(prefix, rest) ? mark : key)),
  );
