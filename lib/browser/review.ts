import * as stored from "../crystals/review";
import { wakeBackground } from "./messages";

/** After a review, the background weighs the crystal's memories again and looks for what has changed meanwhile. */
const waking =
  <Given extends unknown[], Result>(act: (...given: Given) => Promise<Result>) =>
  async (...given: Given): Promise<Result> => {
    const result = await act(...given);
    void wakeBackground();
    return result;
  };

export const confirmCrystal = waking(stored.confirmCrystal);
export const dismissCrystal = waking(stored.dismissCrystal);
export const reopenCrystal = waking(stored.reopenCrystal);
export const editCrystal = waking(stored.editCrystal);
export const acceptProposal = waking(stored.acceptProposal);
export const declineProposal = waking(stored.declineProposal);
export const undoAnswer = waking(stored.undoAnswer);
