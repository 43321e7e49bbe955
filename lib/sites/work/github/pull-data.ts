import * as z from "../../../events/zod";
import { embedded } from "./embedded";
import { type Entry, mergeText, onFile } from "./entry";
import { type ConversationData, contentOf, written } from "./issue-data";
import { parseTime } from "./page";
import type { Conversation } from "./place";

const route = {
  repository: z.object({ ownerLogin: z.string(), name: z.string() }),
  pullRequest: z.object({
    number: z.number(),
    title: z.string(),
    state: z.string(),
    baseBranch: z.optional(z.string()),
    headBranch: z.optional(z.string()),
    mergedBy: z.nullish(z.string()),
    mergedTime: z.nullish(z.string()),
  }),
};
const Route = z.object(route);

const Markers = z.record(z.string(), z.object({ threads: z.array(z.object({ id: z.coerce.string() })) }));
const Thread = z.object({ commentsData: z.object({ comments: z.array(z.object({ ...written, state: z.string() })) }) });
const Commit = z.object({
  oid: z.string(),
  messageHeadline: z.string(),
  actorLogin: z.nullish(z.string()),
  createdAt: z.nullish(z.string()),
});

// The lesser parts fall back to nothing, so that a change in one of them doesn't lose the list of files.
const Changes = z.object({
  ...route,
  diffSummaries: z.array(z.object({ path: z.string(), markersMap: z.catch(Markers, {}) })),
  markers: z.catch(z.object({ threads: z.record(z.string(), z.catch(z.nullable(Thread), null)) }), { threads: {} }),
  comparison: z.catch(z.object({ viewing: z.string() }), { viewing: "FULL" }),
  commits: z.catch(z.array(Commit), []),
});
type Changes = z.infer<typeof Changes>;

const routes = embedded("pullRequest", Route);
const changes = embedded("diffSummaries", Changes);

const isOf =
  ({ repo, number }: Conversation) =>
  ({ pullRequest, repository }: z.infer<typeof Route>): boolean =>
    pullRequest.number === number && `${repository.ownerLogin}/${repository.name}`.toLowerCase() === repo;

export const changesData = (place: Conversation): Changes | undefined => changes().find(isOf(place));

function lineComments({ diffSummaries, markers }: Changes): Entry[] {
  const paths = new Map(
    diffSummaries.flatMap(({ path, markersMap }) =>
      Object.values(markersMap).flatMap(({ threads }) => threads.map(({ id }) => [id, path] as const)),
    ),
  );
  return Object.entries(markers.threads).flatMap(([thread, data]) =>
    (data?.commentsData.comments ?? [])
      .filter(({ state, isHidden, databaseId }) => state.toLowerCase() === "submitted" && !isHidden && databaseId)
      .map((comment): Entry => {
        const [id, content] = [`discussion_r${comment.databaseId}`, contentOf(comment)];
        return { ...content, id, anchor: id, kind: "review", text: onFile(paths.get(thread), content.text) };
      }),
  );
}

export function pullData(place: Conversation): ConversationData | undefined {
  const pulls = routes()
    .filter(isOf(place))
    .map((one) => one.pullRequest);
  const pull = pulls.find((one) => one.mergedBy) ?? pulls[0];
  if (!pull) return undefined;
  const { title, state, baseBranch: base, headBranch: head, mergedBy: author, mergedTime } = pull;
  const diff = changesData(place);
  const entries = diff ? lineComments(diff) : [];
  if (author)
    entries.push({
      id: "merge",
      kind: "merge",
      author,
      at: parseTime(mergedTime),
      text: mergeText(place.number, base),
    });
  return { title, state, base, head, entries };
}
