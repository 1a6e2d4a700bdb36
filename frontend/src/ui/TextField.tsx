import { useId, type ReactNode } from "react";
import {
  TextField as AriaTextField,
  FieldError,
  Input,
  Label,
  Text,
  TextArea,
  type TextFieldProps,
} from "react-aria-components";

export interface Labelled {
  label: string;
  /** Only screen readers get the label. */
  hidesLabel?: boolean;
  description?: ReactNode;
}

/** The label, help and error around a React Aria control. */
export function FieldParts({ label, hidesLabel, description, children }: Labelled & { children: ReactNode }) {
  return (
    <>
      <Label className={hidesLabel ? "sr-only" : "mb-1.5 block font-medium"}>{label}</Label>
      {children}
      {description && (
        <Text slot="description" className="mt-1.5 block text-xs text-muted">
          {description}
        </Text>
      )}
      <FieldError className="mt-1.5 block text-xs text-bad" />
    </>
  );
}

interface Props extends Labelled, TextFieldProps {
  placeholder?: string;
  /** Makes it a text area of this height. */
  rows?: number;
  /** For a date and time: 1 asks for the seconds too. */
  step?: number;
  /** Offered while typing. */
  suggestions?: string[];
}

export function TextField({ label, hidesLabel, description, placeholder, rows, step, suggestions, ...props }: Props) {
  const listId = useId();
  return (
    <AriaTextField autoComplete="off" spellCheck="false" {...props}>
      <FieldParts label={label} hidesLabel={hidesLabel} description={description}>
        {rows ? (
          <TextArea rows={rows} placeholder={placeholder} className="control block h-auto py-1.5" />
        ) : (
          <Input placeholder={placeholder} step={step} list={suggestions && listId} className="control" />
        )}
        {suggestions && (
          <datalist id={listId}>
            {suggestions.map((text) => (
              <option key={text} value={text} />
            ))}
          </datalist>
        )}
      </FieldParts>
    </AriaTextField>
  );
}

interface LinesProps extends Labelled {
  value: string[];
  onChange: (lines: string[]) => void;
}

const fitsALine = (text: string) => text.trim() !== "" && !text.includes("\n");

/** A list of texts, one on each line. Those that no line can show, such as the empty text, stay as they are. */
export function LinesField({ value, onChange, ...labelled }: LinesProps) {
  const unshown = value.filter((text) => !fitsALine(text));
  return (
    <TextField
      {...labelled}
      rows={3}
      defaultValue={value.filter(fitsALine).join("\n")}
      onChange={(typed) => onChange([...unshown, ...typed.split("\n").filter(fitsALine)])}
    />
  );
}

/** A `validate` for a name that must be new. */
export function notAmong(taken: string[], ownName?: string) {
  return (typed: string) => (typed.trim() !== ownName && taken.includes(typed.trim()) ? "This name is taken." : null);
}
