import type { Graph, GraphNode, Link } from "./data/graph";
import { connectionsOf } from "./data/links";
import { type Face, faceOf } from "./faces";
import type { Box, Point, Size } from "./layout/boxes";
import { layOut, type Places } from "./layout/lay-out";
import { type Curve, routeLink, signPlaceOn } from "./layout/route-link";
import { describe } from "./wording";

/** A graph that is ready to draw. */
export interface Scene {
  graph: Graph;
  places: Places;
  nodes: { node: GraphNode; face: Face; box: Box; description: string }[];
  links: (Link & { curve: Curve; middle: Point })[];
}

export function sceneOf(graph: Graph, before: Places, view: Size): Scene {
  const faces = new Map(graph.nodes.map((node) => [node.id, faceOf(node)]));
  const places = layOut(
    faces,
    graph.links.filter(({ isImplied }) => !isImplied),
    before,
    view,
  );
  const boxes = [...places.values()];
  const nodes = graph.nodes.flatMap((node) => {
    const [face, box] = [faces.get(node.id), places.get(node.id)];
    const owner = node.kind === "more" ? graph.nodes.find(({ id }) => id === node.of) : undefined;
    return face && box
      ? [{ node, face, box, description: owner?.label ?? describe(connectionsOf(node.id, graph)) }]
      : [];
  });
  const links = graph.links.flatMap((link) => {
    const [from, to] = [places.get(link.from), places.get(link.to)];
    const curve = from && to && routeLink(from, to, boxes);
    return curve ? [{ ...link, curve, middle: signPlaceOn(curve, boxes) }] : [];
  });
  return { graph, places, nodes, links };
}
