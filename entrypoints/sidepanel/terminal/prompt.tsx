import type { JSX } from "preact";
import { visible } from "@/lib/browser/terminal/paint";
import { MOUNT } from "@/lib/vfs/mount";

/** A longer folder would leave a narrow panel no room for the command. */
const LONGEST = 24;

export function Prompt({ cwd = MOUNT }: { cwd?: string }): JSX.Element {
  const whole = visible(cwd);
  const folder = [...(`${whole}/`.startsWith(`${MOUNT}/`) ? `~${whole.slice(MOUNT.length)}` : whole)];
  return (
    <span class="prompt" title={whole}>
      {folder.length > LONGEST ? `…${folder.slice(1 - LONGEST).join("")}` : folder.join("")} $
    </span>
  );
}
