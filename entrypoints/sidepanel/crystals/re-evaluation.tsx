import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { acceptProposal, declineProposal, undoAnswer } from "@/lib/browser/review";
import { type Article, type Crystal, isStale } from "@/lib/store/crystals";
import { failureText } from "@/lib/ui/fault-text";
import { t } from "@/lib/ui/translate";
import { CancelOr, Modal } from "../corrections/modal";
import { tell } from "../corrections/undo-toast";
import { Diff } from "./diff";
import { openingOf } from "./opening";
import type { Origins } from "./origins";
import { OriginFacts, OriginLink } from "./source-list";

interface Props {
  crystal: Crystal;
  origins: Origins;
}

export const authorOf = ({ model }: Article): string => (model ? t("crystalByModel", model) : t("crystalExtract"));

function Doubts({ crystal, origins }: Props): JSX.Element {
  const places = new Set(crystal.sources.map(({ container }) => container));
  return (
    <ul class="stack cards">
      {crystal.doubts.map(({ kind, event }) => {
        const origin = origins.get(event ?? -1);
        const isAddition = kind === "updated" && origin && !places.has(origin.event.container);
        return (
          <li key={`${kind} ${event}`}>
            {t(isAddition ? "crystalDoubtAdded" : `crystalDoubt_${kind}`)} {origin && <OriginLink origin={origin} />}
            {origin && (
              <div class="cause">
                <p class="clamp" dir="auto">
                  {openingOf(origin.event.text)}
                </p>
                <OriginFacts origin={origin} />
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}

function Proposal({ crystal, origins, proposal }: Props & { proposal: Article }): JSX.Element {
  const { isEdited, isTitled } = crystal;
  const only = (one: Article, other: Article, label: "crystalSourceAdded" | "crystalSourceDropped"): JSX.Element[] =>
    one.sources.flatMap(({ event }) => {
      const origin = other.sources.some((source) => source.event === event) ? undefined : origins.get(event);
      if (!origin) return [];
      return (
        <p key={event} class="small">
          {t(label)} <OriginLink origin={origin} />
        </p>
      );
    });
  return (
    <>
      {!isTitled && <Diff label={t("crystalProposedTitle")} before={crystal.title} after={proposal.title} />}
      <Diff label={t("crystalProposedText")} before={crystal.body} after={proposal.body} />
      <div>
        {only(proposal, crystal, "crystalSourceAdded")}
        {only(crystal, proposal, "crystalSourceDropped")}
        <p class="small muted">{authorOf(proposal)}</p>
      </div>
      {isEdited && <p class="notice danger">{t(isTitled ? "crystalReplacesText" : "crystalReplacesEdits")}</p>}
    </>
  );
}

/** Why a crystal is stale, and what Baton would write instead. */
export function ReEvaluation({ crystal, origins, onAnswer }: Props & { onAnswer(): void }): JSX.Element {
  const { id, revision, proposal } = crystal;
  const [failure, setFailure] = useState<string>();
  const [asked, setAsked] = useState<number>();
  /** `seen` is the revision that the user read, which the store checks. */
  async function answer(act: typeof acceptProposal, seen = revision): Promise<void> {
    const text = t(act === acceptProposal ? "crystalAccepted" : proposal ? "crystalDeclined" : "crystalKept");
    try {
      const answered = await act(id, seen);
      tell({ text, takeBack: () => undoAnswer(answered) });
      onAnswer();
    } catch (error) {
      setFailure(failureText(error, "crystalAnswerFailed"));
    }
  }
  const accept = (): unknown => (crystal.isEdited ? setAsked(revision) : answer(acceptProposal));
  const title = t(isStale(crystal) ? "crystalStaleTitle" : "crystalProposalTitle");
  return (
    <section class="card stack re-evaluation" aria-label={title}>
      <h2 class="row stale-flag">
        <TriangleAlert size={15} />
        {title}
      </h2>
      {isStale(crystal) && <Doubts crystal={crystal} origins={origins} />}
      {proposal ? (
        <Proposal crystal={crystal} origins={origins} proposal={proposal} />
      ) : (
        <p class="muted">{t("crystalNoProposal")}</p>
      )}
      {failure && (
        <p class="notice danger" role="alert">
          {failure}
        </p>
      )}
      <div class="row wrap">
        {proposal && (
          <button type="button" class="primary" onClick={({ detail }) => detail > 1 || accept()}>
            {t("crystalAccept")}
          </button>
        )}
        <button type="button" onClick={({ detail }) => detail > 1 || answer(declineProposal)}>
          {t(proposal ? "crystalDecline" : "crystalKeep")}
        </button>
      </div>
      {asked !== undefined && (
        <Modal title={t("crystalReplaceTitle")} close={() => setAsked(undefined)}>
          <p>{t("crystalReplaceText")}</p>
          <CancelOr kind="destructive" confirm={() => answer(acceptProposal, asked)}>
            {t("crystalReplace")}
          </CancelOr>
        </Modal>
      )}
    </section>
  );
}
