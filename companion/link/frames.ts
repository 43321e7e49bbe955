import { endianness } from "node:os";

// Native messaging puts before each JSON message its length, as 32 bits in the machine's own byte order.
const HEADER = 4;
const ORDER = endianness();

export function frameOf(message: unknown): Buffer {
  const [header, body] = [Buffer.alloc(HEADER), Buffer.from(JSON.stringify(message))];
  header[`writeUInt32${ORDER}`](body.length);
  return Buffer.concat([header, body]);
}

export async function* messagesIn(stream: AsyncIterable<Buffer>): AsyncGenerator<unknown> {
  let held = Buffer.alloc(0);
  for await (const chunk of stream) {
    held = Buffer.concat([held, chunk]);
    while (held.length >= HEADER) {
      const end = HEADER + held[`readUInt32${ORDER}`]();
      if (held.length < end) break;
      yield JSON.parse(held.toString("utf8", HEADER, end));
      held = held.subarray(end);
    }
  }
}
