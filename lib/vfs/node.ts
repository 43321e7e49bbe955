export interface FileNode {
  type: "file";
  at?: number;
  /** Set for a file that may not be text. */
  blob?: Blob;
  read(): Promise<string>;
}

export interface LinkNode {
  type: "link";
  at?: number;
  /** Relative to the folder that holds the link. */
  target: string;
}

/** Runs of letters, digits and `_`, of which a line must hold one. No such run is broken by writing a text as JSON. */
export interface Words {
  anyOf: string[];
  ignoresCase: boolean;
}

/** The names of a folder's folders, in order and a page at a time, less some in whose files none of the words is. */
export type Sift = (words: Words | undefined) => AsyncIterable<string[]>;

export interface FolderNode {
  type: "folder";
  at?: number;
  entries(): Promise<Map<string, TreeNode>>;
  /** One entry, without listing the rest where that can be avoided. */
  entry(name: string): Promise<TreeNode | undefined>;
  /** Set for a large folder that holds only folders. */
  sift?: Sift;
}

export type TreeNode = FileNode | LinkNode | FolderNode;
export type Entries = Iterable<readonly [string, TreeNode]>;

export function once<Value>(compute: () => Promise<Value> | Value): () => Promise<Value> {
  let result: Promise<Value> | undefined;
  return () => {
    result ??= Promise.resolve().then(compute);
    return result;
  };
}

export function onceFor<Key, Value>(compute: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const results = new Map<Key, Promise<Value>>();
  return (key) => {
    const result = results.get(key) ?? compute(key);
    results.set(key, result);
    return result;
  };
}

/** Nothing is read from the store until somebody reads the file. */
export const file = (text: () => Promise<string> | string, at?: number): FileNode => ({
  type: "file",
  at,
  read: once(text),
});

export const blobFile = (blob: Blob, at: number): FileNode => ({ ...file(() => blob.text(), at), blob });

export const link = (target: string): LinkNode => ({ type: "link", target });

export function folder(
  list: () => Promise<Entries> | Entries,
  { at, find }: { at?: number; find?: (name: string) => Promise<TreeNode | undefined> } = {},
): FolderNode {
  let listed: Map<string, TreeNode> | undefined;
  const found = find && onceFor(find);
  const entries = once(async () => {
    listed = new Map(await list());
    return listed;
  });
  return {
    type: "folder",
    at,
    entries,
    async entry(name) {
      if (!found) return (await entries()).get(name);
      return listed?.get(name) ?? found(name);
    },
  };
}

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

export const jsonLines = (values: readonly unknown[]): string =>
  values.map((value) => `${JSON.stringify(value)}\n`).join("");
