import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";

interface Props<Row> {
  headers: string[];
  rows: Row[];
  onChange: (rows: Row[]) => void;
  blank: Row;
  addLabel: string;
  /** One control for each header. */
  children: (row: Row, change: (changes: Partial<Row>) => void) => ReactNode;
}

/** A list in a form, whose rows can be added, edited and removed. */
export function RowsEditor<Row>({ headers, rows, onChange, blank, addLabel, children }: Props<Row>) {
  const columns = { gridTemplateColumns: `repeat(${headers.length}, minmax(0, 1fr)) 2rem` };
  return (
    <div className="space-y-2">
      {rows.length > 0 && (
        <div aria-hidden className="grid gap-2 font-medium" style={columns}>
          {headers.map((header) => (
            <span key={header} className="truncate">
              {header}
            </span>
          ))}
        </div>
      )}
      {rows.map((row, index) => (
        <div
          key={index}
          role="group"
          aria-label={`Row ${index + 1}`}
          className="grid items-start gap-2"
          style={columns}
        >
          {children(row, (changes) => onChange(rows.with(index, { ...row, ...changes })))}
          <Button
            variant="quiet"
            icon={X}
            aria-label="Remove this row"
            onPress={() => onChange(rows.toSpliced(index, 1))}
          />
        </div>
      ))}
      <Button isSmall icon={Plus} onPress={() => onChange([...rows, blank])}>
        {addLabel}
      </Button>
    </div>
  );
}
