const SIGNATURES: [start: string, advice: string][] = [
  ["PK", "is a zip archive. Unzip it, and bring the conversations.json inside"],
  ["\x1f\x8b", "is a gzip archive. Unpack it first"],
  ["%PDF", "is a PDF"],
  ["\x89PNG", "is an image"],
  ["\xff\xd8\xff", "is an image"],
];

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** What a file is, when its first bytes show that it is not text. */
export async function binaryKind(file: Blob): Promise<string | undefined> {
  const head = String.fromCharCode(...new Uint8Array(await file.slice(0, 8).arrayBuffer()));
  return SIGNATURES.find(([start]) => head.startsWith(start))?.[1];
}

/** Stands for bytes that could not be decoded. It is a noncharacter, since real text may hold U+FFFD. */
export const UNDECODABLE = "\uFDD0";

/** A file's text in pieces, from UTF-8 or UTF-16, without its byte-order mark. */
export async function* decode(file: Blob, onProgress: (bytes: number) => void): AsyncGenerator<string> {
  const encoding = encodingOf(new Uint8Array(await file.slice(0, 2).arrayBuffer()));
  // The strict decoder only tells whether the other's replacement characters were written or stand for bad bytes.
  const [decoder, strict] = [new TextDecoder(encoding), new TextDecoder(encoding, { fatal: true })];
  let isValid = true;
  let bytes = 0;
  for await (const chunk of file.stream()) {
    bytes += chunk.length;
    try {
      if (isValid) strict.decode(chunk, { stream: true });
    } catch {
      isValid = false;
    }
    const text = decoder.decode(chunk, { stream: true });
    yield isValid ? text : text.replaceAll("\uFFFD", UNDECODABLE);
    onProgress(bytes);
  }
  yield decoder.decode();
}
