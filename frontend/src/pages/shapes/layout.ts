import dagre from "@dagrejs/dagre";
import type { Field, Shape } from "@/config/useConfig";

interface Point {
  x: number;
  y: number;
}

export const fieldsShown = 6;
const size = { width: 184, header: 36, row: 22, padding: 10, character: 6.5 };

/** Places a box for each shape and routes an arrow for each reference, from left to right. */
export function layOut(shapes: Shape[]) {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: "LR", nodesep: 24, ranksep: 56, marginx: 24, marginy: 24 });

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
    const box = graph.node(shape.name) as Point & { width: number; height: number };
    return { shape, width: box.width, height: box.height, x: box.x - box.width / 2, y: box.y - box.height / 2 };
  });
  const arrows = references.map(({ edge, field }) => {
    const { x, y, points } = graph.edge(edge) as Point & { points: Point[] };
    return { x, y, label: labelOf(field), isOwned: field.isOwned, path: curveThrough(points) };
  });
  return { width, height, boxes, arrows };
}

function labelOf(field: Field): string {
  return field.isList ? `${field.name}[]` : field.name;
}

/** An SVG path that rounds each corner on its way from the first point to the last. */
function curveThrough(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${x},${y}`;
      return next ? `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}` : `L${x},${y}`;
    })
    .join(" ");
}
