import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync } from "node:fs";
import path from "node:path";
import { messageOf } from "../../lib/text/error-message";
import { ifPresent, jsonIn, privateFolder, textIn, writeWhole } from "../files";
import { linkFolder } from "../link/endpoints";
import { batonHome, type System, thisSystem } from "../system";
import { hostScript, launcherPath, launcherText, manifestText } from "./host-files";
import { hostFolder, type Place, placesOn } from "./places";
import { type Registry, windowsRegistry } from "./registry";

/** What earlier runs of `baton connect` were given and did, so that a later one keeps it and `disconnect` undoes it. */
interface Registered {
  ids: string[];
  profiles: string[];
  files: string[];
  folders: string[];
}

export type Outcome = Place & { fault?: string };

/** The native host's registration with the browsers of one user. */
export class Registration {
  constructor(
    private readonly system: System = thisSystem,
    private readonly registry: Registry = windowsRegistry,
  ) {}

  private get record(): string {
    return path.join(hostFolder(this.system), "registered.json");
  }

  private read(): Registered {
    return { ids: [], profiles: [], files: [], folders: [], ...(jsonIn(this.record) as Partial<Registered>) };
  }

  get isMade(): boolean {
    return existsSync(this.record);
  }

  /** Installs a copy of `host`, which then outlasts a move of the package. A place that fails doesn't stop the rest. */
  make(host: string, { ids = [], profiles = [] }: Partial<Pick<Registered, "ids" | "profiles">> = {}): Outcome[] {
    const { system } = this;
    const before = this.read();
    const now = {
      ids: [...new Set([...before.ids, ...ids])],
      profiles: [...new Set([...before.profiles.filter(existsSync), ...profiles])],
    };
    privateFolder(hostFolder(system));
    writeWhole(hostScript(system), readFileSync(host, "utf8"));
    writeWhole(launcherPath(system), launcherText(system, process.execPath), 0o700);

    const places = placesOn(system, now.profiles);
    const files = [...new Set([...before.files, ...places.map(({ file }) => file)])];
    const folders = [...new Set([...before.folders, ...places.flatMap(({ file }) => missingAbove(file))])];
    writeWhole(this.record, JSON.stringify({ ...now, files, folders } satisfies Registered));
    return places.map((place) => {
      try {
        // A browser's folder that is made here would later hold its profile.
        mkdirSync(path.dirname(place.file), { recursive: true, mode: 0o700 });
        writeWhole(place.file, manifestText(place.family, system, now.ids), 0o644);
        if (place.key) this.registry.set(place.key, place.file);
        return place;
      } catch (error) {
        return { ...place, fault: messageOf(error) };
      }
    });
  }

  /** The places where a browser would not find this host. */
  gaps(): Place[] {
    const { ids, profiles } = this.read();
    return placesOn(this.system, profiles.filter(existsSync)).filter(
      ({ file, family, key }) =>
        textIn(file) !== manifestText(family, this.system, ids) || (key !== undefined && !this.registry.has(key)),
    );
  }

  /** Gives the files and keys that it removed. What `baton watch` remembers stays. */
  undo(): string[] {
    const { profiles, files, folders } = this.read();
    const places = placesOn(this.system, profiles);
    const keys = places.flatMap(({ key }) => (key && this.registry.has(key) ? [key] : []));
    const manifests = [...new Set([...files, ...places.map(({ file }) => file)])].filter(existsSync);
    for (const key of keys) this.registry.remove(key);
    for (const file of manifests) rmSync(file);
    for (const folder of folders.toSorted((a, b) => b.length - a.length))
      if (ifPresent(() => readdirSync(folder))?.length === 0) rmdirSync(folder);
    // A host that is still running sees that its socket and token have gone, and ends.
    for (const folder of [hostFolder(this.system), linkFolder(batonHome(this.system))])
      rmSync(folder, { recursive: true, force: true });
    return [...keys, ...manifests];
  }
}

function missingAbove(file: string): string[] {
  const folder = path.dirname(file);
  return existsSync(folder) ? [] : [folder, ...missingAbove(folder)];
}
