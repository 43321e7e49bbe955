import type { EmbeddingModel } from "./catalogue";
import { OnnxGraph } from "./onnx";
import { quantized } from "./quantize";
import type { Safetensors } from "./safetensors";

/** `layer_norm_eps` in the models' config.json. */
const NORM = { epsilon: 1e-12 };

/**
 * The layers of a BERT encoder as an ONNX model, in ONNX Runtime's fused operators. It takes `tokens`, the summed
 * embeddings as [text, token, width], and the `lengths` of the texts. It gives [text, token, width], with the first
 * token alone where the model pools by that.
 */
export function buildGraph(model: EmbeddingModel, weights: Safetensors): Uint8Array {
  const graph = new OnnxGraph();
  const vector = (name: string): string => {
    const { values, shape } = weights.tensor(name);
    return graph.constant(values, shape);
  };
  const dense = (name: string, value: string): string =>
    quantized(graph, value)(weights.tensor(`${name}.dense.weight`));
  const norm = (name: string): string[] => [vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)];
  const output = (name: string, value: string, residual: string): string => {
    const inputs = [dense(name, value), residual, ...norm(name), vector(`${name}.dense.bias`)];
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
    const times = quantized(graph, hidden);
    const biases = Float32Array.from(parts.flatMap((part) => [...weights.tensor(`${part}.bias`).values]));
    const projections = parts.map((part) => times(weights.tensor(`${part}.weight`)));
    const inputs = [...projections, graph.constant(biases, [biases.length]), lengths];
    let attended = graph.node("com.microsoft:MultiHeadAttention", inputs, { num_heads: model.heads });
    // After the last attention, no token affects another.
    if (model.pooling === "first" && !hasLayer(index + 1)) {
      attended = firstToken(attended);
      hidden = firstToken(hidden);
    }
    hidden = output(`${layer}.attention.output`, attended, hidden);
    const wide = dense(`${layer}.intermediate`, hidden);
    const activated = graph.node("com.microsoft:BiasGelu", [wide, vector(`${layer}.intermediate.dense.bias`)]);
    hidden = output(`${layer}.output`, activated, hidden);
  }
  return graph.toModel(hidden);
}
