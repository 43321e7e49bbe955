import { PACKET_FILES } from "../packet/sizes";
import type { ScopeLevel } from "../store/access";
import type { PacketSize } from "../store/settings";
import { AllRecords } from "./all-records";
import { MOUNT } from "./mount";
import { Sysfs } from "./sysfs";

/** Whatever is pasted or copied is this file, so it is what `cat` shows, and what an AI with `access` is told of it. */
export const readPacket = (thread: string, size: PacketSize, access?: ScopeLevel): Promise<string> =>
  new Sysfs(new AllRecords(), access).read(`${MOUNT}/threads/${thread}/${PACKET_FILES[size]}`);
