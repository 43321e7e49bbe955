import { UNDECODABLE } from "./decode";
import { nameOf } from "./files/paths";
import { type Format, hasFields, type Input } from "./format";
import { note } from "./note/note";
import { FORMATS } from "./registry";
import type { SkipKind } from "./skip";

/** What a file is shows within this many characters, and no pattern here is run on more. */
const OPENING = 2000;
const NOTE_NAME = /\.(?:md|markdown|txt|text)$/i;
const JSON_NAME = /\.jsonl?$/i;
const CODE_NAME =
  /\.(?:[cm]?[jt]sx?|py|rb|go|rs|java|kt|swift|c|cc|cpp|h|cs|php|sh|ps1|sql|css|vue|ya?ml|toml|ini|xml|lock)$/i;
const CODE_LINE = /^#!|^\s*(?:import|from|def|class|function|const|package|using|#include) |[;{}]$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: text has none but white space and a terminal's escapes
const CONTROL = /[\0-\x06\x0e-\x19]/;

function jsonKind({ glimpse: [first], head }: Input): SkipKind {
  const namesZips = [/https:/, /\.zip\b/, /claude|anthropic/i].every((mark) => mark.test(head.slice(0, OPENING)));
  if (hasFields(first, "data_files") || namesZips) return "links";
  if (hasFields(first, "export_files") || hasFields(first, "logical_files")) return "manifest";
  if (hasFields(first, "header", "time")) return "takeout";
  return hasFields(first, "email") || hasFields(first, "email_address") ? "account" : "json";
}

function pageKind(head: string): SkipKind {
  if (/ChatGPT Data Export|var jsonData ?=/.test(head)) return "chatPage";
  return /mdl-typography|outer-cell|Google Data Export/.test(head) ? "takeout" : "page";
}

/** What a text is when it is surely no note. */
function markedKind(input: Input): SkipKind | undefined {
  const opening = input.head.trimStart().slice(0, OPENING);
  if (!opening || /^(?:\[\s*\]|\{\s*\})\s*$/.test(opening)) return "empty";
  if (CONTROL.test(opening)) return "binary";
  // Prose may open with a brace too, so it takes a quoted key or the file's name to tell.
  const jsonStart = JSON_NAME.test(input.path) ? /^(?:\[\s*)?\{/ : /^(?:\[\s*)?\{\s*"/;
  if (jsonStart.test(opening)) return input.glimpse.length ? jsonKind(input) : "brokenJson";
  const isPage = opening.startsWith("<") && /<!doctype html|<html[\s>]/i.test(opening.slice(0, 500));
  return isPage || opening.startsWith("From: <Saved by") ? pageKind(input.head) : undefined;
}

function likelyKind({ head, path }: Input): SkipKind {
  if (/^\s*\[\s*(?:["[\d]|null)/.test(head.slice(0, OPENING)) && JSON_NAME.test(path)) return "json";
  const lines = head.slice(0, OPENING).split("\n").filter(Boolean);
  if (CODE_NAME.test(path) || lines.filter((line) => CODE_LINE.test(line)).length > lines.length / 4) return "code";
  const isTable = [",", ";", "\t"].some((mark) => {
    const [header = 0, row = 0] = lines.map((line) => line.split(mark).length);
    return header > 1 && row >= header;
  });
  if (isTable || /\.[ct]sv$/i.test(path)) return "table";
  return head.includes(UNDECODABLE) ? "encoding" : "unknown";
}

/** A file's format, or what it seems to be instead. In a folder or archive, only a file named as a note can be one. */
export function identify(input: Input): Format | SkipKind {
  const format = FORMATS.find((candidate) => candidate !== note && candidate.recognises(input));
  if (format) return format;
  const mayBeNote = input.path === nameOf(input.path) || NOTE_NAME.test(input.path);
  return markedKind(input) ?? (mayBeNote && note.recognises(input) ? note : likelyKind(input));
}
