import * as z from "../../../events/zod";
import { embedded } from "./embedded";
import type { Entry } from "./entry";
import { parseTime } from "./page";
import { type Conversation, repoOf } from "./place";
import { markdownOfData } from "./prose";

/** The fields of whatever has an author and a body. A deleted account is null. */
export const written = {
  author: z.nullish(z.object({ login: z.string(), __typename: z.optional(z.string()) })),
  bodyHTML: z.string(),
  createdAt: z.string(),
  databaseId: z.nullish(z.union([z.number(), z.string()])),
  isHidden: z.nullish(z.boolean()),
};
type Written = z.infer<z.ZodMiniObject<typeof written>>;

export const contentOf = (data: Written): Pick<Entry, "author" | "at" | "text"> => ({
  author: data.author ? `${data.author.login}${data.author.__typename === "Bot" ? "[bot]" : ""}` : undefined,
  at: parseTime(data.createdAt),
  text: markdownOfData(data),
});

const Comment = z.object({ ...written, url: z.string() });
/** Labels, mentions and the like share the list, and become null. */
const Timeline = z.nullish(z.object({ edges: z.array(z.catch(z.nullable(z.object({ node: Comment })), null)) }));

const issues = embedded(
  "bodyHTML",
  z.object({
    ...written,
    number: z.number(),
    url: z.string(),
    title: z.string(),
    state: z.string(),
    repository: z.nullish(z.object({ isPrivate: z.nullish(z.boolean()) })),
    frontTimelineItems: Timeline,
    backTimelineItems: Timeline,
  }),
);

/** What the page's data says of a conversation. */
export interface ConversationData {
  title: string;
  state: string;
  base?: string;
  head?: string;
  isPublic?: boolean;
  entries: Entry[];
}

export function issueData({ repo, number }: Conversation): ConversationData | undefined {
  const issue = issues().find((one) => one.number === number && repoOf(one.url) === repo);
  if (!issue) return undefined;
  const edges = [issue.frontTimelineItems, issue.backTimelineItems].flatMap((items) => items?.edges ?? []);
  const comments = edges.flatMap((edge): Entry[] => {
    const id = edge?.node.url.match(/issuecomment-\d+$/)?.[0];
    return edge && id && !edge.node.isHidden ? [{ id, anchor: id, kind: "comment", ...contentOf(edge.node) }] : [];
  });
  const anchor = issue.databaseId ? `issue-${issue.databaseId}` : undefined;
  return {
    title: issue.title,
    state: issue.state,
    isPublic: issue.repository?.isPrivate === false,
    entries: [{ id: "description", anchor, kind: "issue", ...contentOf(issue) }, ...comments],
  };
}
