import { useMemo, useState, type ReactNode } from "react";
import { stringifyJson, type Json } from "@/api/json";
import { Button } from "./Button";
import { CopyButton } from "./Copy";
import { plural } from "./format";
import { jsonLines, nearestPath, type JsonLine } from "./jsonLines";
import { softTone, type Tone } from "./tone";

/** A remark at one place in the JSON. */
export interface Mark {
  path: string;
  tone: Tone;
  note: ReactNode;
}

interface Props {
  label: string;
  value: Json;
  marks?: Mark[];
  linesAtFirst?: number;
}

const colours = { string: "text-good", literal: "text-accent", bracket: "text-muted" };

/** Indented JSON with exact numbers. Of a long text it shows the start and the marked lines, until asked for all. */
export function JsonView({ label, value, marks = [], linesAtFirst = 300 }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const lines = useMemo(() => jsonLines(value), [value]);
  const text = useMemo(() => stringifyJson(value, 2), [value]);
  const paths = new Set(lines.map((line) => line.path));
  const marksAt = Map.groupBy<string | undefined, Mark>(marks, (mark) => nearestPath(mark.path, paths));

  return (
    <figure aria-label={label} className="card code relative min-w-0 bg-sunken py-2.5 leading-5">
      <div className="absolute top-1.5 right-1.5">
        <CopyButton text={text} what="JSON" />
      </div>
      {lines.map((line, index) => {
        const isShown = showsAll || index < linesAtFirst || marksAt.has(line.path);
        return isShown && <Line key={index} line={line} marks={marksAt.get(line.path) ?? []} />;
      })}
      {!showsAll && lines.length > linesAtFirst && (
        <div className="px-4 pt-2 font-sans">
          <Button isSmall onPress={() => setShowsAll(true)}>
            Show all {plural(lines.length, "line")}
          </Button>
        </div>
      )}
    </figure>
  );
}

function Line({ line, marks }: { line: JsonLine; marks: Mark[] }) {
  const tint = marks[0] ? `border-current py-1 ${softTone[marks[0].tone]}` : "border-transparent";
  return (
    <div className={`border-l-2 pr-10 wrap-anywhere ${tint}`} style={{ paddingLeft: `${2 + line.depth * 2}ch` }}>
      <div className="whitespace-pre-wrap text-ink">
        {line.name !== undefined && `${stringifyJson(line.name)}: `}
        <span className={colours[line.kind]}>{line.text}</span>
        {line.hasComma && <span className="text-muted">,</span>}
      </div>
      {marks.map((mark, index) => (
        <div key={index} role="note" className="font-sans text-sm">
          {mark.note}
        </div>
      ))}
    </div>
  );
}
