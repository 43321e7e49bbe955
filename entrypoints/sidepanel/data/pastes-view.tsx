import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Container } from "@/lib/events/event";
import { sourceName } from "@/lib/sites/registry";
import { db } from "@/lib/store/database";
import type { Paste } from "@/lib/store/paste";
import { clearPastes, MOST_PASTES, readPastes } from "@/lib/store/pastes";
import type { Thread } from "@/lib/store/rows";
import { findThread, withAliases } from "@/lib/threads/lookup";
import { ConfirmButton } from "@/lib/ui/confirm-button";
import { dateAndTime } from "@/lib/ui/time";
import { t } from "@/lib/ui/translate";
import { useLive } from "@/lib/ui/use-live";
import { chatLink, pastesLink, threadLink } from "../route";
import { ViewHeader } from "../view-header";
import "./style.css";

const PAGE = 30;

interface Row {
  paste: Paste;
  thread?: Thread;
  chat?: Container;
}

/** Titles are looked up, and not stored with a paste, so that they go when they are forgotten. */
async function readRows(most: number, thread?: string): Promise<Row[]> {
  const pastes = await readPastes(most, thread === undefined ? undefined : await withAliases(thread));
  return Promise.all(
    pastes.map(async (paste) => ({
      paste,
      thread: paste.packet && (await findThread(paste.packet.thread)),
      chat: paste.chat === undefined ? undefined : await db.containers.get({ names: paste.chat }),
    })),
  );
}

function PasteCard({ paste: { source, at, packet, characters, text, lacks, end }, thread, chat }: Row): JSX.Element {
  const size = [packet && t(`size_${packet.size}`), t("pasteLength", characters)].filter(Boolean).join(" · ");
  return (
    <li class="card stack paste">
      <header class="row wrap small muted">
        <span class="tag">{sourceName(source)}</span>
        <span>{t(packet?.isAutomatic ? "pasteAutomatic" : "pasteChosen")}</span>
        {end && <span class="tag">{t(`pasteEnd_${end}`)}</span>}
        <time class="when" dateTime={new Date(at).toISOString()}>
          {dateAndTime(at)}
        </time>
      </header>
      <h2 class="clamp" dir="auto">
        {thread ? <a href={threadLink(thread.id)}>{thread.title}</a> : t(packet ? "pasteOfGone" : "pasteOfOutput")}
      </h2>
      {chat && (
        <p class="small muted clamp">
          {t("pasteInto")}{" "}
          <a href={chatLink({ source, container: chat.id, id: "" })} dir="auto">
            {chat.title ?? t("filesUntitled")}
          </a>
        </p>
      )}
      {lacks ? (
        <p class="small muted">
          {size} · {t(`pasteLacks_${lacks}`)}
        </p>
      ) : (
        <details class="small">
          <summary>{size}</summary>
          <pre dir="auto">{text}</pre>
        </details>
      )}
    </li>
  );
}

/** Its button goes with the record, so the heading takes the focus. */
async function clear(): Promise<void> {
  await clearPastes();
  document.querySelector<HTMLElement>(".view-header h1")?.focus();
}

/** The record of pastes, or those of one thread's packet. */
export function PastesView({ thread }: { thread?: string }): JSX.Element {
  const [most, setMost] = useState(PAGE);
  const rows = useLive(() => readRows(most + 1, thread), [most, thread]);
  return (
    <>
      <ViewHeader title={t(thread ? "pastesOfThread" : "pastes")} back={thread ? threadLink(thread) : "#settings"}>
        {thread ? (
          <a class="button" href={pastesLink()}>
            {t("pastesAll")}
          </a>
        ) : (
          !!rows?.length && (
            <ConfirmButton
              label={t("pastesClear")}
              question={t("pastesClearTitle")}
              consequence={t("pastesClearText")}
              answer={t("pastesClearConfirm")}
              act={clear}
            />
          )
        )}
      </ViewHeader>
      <p class="muted small">{t("pastesText", MOST_PASTES)}</p>
      {rows?.length === 0 && <p class="empty muted">{t("pastesEmpty")}</p>}
      <ol class="stack cards">
        {rows?.slice(0, most).map((row) => (
          <PasteCard key={row.paste.id} {...row} />
        ))}
      </ol>
      {rows && rows.length > most && (
        <button type="button" onClick={() => setMost(most + PAGE)}>
          {t("showEarlier")}
        </button>
      )}
    </>
  );
}

/** In a thread's view, once its packet has been pasted anywhere. */
export function PastesLink({ thread }: { thread: string }): JSX.Element | null {
  const count = useLive(
    async () =>
      db.pastes
        .where("packet.thread")
        .anyOf(await withAliases(thread))
        .count(),
    [thread],
  );
  return count ? <a href={pastesLink(thread)}>{t("pastesLink", count)}</a> : null;
}
