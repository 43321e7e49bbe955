import type { EmbeddingModel } from "./catalogue";
import { OnnxGraph } from "./onnx";
import type { Safetensors, Tensor } from "./safetensors";

/** `layer_norm_eps` in the models' config.json. */
const NORM = { epsilon: 1e-12 };

/** PyTorch keeps a row for each output, and ONNX multiplies by a column for each. */
function sideBySideTransposed(matrices: Tensor[]): Tensor {
  const [outputs = 0, inputs = 0] = matrices[0]?.shape ?? [];
  const columns = outputs * matrices.length;
  const joined = new Float32Array(inputs * columns);
  for (const [index, { values }] of matrices.entries())
    for (let output = 0; output < outputs; output++)
      for (let input = 0; input < inputs; input++)
        joined[input * columns + index * outputs + output] = values[output * inputs + input] ?? 0;
  return { shape: [inputs, columns], values: joined };
}

/**
 * The layers of a BERT encoder as an ONNX model, in ONNX Runtime's fused operators. It takes `tokens`, the summed
 * embeddings as [text, token, width], and the `lengths` of the texts. It gives [text, token, width], with the first
 * token alone where the model pools by that.
 */
export function buildGraph(model: EmbeddingModel, weights: Safetensors): Uint8Array {
  const graph = new OnnxGraph();
  const vector = (...names: string[]): string => {
    const values = Float32Array.from(names.flatMap((name) => [...weights.tensor(name).values]));
    return graph.constant(values, [values.length]);
  };
  const matrix = (...names: string[]): string => {
    const { values, shape } = sideBySideTransposed(names.map((name) => weights.tensor(`${name}.weight`)));
    return graph.constant(values, shape);
  };
  const norm = (name: string): string[] => [vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)];
  const output = (name: string, value: string, residual: string): string => {
    const projected = graph.node("MatMul", [value, matrix(`${name}.dense`)]);
    const inputs = [projected, residual, ...norm(name), vector(`${name}.dense.bias`)];
    return graph.node("com.microsoft:SkipLayerNormalization", inputs, NORM);
  };
  const firstToken = (value: string): string =>
    graph.node("Gather", [value, graph.constant(Int32Array.of(0), [1])], { axis: 1 });
  const hasLayer = (index: number): boolean => weights.has(`encoder.layer.${index}.output.dense.weight`);

  const lengths = graph.input("lengths", "int32");
  let hidden = graph.node("LayerNormalization", [graph.input("tokens", "float32"), ...norm("embeddings")], NORM);
  for (let index = 0; hasLayer(index); index++) {
    const layer = `encoder.layer.${index}`;
    const parts = ["query", "key", "value"].map((part) => `${layer}.attention.self.${part}`);
    const inputs = [hidden, matrix(...parts), vector(...parts.map((part) => `${part}.bias`)), lengths];
    let attended = graph.node("com.microsoft:Attention", inputs, { num_heads: model.heads });
    // After the last attention, no token affects another.
    if (model.pooling === "first" && !hasLayer(index + 1)) {
      attended = firstToken(attended);
      hidden = firstToken(hidden);
    }
    hidden = output(`${layer}.attention.output`, attended, hidden);
    const wide = graph.node("MatMul", [hidden, matrix(`${layer}.intermediate.dense`)]);
    const activated = graph.node("com.microsoft:BiasGelu", [wide, vector(`${layer}.intermediate.dense.bias`)]);
    hidden = output(`${layer}.output`, activated, hidden);
  }
  return graph.toModel(hidden);
}
