import { isOwnAct, type LoggedEvent } from "../events/event";
import { referenceOf } from "../text/entities";
import { clip, oneLine } from "../text/fold";
import { plain, proseLines } from "../text/sentences";
import { hasCue, stripped, withoutLeadIn } from "./cues";
import { commitSubject, isOwnCommit } from "./state/commits";
import { shared, subjectOf, type Terms, telling, termsOf } from "./state/subject";
import { isOutput } from "./state/utterances";

export const LONGEST_TITLE = 70;
/** Of a text, in characters. */
const READ = 500;
/** A title is looked for among so many of the user's first acts, and so many of their first commits. */
const ACTS_READ = 6;
const COMMITS_READ = 30;
/** How much a title says, in telling words. A commit replaces an opening without `enough`, a prompt one without `some`. */
const SUBSTANCE = { commonWord: 0.4, some: 1, enough: 2 };

const SLASH_COMMAND = /^\/[\w:-]{1,60}(?=\s|$)/;
/** A plain word after a slash may be a folder, as in "/tmp is full", unless a dash or a colon sets it off. */
const LEADING_COMMAND = /^\/\w{1,30}(?:[:-][\w:-]{0,30} (?:[–—-] )?| [–—-] )/;
const LINK = /\bhttps?:\/\/[^\s<>)\]"']{1,2000}/g;
/** A pasted banner, table or tree begins with a drawing character. */
const DRAWING = /[\u2500-\u259f]/;
const TICKET = /\b[a-z]{2,10}-\d{1,6}\b|(?<![\w./-])[\w./-]{0,100}#\d{1,7}\b/i;
const NUMBERED = new RegExp(`${TICKET.source}|\\b\\d{1,20}\\b`, "gi");
const COMMIT_TYPE = /^[a-z]{2,10}(?:\([^()]{1,40}\))?!?: /;

/** A link by what its path says: `org/repo#231`, or the words of its last part. */
function nameOfLink(link: string): string {
  const [, host = "", ...path] = link.replace(/[?#].*/, "").split(/\/+/);
  const slug = path.findLast((part) => /^[a-z]{1,30}(?:[-_][a-z\d]{1,30}){2,30}$/i.test(part));
  return referenceOf(link) ?? slug?.replace(/[-_]/g, " ") ?? host;
}

/** The first line of prose, without what only leads in to it. Empty for a text that is all code or drawing. */
function headingOf(text: string): string {
  const lines = proseLines(text.trim().slice(0, READ)).flatMap((line) => line.split(DRAWING, 1));
  const written = plain(lines.find((line) => line.trim())?.replace(/^#{1,6} /, "") ?? "");
  const whole = oneLine(written.replace(LINK, nameOfLink));
  const rest = withoutLeadIn(whole.replace(LEADING_COMMAND, ""));
  return subjectOf(rest).size && /\p{L}/u.test(rest) ? rest : whole;
}

/** "Fix the merge conflicts" and "look at PAY-142" could open any work, and keep next to nothing here. */
const ownWordsOf = (heading: string): Terms =>
  termsOf(stripped("routine", clip(heading, LONGEST_TITLE).replace(SLASH_COMMAND, "").replace(NUMBERED, " ")));

function substanceOf(heading: string): number {
  const all = ownWordsOf(heading);
  return telling(all).size * (1 - SUBSTANCE.commonWord) + all.size * SUBSTANCE.commonWord;
}

/** The commit that has most in common with the rest of what the user wrote. Upkeep is a last resort. */
function centralCommit(acts: readonly LoggedEvent[]): string | undefined {
  const commits = acts.filter(isOwnCommit).slice(0, COMMITS_READ).map(commitSubject);
  const prompts = acts.filter((event) => !isOwnCommit(event)).slice(0, ACTS_READ);
  const around = [...commits, ...prompts.map(({ text }) => text.slice(0, READ))].map(subjectOf);
  return commits
    .flatMap((subject) => {
      const heading = subject.replace(COMMIT_TYPE, "");
      if (substanceOf(heading) < SUBSTANCE.enough) return [];
      const words = telling(ownWordsOf(heading));
      const echoes = around.reduce((sum, other) => sum + shared(words, other).length, -words.size);
      return { heading, isUpkeep: hasCue("chore", subject), weight: echoes / Math.sqrt(words.size || 1) };
    })
    .sort((a, b) => Number(a.isUpkeep) - Number(b.isUpkeep) || b.weight - a.weight)[0]?.heading;
}

const firstTelling = (acts: readonly LoggedEvent[]): string | undefined =>
  acts
    .slice(0, ACTS_READ)
    .map(({ text }) => headingOf(text))
    .find((line) => !isOutput(line) && substanceOf(line) >= SUBSTANCE.enough);

/**
 * A title in the user's own words, for work that has none from its chat. It is the opening, unless that says too
 * little of the work and a commit or a later prompt says more. A ticket that the opening names stays in front.
 */
export function titleOf(opening: string, events: readonly LoggedEvent[]): string {
  const heading = headingOf(opening);
  const substance = substanceOf(heading);
  if (substance >= SUBSTANCE.enough) return heading;
  const acts = events.filter(isOwnAct);
  const better = centralCommit(acts) ?? (substance < SUBSTANCE.some ? firstTelling(acts) : undefined);
  if (!better) return heading || plain(opening.slice(0, READ));
  const ticket = TICKET.exec(heading)?.[0];
  return ticket && !TICKET.test(better) ? `${ticket}: ${better}` : better;
}

/** Whether a statement is the one that a title was cut from, so that showing both would say it twice. */
export const saysTitle = (statement: string, title: string): boolean =>
  [statement, headingOf(statement), statement.replace(COMMIT_TYPE, "")].some((text) =>
    text.startsWith(title.replace(/…$/, "")),
  );
