import { useMutationState } from "@tanstack/react-query";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import { Select } from "@/ui/Select";
import { TextField } from "@/ui/TextField";
import { importKey, type Reading } from "./calls";
import { needsReading, readingLabels } from "./options";

const unset = { value: "unset", label: "As the file shows" };

const choices = {
  decimal: [unset, { value: "point", label: "Point: 1,234.50" }, { value: "comma", label: "Comma: 1.234,50" }],
  dates: [
    unset,
    { value: "day-first", label: "Day first: 31/01/2025" },
    { value: "month-first", label: "Month first: 01/31/2025" },
  ],
  encoding: [
    { ...unset, label: "Unicode" },
    { value: "windows-1252", label: "Western (windows-1252)" },
    { value: "windows-1250", label: "Central European (windows-1250)" },
    { value: "windows-1251", label: "Cyrillic (windows-1251)" },
    { value: "macintosh", label: "Old Mac (macintosh)" },
    { value: "shift_jis", label: "Japanese (shift_jis)" },
    { value: "gb18030", label: "Chinese (gb18030)" },
    { value: "euc-kr", label: "Korean (euc-kr)" },
    "utf-16le",
    "utf-16be",
  ],
};

interface Props {
  reading: Reading;
  /** Unfolds the options, for a file that could not be read. */
  isNeeded: boolean;
  onChange: (reading: Reading) => void;
}

export function ReadingOptions({ reading, isNeeded, onChange }: Props) {
  const [isOpen, setIsOpen] = useState(false);
  const runError = useMutationState({ filters: { mutationKey: importKey }, select: ({ state }) => state.error }).at(-1);
  const chosen = (name: keyof typeof choices) => ({
    label: readingLabels[name],
    options: choices[name],
    value: reading[name] || unset.value,
    onChange: (value: string) => onChange({ ...reading, [name]: value === unset.value ? "" : value }),
  });
  // Another sheet means another upload, so text counts only once it is typed out.
  const typed = (name: keyof Reading) => ({
    label: readingLabels[name],
    defaultValue: reading[name],
    onBlur: ({ target }: { target: Element }) => onChange({ ...reading, [name]: (target as HTMLInputElement).value }),
  });
  return (
    <details
      className="group"
      open={isOpen || isNeeded || Boolean(runError && needsReading(runError))}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
    >
      <summary className="flex w-fit cursor-pointer items-center gap-1 rounded font-medium text-muted hover:text-ink">
        <ChevronRight className="group-open:rotate-90" /> How to read the file
      </summary>
      <div className="card mt-2 grid gap-4 bg-sunken p-4 sm:grid-cols-2 lg:grid-cols-3">
        <Select {...chosen("decimal")} />
        <Select {...chosen("dates")} />
        <TextField placeholder="Such as 1950" type="number" {...typed("firstYear")} />
        <Select {...chosen("encoding")} />
        <TextField placeholder="The one that fits" {...typed("sheet")} />
        <TextField placeholder="Each cell is one item" {...typed("listSeparator")} />
      </div>
    </details>
  );
}
