/** Fills `into` from this offset of a file. */
export type ReadBytes = (into: Uint8Array, offset: number) => void;

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Tensor {
  shape: number[];
  values: Float32Array;
}

const LENGTH_BYTES = 8;
const MOST_HEADER_BYTES = 1 << 20;

/**
 * Reads tensors from the file as they are asked for, so that the table of words, which is nine tenths of it, is never
 * in memory. The format: https://github.com/huggingface/safetensors#format
 */
export class Safetensors {
  private readonly entries: Record<string, Entry>;
  private readonly start: number;

  constructor(private readonly read: ReadBytes) {
    const length = Number(new DataView(this.bytes(0, LENGTH_BYTES).buffer).getBigUint64(0, true));
    if (!length || length > MOST_HEADER_BYTES) throw new Error("The model's weights are not a safetensors file.");
    this.entries = JSON.parse(new TextDecoder().decode(this.bytes(LENGTH_BYTES, length)));
    this.start = LENGTH_BYTES + length;
  }

  has(name: string): boolean {
    return name in this.entries;
  }

  tensor(name: string): Tensor {
    const { shape } = this.entry(name);
    const count = shape.reduce((product, size) => product * size, 1);
    return { shape, values: this.floats(name, 0, count) };
  }

  row(name: string, index: number): Float32Array {
    const [rows = 0, width = 0] = this.entry(name).shape;
    if (index >= rows) throw new Error(`The model's ${name} has no row ${index}.`);
    return this.floats(name, index * width, width);
  }

  private entry(name: string): Entry {
    const entry = this.entries[name];
    if (!entry) throw new Error(`The model's weights have no ${name}.`);
    return entry;
  }

  private floats(name: string, first: number, count: number): Float32Array {
    const { dtype, data_offsets } = this.entry(name);
    const start = this.start + data_offsets[0];
    if (dtype === "F32") return new Float32Array(this.bytes(start + first * 4, count * 4).buffer);
    if (dtype !== "BF16") throw new Error(`The model's ${name} is of the type ${dtype}, which Baton can't read.`);
    // A bfloat16 is the upper half of a float32.
    const halves = new Uint16Array(this.bytes(start + first * 2, count * 2).buffer);
    const words = new Uint32Array(count);
    for (let index = 0; index < count; index++) words[index] = (halves[index] ?? 0) << 16;
    return new Float32Array(words.buffer);
  }

  private bytes(offset: number, length: number): Uint8Array {
    const bytes = new Uint8Array(length);
    this.read(bytes, offset);
    return bytes;
  }
}
