import { scan, type Word } from "../../shell/scan-line";
import { MOUNT } from "../../vfs/mount";

/** How to read the relative paths that a script printed. */
export interface Reading {
  /** The folder that they start from. Without one, only absolute paths are sure. */
  base?: string;
  /** It is the output of `ls`, in which a line `FOLDER:` begins that folder's names. */
  isListing?: boolean;
  /** It is the output of `tree`, from its first line on. */
  isTree?: boolean;
  /** Where a name without a slash is, if that is known: `base`, or the folder that `ls` was given. */
  names?: string;
}

const MOVES = ["cd", "pushd", "popd"];
/** They print names from folders other than the shell's. */
const NAMERS = ["ls", "tree", "basename"];
/** What they print of a listing is still its lines. */
const FILTERS = ["head", "tail", "grep", "sort", "uniq", "cat", "tac"];

const isWord = (token: Word | string): token is Word => typeof token === "object";
const commandsIn = (tokens: (Word | string)[]): string[] =>
  tokens.flatMap((token) => (isWord(token) && token.isCommand ? token.value : []));

function listingOf(tokens: (Word | string)[]): Omit<Reading, "base"> | undefined {
  const [first, ...later] = commandsIn(tokens);
  const operators = tokens.filter((token) => !isWord(token));
  if (operators.some((one) => one !== "|")) return;
  if (first === "tree" && later.every((name) => name === "head")) return { isTree: true };
  if (first !== "ls" || !later.every((name) => FILTERS.includes(name))) return;
  const words = tokens.slice(1, later.length ? tokens.indexOf("|") : undefined).filter(isWord);
  const has = (option: RegExp): boolean => words.some(({ value }) => option.test(value));
  const operands = words.filter(({ value }) => !value.startsWith("-"));
  // A glob that ends in an extension very likely finds files, which are printed as they were given.
  const areFiles = operands.length > 0 && operands.every(({ value }) => /\*[^*]*\.\w+$/.test(value));
  if (areFiles || has(/^-\w*d|^--directory$/)) return { isListing: true, names: "." };
  const isPlain = operands.every(({ isKnown }) => isKnown);
  if (isPlain && operands.length < 2 && !has(/^-\w*R|^--recursive$/))
    return { isListing: true, names: operands[0]?.value ?? "." };
  // Only the headings tell where a name is, and a filter may drop or move them.
  return later.length ? undefined : { isListing: true };
}

/** `before` and `after` are the shell's folder on either side of the script. */
export function readingOf(script: string, before: string, after: string): Reading {
  const { tokens } = scan(script.trim(), { HOME: MOUNT });
  const [first, , joiner] = tokens;
  const beginsWithCd = typeof first === "object" && first.value === "cd" && /^(?:&&|;|\n)$/.test(String(joiner));
  const rest = beginsWithCd ? tokens.slice(3) : tokens;
  const commands = commandsIn(rest);
  if (commands.some((name) => MOVES.includes(name)) || (!beginsWithCd && before !== after)) return {};
  const listing = listingOf(rest);
  if (listing) return { base: after, ...listing };
  return { base: after, names: commands.some((name) => NAMERS.includes(name)) ? undefined : "." };
}
