import { bearingOn } from "../crystals/bearing";
import { isoTime } from "../events/listing";
import { packetOf } from "../packet/packet";
import { PACKET_BUDGETS, PACKET_FILES } from "../packet/sizes";
import type { ScopeLevel } from "../store/access";
import type { Thread, ThreadState } from "../store/rows";
import { emptyState } from "../store/rows";
import { PacketSize } from "../store/settings";
import { STATE_LISTS, type StateLists } from "../store/statements";
import { mainEntities } from "../threads/profiles/thread-profile";
import { standingOf } from "../threads/standing";
import { pathOf } from "./containers";
import { metadataFiles } from "./metadata";
import { safeName, slug } from "./names";
import { type FolderNode, file, folder, json, jsonLines, link, once, type TreeNode } from "./node";
import type { Records } from "./records";

const ENTITIES_LISTED = 100;

function stateMarkdown(thread: Thread, lists: StateLists): string {
  const sections = STATE_LISTS.filter((list) => lists[list].length).map((list) => {
    const items = lists[list].map(
      ({ text, by, evidence, isPinned, isEdited }) =>
        `- ${text} (${by}${isPinned ? ", pinned" : ""}${isEdited ? ", edited" : ""}; ${evidence.map(({ source, id }) => `${safeName(source)} ${safeName(id)}`).join(", ")})`,
    );
    return `\n## ${list}\n\n${items.join("\n")}\n`;
  });
  return `# ${thread.title}\n${sections.join("")}`;
}

const stateJson = (lists: StateLists): string =>
  json(
    Object.fromEntries(
      STATE_LISTS.map((list) => [
        list,
        lists[list].map(({ isPinned, isEdited, ...statement }) => ({
          ...statement,
          pinned: isPinned,
          edited: isEdited,
        })),
      ]),
    ),
  );

/** A thread has no state for a moment after it is first placed. */
export const stateOrEmpty = async (records: Records, { id }: Thread): Promise<ThreadState> =>
  (await records.state(id)) ?? emptyState(id);

export async function packetIn(records: Records, thread: Thread, budget: number, access?: ScopeLevel): Promise<string> {
  const [state, confirmed] = await Promise.all([stateOrEmpty(records, thread), records.crystals("confirmed")]);
  return packetOf(thread, state, budget, { access, crystals: await bearingOn(thread, confirmed) });
}

function threadFolder(records: Records, thread: Thread, access: ScopeLevel): FolderNode {
  const { id, title, firstAt, lastAt: at, events, sources, isOneOff } = thread;
  const state = once(() => stateOrEmpty(records, thread));
  // A file ends in a newline, and that counts towards its size.
  const packet = (size: PacketSize): [string, TreeNode] => [
    PACKET_FILES[size],
    file(async () => `${await packetIn(records, thread, PACKET_BUDGETS[size] - 1, access)}\n`, at),
  ];
  const chats = folder(async () =>
    (await records.containersOfThread(id))
      .filter((one) => one.isChat)
      .map((chat) => [chat.key, link(`../../../${pathOf(chat)}`)]),
  );
  return folder(
    () => [
      ...metadataFiles(
        async () => ({
          title,
          id,
          firstAt: isoTime(firstAt),
          lastAt: isoTime(at),
          events,
          sources,
          oneOff: isOneOff,
          dormant: standingOf(thread, await records.dormantBefore()) === "dormant",
          finished: thread.isFinished === true,
          private: thread.isPrivate === true,
          corrected: thread.isFixed === true,
        }),
        at,
      ),
      ["state.json", file(async () => stateJson((await state()).lists), at)],
      ["state.md", file(async () => stateMarkdown(thread, (await state()).lists), at)],
      ["events.jsonl", file(async () => jsonLines(await records.eventsOfThread(id)), at)],
      [
        "entities.txt",
        file(
          () =>
            mainEntities(thread.profile, ENTITIES_LISTED)
              .map(({ label }) => `${label}\n`)
              .join(""),
          at,
        ),
      ],
      ...PacketSize.options.map(packet),
      ["chats", chats],
    ],
    { at },
  );
}

export const threadsFolder = (records: Records, access: ScopeLevel): FolderNode =>
  folder(async () => (await records.threads()).map((thread) => [thread.id, threadFolder(records, thread, access)]), {
    // The id of a thread that was merged is not listed, but still leads to the work.
    async find(id) {
      const thread = await records.thread(id);
      return thread && (thread.id === id ? threadFolder(records, thread, access) : link(thread.id));
    },
  });

export const hierarchyFolder = (records: Records): FolderNode =>
  folder(async () =>
    (await records.threads()).map((thread) => [
      `${slug(thread.title)}-${thread.id}`,
      folder(
        async () => [
          ["thread", link(`../../threads/${thread.id}`)],
          ...(await records.containersOfThread(thread.id)).map(
            (one) => [`${slug(one.title ?? "")}-${one.key}`, link(`../../${pathOf(one)}`)] as const,
          ),
        ],
        { at: thread.lastAt },
      ),
    ]),
  );
