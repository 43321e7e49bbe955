// Multiplying in 8-bit integers is faster in WebAssembly than in floats, and the weights take a quarter of the memory.
import type { OnnxGraph } from "./onnx";
import type { Tensor } from "./safetensors";

const LARGEST = 127;
const UNSIGNED_ZERO = 128;

/** Each output has its own scale. PyTorch keeps a row for each output, and ONNX multiplies by a column for each. */
function weightsInBytes(graph: OnnxGraph, { values, shape: [outputs = 0, inputs = 0] }: Tensor): [string, string] {
  const bytes = new Int8Array(values.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = values.subarray(output * inputs, (output + 1) * inputs);
    const scale = row.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / LARGEST;
    scales[output] = scale;
    for (let input = 0; input < inputs; input++)
      bytes[input * outputs + output] = Math.round((row[input] ?? 0) / scale);
  }
  return [graph.constant(bytes, [inputs, outputs]), graph.constant(scales, [outputs])];
}

/**
 * Gives a function that multiplies this value by a matrix of weights. Each token has its own scale: one for the whole
 * batch, as in ONNX Runtime's own quantization, loses ten times as much, and makes a vector depend on its neighbours.
 */
export function quantized(graph: OnnxGraph, value: string): (weights: Tensor) => string {
  const step = graph.constant(Float32Array.of(1 / LARGEST), []);
  const zero = graph.constant(Uint8Array.of(UNSIGNED_ZERO), []);
  const scale = graph.node("ReduceMax", [graph.node("Abs", [value]), graph.constant(BigInt64Array.of(-1n), [1])]);
  const bytes = graph.node("QuantizeLinear", [graph.node("Div", [value, scale]), step, zero]);
  return (weights) => {
    const [matrix, scales] = weightsInBytes(graph, weights);
    const product = graph.node("com.microsoft:MatMulIntegerToFloat", [bytes, matrix, step, scales, zero]);
    return graph.node("Mul", [product, scale]);
  };
}
