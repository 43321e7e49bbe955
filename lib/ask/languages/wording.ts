import type { Actor } from "../../events/event";
import type { StateList } from "../../store/statements";
import type { Language } from "../../text/language";
import type { Fact } from "./rules";

/** The words of an answer. */
interface Wording {
  notRecorded: string;
  lacking: Record<Fact | "words", string>;
  emptySpan(dates: string): string;
  emptyList: string;
  more(threads: number): string;
  unmatched(words: string[]): string;
  thread: string;
  otherThread: string;
  closest: string;
  lists: Record<StateList, string>;
  said: Record<Actor, string>;
  excerpt: string;
  byOther: string;
  byAssistant: string;
  abandoned: string;
  superseded: string;
  byModel: string;
  ownKnowledge: string;
  fromWikipedia: string;
  sources: string;
}

/** An answer is in the language of its question, whatever the browser's. */
export const WORDING: Record<Language, Wording> = {
  en: {
    notRecorded: "Not recorded.",
    lacking: {
      money: "Baton found no amount for that.",
      percent: "Baton found no percentage for that.",
      number: "Baton found no figure for that.",
      moment: "Baton found no sign of when.",
      date: "Baton found no date for that.",
      detail: "Baton found no such detail.",
      person: "Baton found nobody named for that.",
      speech: "Baton found no word from them on that.",
      name: "Baton found nothing that says which.",
      words: "Baton found nothing that answers this.",
    },
    emptySpan: (dates) => `There was no activity in that time (${dates}). This is the latest work.`,
    emptyList: "No thread lists anything of that kind. This is the latest work.",
    more: (threads) => `Older threads left out: ${threads}.`,
    unmatched: (words) => `Not found in this thread: ${words.map((word) => `"${word}"`).join(", ")}.`,
    thread: "Thread",
    otherThread: "Another thread",
    closest: "Closest thread",
    lists: {
      goal: "Goal",
      decided: "Decided",
      rejected: "Ruled out",
      suggested: "Suggested by an AI, not adopted",
      tried: "Tried",
      blocked: "Blocked",
      next: "Next",
      superseded: "Superseded",
      resolved: "Resolved",
    },
    said: { user: "You wrote", assistant: "An AI wrote", other: "Someone else wrote" },
    excerpt: "Excerpt",
    byOther: "someone else's words",
    byAssistant: "an AI's words",
    abandoned: "on an abandoned branch",
    superseded: "since superseded",
    byModel: "The model's answer, from your history",
    ownKnowledge: "The model's own knowledge, not from your history",
    fromWikipedia: "The model's answer, from Wikipedia and not from your history",
    sources: "Sources",
  },
  ja: {
    notRecorded: "記録にありません (Not recorded)。",
    lacking: {
      money: "その金額は見つかりませんでした。",
      percent: "その割合は見つかりませんでした。",
      number: "その数は見つかりませんでした。",
      moment: "その時期は見つかりませんでした。",
      date: "その日時は見つかりませんでした。",
      detail: "その点についての記述は見つかりませんでした。",
      person: "該当する人は見つかりませんでした。",
      speech: "その相手の発言は見つかりませんでした。",
      name: "どれなのかを示す記述は見つかりませんでした。",
      words: "答えになる記述は見つかりませんでした。",
    },
    emptySpan: (dates) => `その期間 (${dates}) には動きがありません。直近の作業を示します。`,
    emptyList: "該当する項目のあるスレッドはありません。直近の作業を示します。",
    more: (threads) => `これより古いスレッド ${threads} 件は省きました。`,
    unmatched: (words) => `${words.map((word) => `「${word}」`).join("")}は、このスレッドに見つかりませんでした。`,
    thread: "スレッド",
    otherThread: "別のスレッド",
    closest: "いちばん近いスレッド",
    lists: {
      goal: "目的",
      decided: "決めたこと",
      rejected: "見送ったこと",
      suggested: "AI の提案 (未採用)",
      tried: "試したこと",
      blocked: "詰まっていること",
      next: "次にやること",
      superseded: "変更前の決定",
      resolved: "解決済み",
    },
    said: { user: "あなたの発言", assistant: "AI の発言", other: "ほかの人の発言" },
    excerpt: "抜粋",
    byOther: "ほかの人の言葉",
    byAssistant: "AI の言葉",
    abandoned: "使われなかった分岐",
    superseded: "のちに変更",
    byModel: "履歴にもとづくモデルの回答",
    ownKnowledge: "モデル自身の知識による回答 (履歴にはありません)",
    fromWikipedia: "Wikipedia にもとづくモデルの回答 (履歴にはありません)",
    sources: "出典",
  },
};
