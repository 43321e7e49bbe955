const FNV_PRIME = 0x01000193;

/** Each step can be undone, so no change to a single item goes unnoticed. */
const mixed = (sum: number, item: number): number => Math.imul(((sum << 5) | (sum >>> 27)) ^ item, FNV_PRIME);

/** An array that was not cut from another starts where its buffer does. */
function ofBytes({ buffer, byteOffset, byteLength }: ArrayBufferView, from: number): number {
  const words = new Int32Array(buffer, byteOffset, byteLength >> 2);
  let sum = mixed(from, byteLength);
  for (let at = 0; at < words.length; at++) sum = mixed(sum, words[at] ?? 0);
  return new Uint8Array(buffer, byteOffset + words.byteLength, byteLength & 3).reduce(mixed, sum);
}

function ofText(text: string, from: number): number {
  let sum = mixed(from, text.length);
  for (let at = 0; at < text.length; at++) sum = mixed(sum, text.charCodeAt(at));
  return sum;
}

/** Of plain data and typed arrays. It guards against damage, and is fast enough to run on the whole index at each start. */
export function checksum(value: unknown, from = 0): number {
  if (ArrayBuffer.isView(value)) return ofBytes(value, from);
  if (typeof value !== "object" || !value) return ofText(String(value), from);
  let sum = from;
  for (const item of Array.isArray(value) ? value : Object.entries(value)) sum = checksum(item, sum);
  return mixed(sum, 1);
}
