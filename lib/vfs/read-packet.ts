import { PACKET_FILES } from "../packet/sizes";
import type { PacketSize } from "../store/settings";
import { MOUNT } from "./mount";
import type { Records } from "./records";
import { Sysfs } from "./sysfs";

/** Whatever is pasted or copied is this file, so it is always what `cat` would show. */
export const readPacket = (thread: string, size: PacketSize, records?: Records): Promise<string> =>
  new Sysfs(records).read(`${MOUNT}/threads/${thread}/${PACKET_FILES[size]}`);
