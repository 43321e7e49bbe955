import { readdirSync, type Stats, statSync } from "node:fs";
import path from "node:path";
import { isClutter, isPassedOver } from "../lib/importers/files/unopened";
import { ifPresent } from "./files";

export interface Walked {
  file: string;
  /** As importers name it: from the chosen folder's own name, with forward slashes. */
  path: string;
  stats: Stats;
}

/**
 * A file, or the files under a folder, without what an import passes over. Links inside a folder are not followed,
 * since they can lead out of what the user chose.
 */
export function* walk(chosen: string, onFault: (file: string, error: unknown) => void): Generator<Walked> {
  function* visit(file: string, inside: string): Generator<Walked> {
    try {
      const stats = ifPresent(() => statSync(file));
      if (stats?.isFile() && !isClutter(inside)) yield { file, path: inside, stats };
      if (!stats?.isDirectory() || isPassedOver(inside)) return;
      for (const entry of ifPresent(() => readdirSync(file, { withFileTypes: true })) ?? [])
        if (!entry.isSymbolicLink()) yield* visit(path.join(file, entry.name), `${inside}/${entry.name}`);
    } catch (error) {
      onFault(file, error);
    }
  }
  yield* visit(path.resolve(chosen), path.basename(path.resolve(chosen)) || "folder");
}
