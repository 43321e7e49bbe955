import { containerName, MAX_TEXT_LENGTH } from "../../events/event";
import type { Observation, Sighting } from "../../events/observation";
import { redact } from "../../events/redact";
import type { Finding, Item } from "../../sites/work/work-site";
import { clip } from "../../text/fold";
import { hash } from "../../text/hash";
import { sentences } from "../../text/sentences";
import { write } from "../database";
import { burySentences, withoutBuriedSentences } from "../forgetting/tombstones";
import { eventsIn, findContainer } from "../log";
import { pauseOf, readSettings } from "../settings";
import { intake, withhold } from "./intake";

/** A paragraph that the user added to is held in two parts: what was read, and their own sentences. */
function newBlocks(blocks: string[], held: string): string[] {
  const said = new Set(sentences(held).map(({ text }) => text));
  return [...new Set(blocks)].filter((block) => {
    const stored = redact(block);
    const parts = sentences(stored);
    return !held.includes(`\n${stored}\n`) && !(parts.length && parts.every(({ text }) => said.has(text)));
  });
}

function sightingOf(item: Item, held: string, now: number): Sighting[] {
  const { kind, actor, link, at } = item;
  const text = "text" in item ? item.text : newBlocks(item.blocks, held).join("\n\n");
  if (!text.trim()) return [];
  return [
    {
      ids: ["id" in item ? item.id : `p${hash([text])}`],
      idIsSure: "id" in item && item.idIsUnique === true,
      kind,
      actor,
      text: clip(text, MAX_TEXT_LENGTH),
      link,
      time: at === undefined ? { at: now, timing: "witnessed" } : { at, timing: "source" },
      parent: "previous",
    },
  ];
}

async function withoutBuried(item: Item, name: string): Promise<Item> {
  return "blocks" in item ? { ...item, blocks: await withoutBuriedSentences(name, item.blocks) } : item;
}

async function take(source: string, { container, title, url, isPublic, items }: Finding): Promise<void> {
  const settings = await readSettings();
  if (settings.startedAt === undefined) return;
  // A page that doesn't say that its repository is public may be of a private one.
  if (source === "github" && !settings.recordsPrivateRepositories && !isPublic) return;

  const isPaused = pauseOf(settings, source, [container]) !== undefined;
  const known = await findContainer(source, container);
  const held =
    known && items.some((item) => "blocks" in item)
      ? (await eventsIn(known.key)).map((event) => `\n${event.text}\n`).join("")
      : "";
  // What was only read during a pause may be read again; what was done then stays out, also as part of the page.
  const name = containerName(source, container);
  const taken = isPaused
    ? items.filter((item) => item.isJustDone)
    : await Promise.all(items.map((item) => withoutBuried(item, name)));
  if (isPaused)
    await write(() =>
      burySentences(
        name,
        taken.flatMap((item) => ("text" in item ? item.text : [])),
      ),
    );
  const sightings = taken.flatMap((item) => sightingOf(isPaused ? { ...item, at: undefined } : item, held, Date.now()));
  const observation: Observation = { origin: "page", source, container, title, url, sightings };
  await (isPaused ? withhold(observation) : intake([observation]));
}

/** Takes in what a page of GitHub, YouTube or Notion shows, as far as the user allows. */
export const captureWork = (source: string, finding: Finding): Promise<void> =>
  // Two looks at one page must not both find the same blocks new.
  navigator.locks.request("baton-capture-work", () => take(source, finding));
