const refusal = (name) => new DOMException(name, name);

const nodeOf = (content) =>
  typeof content === "string" || content instanceof Uint8Array
    ? new Blob([content])
    : content instanceof Blob
      ? content
      : new Map(Object.entries(content).map(([name, inner]) => [name, nodeOf(inner)]));

/**
 * A disk in memory behind File System Access handles. Unlike a browser's, a handle here does follow `..` and `a/b`,
 * so that a test shows Baton's own confinement.
 */
export class Disk {
  permission = "granted";
  /** Names that a listing leaves out, as the browser does with links. */
  hidden = new Set();
  /** The path of everything that was looked up. */
  reached = [];

  constructor(tree, { ignoresCase = false } = {}) {
    this.root = nodeOf(tree);
    this.key = (name) => (ignoresCase ? name.toLowerCase() : name);
  }

  node(names) {
    if (this.permission !== "granted") throw refusal("NotAllowedError");
    this.reached.push(names.join("/"));
    const node = names.reduce((folder, name) => folder?.get?.(this.key(name)), this.root);
    if (!node) throw refusal("NotFoundError");
    return node;
  }

  put(names, node) {
    this.node(names.slice(0, -1)).set(this.key(names.at(-1)), node);
  }

  folder(...names) {
    return new FolderHandle(this, names);
  }

  /** Everything on the disk, a file as its bytes in Latin-1. */
  async contents(node = this.root) {
    if (node instanceof Blob) return Buffer.from(await node.arrayBuffer()).toString("latin1");
    return Object.fromEntries(
      await Promise.all([...node].map(async ([name, one]) => [name, await this.contents(one)])),
    );
  }
}

function fileHandle(disk, names) {
  return {
    kind: "file",
    names,
    isSameEntry: async (other) => other.names.join("/") === names.join("/"),
    getFile: async () => Object.assign(disk.node(names), { lastModified: 0 }),
    async createWritable({ keepExistingData } = {}) {
      const parts = keepExistingData ? [disk.node(names)] : [];
      const write = (chunk) => void parts.push(chunk.data ?? chunk);
      const close = () => disk.put(names, new Blob(parts));
      return Object.assign(new WritableStream({ write, close }), { write, close });
    },
  };
}

class FolderHandle {
  kind = "directory";
  #disk;

  constructor(disk, names) {
    this.#disk = disk;
    this.names = names;
  }

  #below(name) {
    const names = [...this.names];
    for (const part of name.split(/[/\\]/)) part === ".." ? names.pop() : names.push(part);
    return names;
  }

  #child(name, Kind, { create } = {}) {
    const names = this.#below(name);
    if (create && !this.#disk.node(names.slice(0, -1)).has(this.#disk.key(names.at(-1))))
      this.#disk.put(names, new Kind());
    if (!(this.#disk.node(names) instanceof Kind)) throw refusal("TypeMismatchError");
    return names;
  }

  async getFileHandle(name, options) {
    return fileHandle(this.#disk, this.#child(name, Blob, options));
  }

  async getDirectoryHandle(name, options) {
    return new FolderHandle(this.#disk, this.#child(name, Map, options));
  }

  async removeEntry(name, { recursive } = {}) {
    const names = this.#below(name);
    const node = this.#disk.node(names);
    if (node instanceof Map && node.size && !recursive) throw refusal("InvalidModificationError");
    this.#disk.node(names.slice(0, -1)).delete(this.#disk.key(names.at(-1)));
  }

  async *entries() {
    for (const [name, node] of this.#disk.node(this.names))
      if (!this.#disk.hidden.has(name))
        yield [name, await (node instanceof Map ? this.getDirectoryHandle(name) : this.getFileHandle(name))];
  }

  async *keys() {
    for await (const [name] of this.entries()) yield name;
  }

  async resolve({ names }) {
    return this.names.every((name, index) => name === names[index]) ? names.slice(this.names.length) : null;
  }

  async isSameEntry({ names }) {
    return names.join("/") === this.names.join("/");
  }

  async queryPermission() {
    return this.#disk.permission;
  }
}

export const linkTo = (handle, name, isWritable = false) => ({ id: name, name, kind: "link", isWritable, handle });
