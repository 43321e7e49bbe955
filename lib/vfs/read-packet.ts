import { PACKET_FILES } from "../packet/sizes";
import type { PacketSize } from "../store/settings";
import { MOUNT } from "./mount";
import { Sysfs } from "./sysfs";

/** Whatever is pasted or copied is this file, so it is always what `cat` would show. */
export const readPacket = (thread: string, size: PacketSize): Promise<string> =>
  new Sysfs().read(`${MOUNT}/threads/${thread}/${PACKET_FILES[size]}`);
