import dagre from "@dagrejs/dagre";
import type { Field, Shape } from "@/config/useConfig";

interface Point {
  x: number;
  y: number;
}

/** Its point is its centre. */
interface Box extends Point {
  width: number;
  height: number;
}

export const fieldsShown = 6;
const size = { width: 200, header: 36, row: 22, padding: 10, character: 6.5 };

/** Places a box for each shape and routes an arrow for each reference, from left to right. */
export function layOut(shapes: Shape[]) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 24, ranksep: 72, marginx: 24, marginy: 24 });

  for (const { name, fields } of shapes) {
    const rows = Math.max(1, Math.min(fields.length, fieldsShown + 1));
    graph.setNode(name, { width: size.width, height: size.header + rows * size.row + size.padding });
  }
  const references = shapes.flatMap((shape) =>
    shape.fields.flatMap((field) =>
      field.ref ? [{ edge: { v: shape.name, w: field.ref, name: field.name }, field }] : [],
    ),
  );
  for (const { edge, field } of references) {
    graph.setEdge(edge, { width: labelOf(field).length * size.character, height: 18, labelpos: "c" });
  }
  dagre.layout(graph);

  const { width, height } = graph.graph() as { width: number; height: number };
  const boxes = shapes.map((shape) => {
    const box = graph.node(shape.name) as Box;
    return { shape, width: box.width, height: box.height, x: box.x - box.width / 2, y: box.y - box.height / 2 };
  });
  const arrows = references.map(({ edge, field }) => {
    const { x, y, points } = graph.edge(edge) as Point & { points: Point[] };
    return {
      x,
      y,
      label: labelOf(field),
      isOwned: field.isOwned,
      path: routeOf(graph.node(edge.v) as Box, graph.node(edge.w) as Box, { x, y }, points),
    };
  });
  return { width, height, boxes, arrows };
}

function labelOf(field: Field): string {
  return field.isList ? `${field.name}[]` : field.name;
}

/** An SVG path that passes each point horizontally. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const last = points[index - 1];
      return last ? `C${(last.x + x) / 2},${last.y} ${(last.x + x) / 2},${y} ${x},${y}` : `M${x},${y}`;
    })
    .join(" ");
}

/** Where an arrow meets the side of a box that faces a point: level with the point, as far as the box reaches. */
function port(box: Box, toward: Point): Point {
  const reach = box.height / 2 - size.header / 2;
  return {
    x: box.x + (Math.sign(toward.x - box.x) * box.width) / 2,
    y: box.y + Math.max(-reach, Math.min(reach, toward.y - box.y)),
  };
}

function routeOf(from: Box, to: Box, label: Point, points: Point[]): string {
  if (from === to) {
    const [bottom, turn] = [from.y + from.height / 2, label.y + 8];
    return `M${from.x + 48},${bottom} C${from.x + 48},${turn} ${from.x - 48},${turn} ${from.x - 48},${bottom}`;
  }
  const bends = points.slice(1, -1);
  return curveThrough([port(from, bends[0] ?? label), ...bends, port(to, bends.at(-1) ?? label)]);
}
