import type { PacketSize } from "../store/settings";

/** In characters. The largest stays under the 10,000 at which ChatGPT turns a paste into an attachment. */
export const PACKET_BUDGETS: Record<PacketSize, number> = { small: 1500, medium: 4000, large: 9000 };

export const PACKET_FILES: Record<PacketSize, string> = {
  small: "packet-small.md",
  medium: "packet.md",
  large: "packet-large.md",
};
