// Writes the few messages of ONNX that an encoder needs. The field numbers are those of
// https://github.com/onnx/onnx/blob/main/onnx/onnx.proto

/** Pieces of a message. They are joined once, at the end, since the weights are tens of megabytes. */
type Bytes = Uint8Array[];

const ELEMENT_TYPES = { float32: 1, uint8: 2, int8: 3, int32: 6, int64: 7 };
const ATTRIBUTE_TYPES = { float: 1, integer: 2 };
const IR_VERSION = 8;
const OPERATOR_SETS = { "": 18, "com.microsoft": 1 };

type Values = Float32Array | Uint8Array | Int8Array | Int32Array | BigInt64Array;

function elementTypeOf(values: Values): number {
  if (values instanceof Float32Array) return ELEMENT_TYPES.float32;
  if (values instanceof Uint8Array) return ELEMENT_TYPES.uint8;
  if (values instanceof Int8Array) return ELEMENT_TYPES.int8;
  return values instanceof Int32Array ? ELEMENT_TYPES.int32 : ELEMENT_TYPES.int64;
}

const sizeOf = (bytes: Bytes): number => bytes.reduce((sum, piece) => sum + piece.length, 0);

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

const integer = (field: number, value: number): Bytes => [Uint8Array.of(...varint(field * 8), ...varint(value))];

const float = (field: number, value: number): Bytes => [
  Uint8Array.of(...varint(field * 8 + 5)),
  new Uint8Array(Float32Array.of(value).buffer),
];

function nested(field: number, ...parts: Bytes[]): Bytes {
  const body = parts.flat();
  return [Uint8Array.of(...varint(field * 8 + 2), ...varint(sizeOf(body))), ...body];
}

const text = (field: number, value: string): Bytes => nested(field, [new TextEncoder().encode(value)]);

function attribute([name, value]: [string, number]): Bytes {
  return Number.isInteger(value)
    ? nested(5, text(1, name), integer(3, value), integer(20, ATTRIBUTE_TYPES.integer))
    : nested(5, text(1, name), float(2, value), integer(20, ATTRIBUTE_TYPES.float));
}

const valueInfo = (field: number, name: string, type: keyof typeof ELEMENT_TYPES): Bytes =>
  nested(field, text(1, name), nested(2, nested(1, integer(1, ELEMENT_TYPES[type]))));

/** A graph under construction. Each method gives the name of the value that it adds. */
export class OnnxGraph {
  private readonly parts: Bytes[] = [text(2, "encoder")];

  input(name: string, type: keyof typeof ELEMENT_TYPES): string {
    this.parts.push(valueInfo(11, name, type));
    return name;
  }

  constant(values: Values, shape: number[]): string {
    const name = `constant${this.parts.length}`;
    const raw = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    const dimensions = shape.flatMap((size) => integer(1, size));
    this.parts.push(nested(5, dimensions, integer(2, elementTypeOf(values)), text(8, name), nested(9, [raw])));
    return name;
  }

  /** `operator` is `Name` or `domain:Name`. An attribute that is a whole number is written as an integer. */
  node(operator: string, inputs: string[], attributes: Record<string, number> = {}): string {
    const name = `value${this.parts.length}`;
    const [type = "", domain = ""] = operator.split(":").reverse();
    const sources = inputs.flatMap((input) => text(1, input));
    const settings = Object.entries(attributes).flatMap(attribute);
    this.parts.push(nested(1, sources, text(2, name), text(4, type), settings, text(7, domain)));
    return name;
  }

  /** The bytes of an .onnx file whose one output is this value. */
  toModel(output: string): Uint8Array {
    const pieces = [
      integer(1, IR_VERSION),
      nested(7, ...this.parts, valueInfo(12, output, "float32")),
      ...Object.entries(OPERATOR_SETS).map(([domain, version]) => nested(8, text(1, domain), integer(2, version))),
    ].flat();
    const model = new Uint8Array(sizeOf(pieces));
    let offset = 0;
    for (const piece of pieces) {
      model.set(piece, offset);
      offset += piece.length;
    }
    return model;
  }
}
