import { useState } from "react";
import { TextField, type Labelled } from "./TextField";

interface Props extends Labelled {
  initial: string | undefined;
  /** Gets the moment in UTC, or undefined while the field holds none. */
  onChange: (moment: string | undefined) => void;
  isRequired?: boolean;
}

/** A moment as a datetime-local input holds it: in the reader's time zone, to the second. */
function toLocal(moment: Date): string {
  const shifted = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, "2025-01-31T10:00:00".length);
}

export function MomentField({ initial, onChange, ...props }: Props) {
  const [typed, setTyped] = useState(initial ? toLocal(new Date(initial)) : "");
  // The input takes years of up to six digits, which are no dates to JavaScript or to the hub.
  const isMoment = (text: string) => !Number.isNaN(Date.parse(text));
  return (
    <TextField
      {...props}
      type="datetime-local"
      step={1}
      validate={(text) => (text === "" || isMoment(text) ? null : "Give a year of four digits.")}
      value={typed}
      onChange={(text) => {
        setTyped(text);
        onChange(isMoment(text) ? new Date(text).toISOString() : undefined);
      }}
    />
  );
}
