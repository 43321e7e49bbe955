import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import type { Actor } from "../../lib/events/event";
import * as z from "../../lib/events/zod";
import { inEnglish } from "../../lib/importers/causes";
import { readEventLine } from "../../lib/importers/event-lines";
import { causeOf } from "../../lib/importers/format";

/** A fault in what the user gave, which is told without a stack. */
export class InputError extends Error {}

const listOf = <Type extends z.ZodMiniType>(type: Type) => z._default(z.array(type), []);
const Keys = z.array(z.array(z.string().check(z.minLength(1, "must not be empty"))).check(z.minLength(1, "is empty")));
const Id = z.pipe(z.union([z.string(), z.int()]), z.transform(String));
const Item = z.object({ keys: Keys.check(z.minLength(1, "is empty")), evidence: listOf(Id) });
const Items = listOf(Item);
const State = z.object({
  decided: Items,
  suggested: Items,
  superseded: Items,
  tried: Items,
  blocked: Items,
  resolved: Items,
});
const Question = z.object({
  q: z.string().check(z.minLength(1, "must not be empty")),
  type: z.string(),
  thread: z.nullish(z.string()),
  keys: z._default(Keys, []),
});
const Gold = z.object({
  threads: z._default(z.record(z.string(), z.string()), {}),
  state: z._default(z.record(z.string(), State), {}),
  questions: listOf(Question),
});

export type Item = z.infer<typeof Item>;
export type Question = z.infer<typeof Question>;

export interface CaseEvent {
  id: string;
  at: number;
  source: string;
  kind: string;
  actor: Actor;
  container: string;
  title: string;
  text: string;
}

export interface Case extends z.infer<typeof Gold> {
  name: string;
  /** Oldest first. */
  events: CaseEvent[];
}

export const hasAnswer = ({ keys }: Question): boolean => keys.length > 0;

function textOf(file: string): string {
  if (!existsSync(file)) throw new InputError(`${file} is missing.`);
  return readFileSync(file, "utf8");
}

function parsed(json: string, where: string): unknown {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InputError(`${where} is not JSON: ${(error as Error).message}`);
  }
}

function readEvents(file: string): CaseEvent[] {
  const lines = textOf(file).split("\n");
  const events = lines.flatMap((line, index) => {
    if (!line.trim()) return [];
    const where = `${file}, line ${index + 1}`;
    const observation = readEventLine(parsed(line.trim(), where));
    if (!("sightings" in observation)) throw new InputError(`${where}: ${inEnglish(observation)}.`);
    const { source, container, title = "", sightings } = observation;
    return sightings.map(({ ids: [id = ""], time, kind, actor, text }) => {
      return { id, at: time?.at ?? 0, source, kind, actor, container: `${source} ${container}`, title, text };
    });
  });
  if (!events.length) throw new InputError(`${file} has no events.`);
  return events.sort((a, b) => a.at - b.at);
}

function readCase(folder: string): Case {
  if (!statSync(folder).isDirectory()) throw new InputError(`${folder} is a file, where only cases are expected.`);
  const file = path.join(folder, "gold.json");
  const json = parsed(textOf(file), file);
  const { data: gold, error } = Gold.safeParse(json);
  if (!gold) throw new InputError(`${file}: ${inEnglish(causeOf(error, json))}.`);
  const events = readEvents(path.join(folder, "events.jsonl"));
  const ids = new Set(events.map(({ id }) => id));
  const items = Object.values(gold.state).flatMap((state) => Object.values(state).flat());
  const unknown = items.flatMap(({ evidence }) => evidence).find((id) => !ids.has(id));
  if (unknown !== undefined) throw new InputError(`${file} cites "${unknown}", which is not in events.jsonl.`);
  const questions = gold.questions.filter((question) => hasAnswer(question) || question.type === "unanswerable");
  return { ...gold, questions, name: path.basename(folder), events };
}

/** Reads and checks every case of a folder, so that a fault is found before any slow work. */
export function readCases(folder: string): Case[] {
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw new InputError(`${folder} is not a folder.`);
  if (existsSync(path.join(folder, "gold.json")))
    throw new InputError(`${folder} is one case. Give the folder that holds the cases.`);
  const names = readdirSync(folder).sort();
  const cases = names.map((name) => readCase(path.join(folder, name)));
  if (!cases.some(({ questions }) => questions.some(hasAnswer)))
    throw new InputError(`${folder} has no case with a question that has "keys". docs/benchmark.md has the format.`);
  return cases;
}
