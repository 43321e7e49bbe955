import { type Command, type CommandName, getCommandNames } from "just-bash/browser";
import { WRITER_NAMES } from "../script/refusals";
import { awk } from "./awk/awk";
import { base64 } from "./base64";
import { cmp } from "./cmp";
import { cut } from "./cut";
import { date } from "./date";
import { diff } from "./diff";
import { du } from "./du";
import { file } from "./file";
import { find } from "./find/find";
import { greps } from "./grep";
import { head, tail } from "./head-tail";
import { jq } from "./jq";
import { library } from "./library";
import { ls } from "./ls";
import { paste } from "./paste";
import { readlink, realpath } from "./readlink";
import { sed } from "./sed/sed";
import { sort } from "./sort";
import { stat } from "./stat";
import { tac } from "./tac";
import { commandOf, type Show, type SiftAt } from "./tool";
import { tr } from "./tr";
import { tree } from "./tree";
import { uniq } from "./uniq";
import { wc } from "./wc";
import { which } from "./which";
import { xargs } from "./xargs";
import { xxd } from "./xxd";

/** Written here, because the library's differ from GNU's in ways that matter, or it has none. */
const OWN = [
  ...[ls, find, tree, stat, readlink, realpath, file, du, diff, cmp, xxd, base64, date, which, xargs],
  ...[...greps, sed, awk, jq, head, tail, tac, sort, uniq, cut, paste, tr, wc],
];

/** Compression needs Node. The terminal has its own `clear` and history. */
const LEFT_OUT = ["gzip", "gunzip", "zcat", "clear", "history"];

export const LIBRARY_COMMANDS = getCommandNames().filter((name): name is CommandName => !LEFT_OUT.includes(name));

export const TOOL_NAMES = [...new Set([...LIBRARY_COMMANDS, ...OWN.map(({ name }) => name)])].sort();

export const COLOURED = [...greps, ls, tree, diff, jq].map(({ name }) => name);

/** What takes the place of the library's commands. Those that write or wait are listed so as to be wrapped. */
export const tools = (show: Show, siftAt: SiftAt): Command[] => [
  ...[...WRITER_NAMES.filter((name) => name !== sed.name), "sleep"].map(library),
  ...OWN.map((tool) => commandOf(tool, show, siftAt)),
];
