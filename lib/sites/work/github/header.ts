import { HEADER } from "./layout";
import { all, textOf, titleParts } from "./page";
import { type Conversation, nameOf, placeAt, repoOf } from "./place";

/** For each part of `root` that names a conversation, whether it names this one. */
function testimony(root: ParentNode, place: Conversation): boolean[] {
  const title = root.querySelector(HEADER.title);
  const number = /#(\d+)/.exec(textOf(title?.closest("h1, h2")).replace(textOf(title), ""))?.[1];
  const homes = all(HEADER.selfLinks, root).flatMap(
    (link) =>
      placeAt(link.getAttribute("href") ?? link.getAttribute("action") ?? link.getAttribute("data-url") ?? "") ?? [],
  );
  // A single link may be the head branch's, which can be in a fork.
  const [base, head] = all(HEADER.branches, root);
  const baseRepo = head && repoOf(base?.getAttribute("href"));
  const named = place.isPane ? undefined : titleParts();
  return [
    ...(number ? [Number(number) === place.number] : []),
    ...homes.map((home) => nameOf(home) === nameOf(place)),
    ...(named?.number ? [named.number === place.number] : []),
    // The right repository is not enough, but a wrong one settles it.
    ...([baseRepo, named?.repo].some((repo) => repo && repo !== place.repo) ? [false] : []),
  ];
}

/** The part of the document that shows this conversation. The address changes first, so there may be none. */
export function rootOf(place: Conversation): ParentNode | undefined {
  const viewers = all(HEADER.issueViewer);
  return (viewers.length ? viewers : [document]).find((root) => {
    const answers = testimony(root, place);
    return answers.length > 0 && answers.every(Boolean);
  });
}

/** Without its owner, whom only some views name. */
const branchOf = (element: Element | null | undefined): string | undefined =>
  textOf(element).replace(/^[^:]*:/, "") || undefined;

export function headerOf(root: ParentNode): { title?: string; state?: string; base?: string; head?: string } {
  const [base, head] = all(HEADER.branches, root);
  return {
    title: textOf(root.querySelector(HEADER.title)) || undefined,
    state: textOf(root.querySelector(HEADER.state)) || undefined,
    base: branchOf(base ?? root.querySelector(HEADER.classicBase)),
    head: branchOf(head ?? root.querySelector(HEADER.classicHead)),
  };
}
