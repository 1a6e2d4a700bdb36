import { Check, ChevronDown } from "lucide-react";
import { Select as AriaSelect, Button, ListBox, ListBoxItem, Popover, SelectValue } from "react-aria-components";
import { FieldParts, type Labelled } from "./TextField";

/** A value, alone if it is its own label. */
export type Option<Value extends string> = Value | { value: Value; label: string };

function Options({ options }: { options: readonly Option<string>[] }) {
  return (
    <Popover placement="bottom start" offset={4} className="overlay flex min-w-(--trigger-width)">
      <ListBox className="max-h-80 flex-1 overflow-y-auto p-1 outline-none">
        {options.map((option) => {
          const { value, label } = typeof option === "string" ? { value: option, label: option } : option;
          return (
            <ListBoxItem key={value} id={value} textValue={label} className="option group justify-between gap-6">
              {label}
              <Check className="invisible group-data-selected:visible" />
            </ListBoxItem>
          );
        })}
      </ListBox>
    </Popover>
  );
}

function Chosen({ placeholder }: { placeholder: string }) {
  return (
    <>
      <SelectValue className="flex-1 truncate text-left data-placeholder:text-muted">
        {({ selectedText }) => selectedText || placeholder}
      </SelectValue>
      <ChevronDown className="size-3.5 text-muted" />
    </>
  );
}

interface SelectProps<Value extends string> extends Labelled {
  options: readonly Option<Value>[];
  value: Value | undefined;
  onChange: (value: Value) => void;
  isRequired?: boolean;
}

export function Select<Value extends string>(props: SelectProps<Value>) {
  const { options, value, onChange, isRequired, ...labelled } = props;
  return (
    <AriaSelect
      value={value ?? null}
      onChange={(key) => onChange(key as Value)}
      isRequired={isRequired}
      className="min-w-0"
    >
      <FieldParts {...labelled}>
        <Button className="control flex items-center gap-2">
          <Chosen placeholder="Choose…" />
        </Button>
      </FieldParts>
      <Options options={options} />
    </AriaSelect>
  );
}

interface FilterProps {
  label: string;
  options: readonly Option<string>[];
  value: string | undefined;
  /** Gets undefined when the filter is taken off. */
  onChange: (value: string | undefined) => void;
}

/** A select for a toolbar, with a first option that takes the filter off. */
export function Filter({ label, options, value, onChange }: FilterProps) {
  const all = "\0";
  return (
    <AriaSelect
      aria-label={label}
      value={value ?? all}
      onChange={(key) => onChange(key === all ? undefined : String(key))}
    >
      <Button
        className={`control flex max-w-72 items-center gap-1.5 ${value ? "border-accent/50 bg-accent-soft" : ""}`}
      >
        <span aria-hidden className="text-muted">
          {label}
        </span>
        <Chosen placeholder={value ?? ""} />
      </Button>
      <Options options={[{ value: all, label: "All" }, ...options]} />
    </AriaSelect>
  );
}
