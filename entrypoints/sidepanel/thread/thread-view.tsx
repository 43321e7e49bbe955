import type { JSX } from "preact";
import { db } from "@/lib/store/database";
import type { StateList } from "@/lib/store/statements";
import { findThread } from "@/lib/threads/lookup";
import { threadLog } from "@/lib/threads/thread-log";
import { NoteForm } from "@/lib/ui/note-form";
import { StateView } from "@/lib/ui/state-view";
import { ContinueIn, CopyPacket } from "@/lib/ui/thread-actions";
import { useLive } from "@/lib/ui/use-live";
import { AccessDetails } from "../access";
import { StatementRow } from "../corrections/statement-row";
import { ThreadHeader } from "../corrections/thread-header";
import { ThreadCrystals } from "../crystals/thread-crystals";
import { PastesLink } from "../data/pastes-view";
import { GraphButton } from "../graph-button";
import { Reading } from "../reading";
import { chatLink } from "../route";
import { Missing } from "../view-header";
import { AttachButton } from "./attach-button";
import { Timeline } from "./timeline";

const LISTS: StateList[] = [
  "goal",
  "decided",
  "rejected",
  "blocked",
  "tried",
  "next",
  "suggested",
  "superseded",
  "resolved",
];

export function ThreadView({ id }: { id: string }): JSX.Element {
  const found = useLive(async () => {
    const thread = await findThread(id);
    if (!thread) return null;
    const placements = new Map(
      (await db.placements.where({ thread: thread.id }).toArray()).map((row) => [row.event, row]),
    );
    return { thread, placements, state: await db.states.get(thread.id), log: await threadLog(thread.id) };
  }, [id]);
  if (found === undefined) return <Reading />;
  if (found === null) return <Missing />;
  const { thread, placements, state, log } = found;
  return (
    <>
      <ThreadHeader thread={thread} log={log}>
        <GraphButton kind="thread" id={thread.id} />
        <CopyPacket thread={thread.id} />
      </ThreadHeader>
      <ContinueIn thread={thread.id} />
      <div class="card">
        {state && (
          <StateView
            lists={state.lists}
            shown={LISTS}
            linkTo={chatLink}
            frame={(drawn, statement, list) => (
              <StatementRow thread={thread.id} list={list} statement={statement}>
                {drawn}
              </StatementRow>
            )}
          />
        )}
      </div>
      {!thread.isSample && (
        <NoteForm thread={thread.id}>
          <AttachButton thread={thread.id} />
        </NoteForm>
      )}
      <AccessDetails owner="thread" place={{ thread: thread.id }} />
      <PastesLink thread={thread.id} />
      <ThreadCrystals thread={thread.id} />
      <Timeline {...log} thread={thread} placements={placements} />
    </>
  );
}
