import * as stored from "../crystals/review";
import { wakeBackground } from "./messages";

/** After a review, the background weighs the crystal's memories again and looks for what has changed meanwhile. */
const waking =
  <Given extends unknown[]>(act: (...given: Given) => Promise<void>) =>
  async (...given: Given): Promise<void> => {
    await act(...given);
    void wakeBackground();
  };

export const confirmCrystal = waking(stored.confirmCrystal);
export const dismissCrystal = waking(stored.dismissCrystal);
export const reopenCrystal = waking(stored.reopenCrystal);
export const editCrystal = waking(stored.editCrystal);
export const acceptProposal = waking(stored.acceptProposal);
export const declineProposal = waking(stored.declineProposal);
