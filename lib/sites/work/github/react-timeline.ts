import type { Entry } from "./entry";
import { REACT_TIMELINE } from "./layout";
import { all, loginOf, timeIn } from "./page";
import { type Conversation, nameOf, placeAt } from "./place";
import { markdownOf, publishedIn } from "./prose";

function entryOf(box: Element, kind: "issue" | "comment", place: Conversation): Entry[] {
  const address = box.querySelector(REACT_TIMELINE.permalink)?.getAttribute("href") ?? "";
  const home = placeAt(address);
  if (home && nameOf(home) !== nameOf(place)) return [];
  const [body] = publishedIn(box, REACT_TIMELINE.body);
  // An edit box takes the place of the body.
  if (box.querySelector("textarea") || (!body && !/No description provided/.test(box.textContent ?? ""))) return [];

  const anchor = box.querySelector(REACT_TIMELINE.anchor)?.id ?? address.split("#")[1];
  // A comment that the server has not accepted yet has no number.
  const id = kind === "issue" ? "description" : anchor?.match(/^issuecomment-\d+$/)?.[0];
  if (!id) return [];
  const author = loginOf(box.querySelector(REACT_TIMELINE.author));
  return [{ id, kind, anchor, author, at: timeIn(box), text: body ? markdownOf(body) : "" }];
}

export const reactEntries = (root: ParentNode, place: Conversation): Entry[] => [
  ...all(REACT_TIMELINE.description, root).flatMap((box) => entryOf(box, "issue", place)),
  ...all(REACT_TIMELINE.comment, root).flatMap((box) => entryOf(box, "comment", place)),
];
