import { Link } from "@tanstack/react-router";
import { KeyRound } from "lucide-react";
import { useMemo } from "react";
import type { Shape } from "@/config/useConfig";
import { Badge } from "@/ui/Badge";
import { fieldsShown, layOut } from "./layout";
import { isInKey, typeInWords } from "./fields";

/** It shrinks to fit as long as its text stays legible, and scrolls from there on. */
const smallestScale = 0.75;

export function Diagram({ shapes }: { shapes: Shape[] }) {
  const { width, height, boxes, arrows } = useMemo(() => layOut(shapes), [shapes]);
  return (
    <figure
      aria-label="Diagram of the shapes and their references"
      className="card overflow-auto bg-sunken bg-[radial-gradient(var(--color-line)_1px,transparent_1px)] bg-size-[16px_16px]"
    >
      <svg
        viewBox={`0 0 ${width} ${height}`}
        className="mx-auto"
        style={{ maxWidth: width, minWidth: width * smallestScale }}
      >
        <marker id="arrowhead" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto">
          <path d="M0,0.5 8,4 0,7.5" className="fill-muted" />
        </marker>
        {arrows.map(({ path, label, x, y, isOwned }, index) => (
          <g key={index}>
            <path
              d={path}
              markerEnd="url(#arrowhead)"
              strokeDasharray={isOwned ? undefined : "4 3"}
              className="fill-none stroke-muted"
            />
            <text
              x={x}
              y={y}
              dy="0.3em"
              textAnchor="middle"
              strokeWidth={8}
              strokeLinejoin="round"
              paintOrder="stroke"
              className="fill-muted stroke-sunken text-xs"
            >
              {label}
            </text>
          </g>
        ))}
        {boxes.map(({ shape, ...place }) => (
          <foreignObject key={shape.name} {...place} className="overflow-visible">
            <Box shape={shape} />
          </foreignObject>
        ))}
      </svg>
    </figure>
  );
}

function Box({ shape }: { shape: Shape }) {
  const { name, fields, isPart } = shape;
  const shown = fields.length > fieldsShown + 1 ? fields.slice(0, fieldsShown) : fields;
  return (
    <Link
      to="/shapes/$shape"
      params={{ shape: name }}
      aria-label={name}
      className="card block h-full border-line-strong shadow-control hover:border-accent"
    >
      <div className="flex h-9 items-center justify-between gap-2 border-b px-3 font-semibold">
        <span className="truncate">{name}</span>
        {isPart && <Badge>Part</Badge>}
      </div>
      <ul className="px-3 py-1 text-xs leading-[22px] text-muted">
        {shown.map((field) => (
          <li key={field.name} className="flex items-center gap-1">
            <span className="truncate text-ink">{field.name}</span>
            {isInKey(shape, field) && <KeyRound className="size-3" />}
            <span className="ml-auto max-w-1/2 shrink-0 truncate pl-2">{typeInWords(field)}</span>
          </li>
        ))}
        {shown.length < fields.length && <li>and {fields.length - shown.length} more</li>}
        {fields.length === 0 && <li>No fields yet</li>}
      </ul>
    </Link>
  );
}
