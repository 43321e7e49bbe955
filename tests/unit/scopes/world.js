import fc from "fast-check";
import { db, putMeta } from "@/lib/store/database";
import { keepFile } from "@/lib/store/intake/keep";
import { correctStatement } from "@/lib/threads/corrections/correct-statement";
import { mergeThreads, moveEvents, renameThread, setPrivate } from "@/lib/threads/corrections/correct-thread";
import { importFile } from "@/lib/threads/import/import-file";
import { settle } from "@/lib/threads/pipeline";
import { emptyStore, fileOf, MARCH, MINUTE } from "../../support/log";
import { shelve } from "../crystals/shelf";

// Every text in a world holds a marker: a made-up name that occurs nowhere else.
const LETTERS = "bcdfghjklmnpqrtvwxz";
export const markerOf = (number) => `Zq${LETTERS[Math.floor(number / 19)]}${LETTERS[number % 19]}ork`;
export const markersIn = (text) =>
  new Set(text.match(/zq[a-z]{2}ork/gi)?.map((one) => `Z${one.slice(1).toLowerCase()}`));

const SUBJECTS = ["the tide table export", "the raised beds on the allotment", "the insomnia appointment"];
const PROMPTS = [
  (name, subject) => `I want to finish ${subject} with ${name}.`,
  (name, subject) => `We'll go with ${name} for ${subject}.`,
  (name) => `I'm blocked on ${name}, which keeps failing.`,
  (name) => `ok the second one. Keep ${name} in mind.`,
  (name) => `保存先は ${name} にします。`,
];
const REPLIES = [
  (name) => `Two options:\n\n1. Use ${name} for the cache\n2. Use ${name} for the queue`,
  (name, subject) => `You could try ${name} for ${subject}.`,
  (name, subject) => `${name} matters here. ${`This is more about ${subject}. `.repeat(90)}`,
];

const place = fc.nat(1000);
const message = fc.record({ wording: place, subject: place, forksAt: fc.option(place, { freq: 2, nil: undefined }) });
const act = fc.record({
  kind: fc.constantFrom("move", "move", "merge", "private", "private", "rename", "attach", "edit", "pin", "crystal"),
  one: place,
  other: place,
});

/** Chats and issues with branches, and then what a user might do to them. */
export const worlds = fc.record({
  containers: fc.array(
    fc.record({
      isChat: fc.constantFrom(true, true, true, false),
      subject: place,
      messages: fc.array(message, { minLength: 2, maxLength: 7, size: "max" }),
    }),
    { minLength: 2, maxLength: 4, size: "max" },
  ),
  acts: fc.array(act, { maxLength: 6, size: "max" }),
});

export const pick = (list, number) => list[number % list.length];

function eventsOf({ isChat, subject, messages }, index, mark) {
  const container = `container${index}`;
  const title = `About ${mark({ container })}API`;
  return messages.map(({ wording, subject: own, forksAt }, at) => {
    const id = mark({});
    const parent = forksAt !== undefined && forksAt % 4 === 0 && at > 2 ? at - 3 : at - 1;
    const about = pick(SUBJECTS, own % 5 ? subject : own);
    return {
      id,
      parentAt: parent,
      at: new Date(MARCH + (index * 90 + at) * MINUTE),
      ...(isChat ? { source: "claude", kind: "message" } : { source: "github", kind: "comment" }),
      actor: at % 2 ? (isChat ? "assistant" : "other") : "user",
      container,
      title,
      text: pick(at % 2 ? REPLIES : PROMPTS, wording)(id, about),
    };
  });
}

async function perform({ kind, one, other }, mark) {
  const [threads, placements] = [await db.threads.toArray(), await db.placements.toArray()];
  const [thread, target] = [pick(threads, one).id, pick(threads, other).id];
  const moved = pick(placements, one);
  if (kind === "move" && moved.thread !== target) await moveEvents([moved.event], target);
  if (kind === "merge" && thread !== target) await mergeThreads(thread, target);
  if (kind === "private") await setPrivate(thread, true);
  if (kind === "rename") await renameThread(thread, `Named ${mark({ thread })}`);
  if (kind === "crystal") {
    const events = await db.events.bulkGet([one, one + 1, other].map((number) => pick(placements, number).event));
    await shelve([...new Set(events.map(({ id }) => id))], { id: `crystal${one}`, status: "confirmed" });
  }
  if (kind === "attach") {
    const name = mark({});
    await keepFile(new File([`${name} is in this file.`], `${name}.txt`), thread);
  }
  if (kind === "edit" || kind === "pin") {
    const { lists } = await db.states.get(thread);
    const all = Object.entries(lists).flatMap(([list, items]) =>
      items.map((statement) => ({ thread, list, statement })),
    );
    const shown = all.length ? pick(all, other) : undefined;
    const change = kind === "pin" ? { isPinned: true } : { text: `${shown?.statement.text.slice(0, 100)} (checked)` };
    if (shown) await correctStatement(shown, change);
  }
  await settle();
}

/** Fills a fresh store. Gives each marker with the container that it names, or the thread, if it is not an event's. */
export async function build({ containers, acts }) {
  await emptyStore();
  const markers = new Map();
  const mark = (owner) => {
    const marker = markerOf(markers.size);
    markers.set(marker, owner);
    return marker;
  };
  const events = containers.flatMap((container, index) =>
    eventsOf(container, index, mark).map(({ parentAt, ...event }, _, all) => ({ ...event, parent: all[parentAt]?.id })),
  );
  await importFile(fileOf(events));
  await settle();
  for (const one of acts) await perform(one, mark);
  await putMeta("currentChat", JSON.stringify(["claude", "container0"]));
  return markers;
}
