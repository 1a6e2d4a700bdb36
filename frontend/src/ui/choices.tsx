import { Check } from "lucide-react";
import type { ReactNode } from "react";
import {
  CheckboxButton,
  CheckboxField,
  CheckboxGroup,
  RadioButton,
  RadioField,
  RadioGroup,
  Text,
  type CheckboxFieldProps,
} from "react-aria-components";
import { FieldParts, type Labelled } from "./TextField";
import { softTone, type Tone } from "./tone";

function Help({ children }: { children: ReactNode }) {
  if (!children) return null;
  return (
    <Text slot="description" className="block pl-6 text-xs text-muted">
      {children}
    </Text>
  );
}

const choiceRow = "group relative flex w-fit items-center gap-2 wrap-anywhere outline-none data-disabled:opacity-60";
const choiceMark =
  "size-4 shrink-0 border border-muted/70 bg-surface outline-offset-1 group-data-focus-visible:outline-2 group-data-selected:border-accent";

export function Checkbox({ label, description, ...props }: Labelled & CheckboxFieldProps) {
  return (
    <CheckboxField {...props}>
      <CheckboxButton className={choiceRow}>
        <span className={`grid place-items-center rounded group-data-selected:bg-accent ${choiceMark}`}>
          <Check className="invisible size-3 stroke-3 text-surface group-data-selected:visible" />
        </span>
        {label}
      </CheckboxButton>
      <Help>{description}</Help>
    </CheckboxField>
  );
}

interface CheckboxesProps extends Labelled {
  options: string[];
  value: string[];
  onChange: (value: string[]) => void;
  isRequired?: boolean;
}

export function Checkboxes({ options, value, onChange, isRequired, ...labelled }: CheckboxesProps) {
  return (
    <CheckboxGroup
      value={value}
      onChange={onChange}
      validate={(ticked) => (isRequired && ticked.length === 0 ? "Tick at least one." : null)}
    >
      <FieldParts {...labelled}>
        <div className="card grid grid-cols-[repeat(auto-fill,minmax(11rem,1fr))] gap-x-4 gap-y-1.5 bg-sunken p-3">
          {options.map((option) => (
            <Checkbox key={option} value={option} label={option} />
          ))}
          {options.length === 0 && <span className="text-muted">Nothing to choose from yet.</span>}
        </div>
      </FieldParts>
    </CheckboxGroup>
  );
}

interface Choice {
  label: string;
  description?: string;
  /** Colours a segment while it is chosen. */
  tone?: Tone;
}

interface OneOfProps<Value extends string> {
  label: string;
  options: Record<Value, Choice>;
  value: Value | null;
  onChange: (value: Value) => void;
}

function entriesOf<Value extends string>(options: OneOfProps<Value>["options"]) {
  return Object.entries<Choice>(options);
}

export function Radios<Value extends string>({ label, options, value, onChange }: OneOfProps<Value>) {
  return (
    <RadioGroup value={value} onChange={(chosen) => onChange(chosen as Value)}>
      <FieldParts label={label}>
        <div className="space-y-2">
          {entriesOf(options).map(([key, option]) => (
            <RadioField key={key} value={key}>
              <RadioButton className={choiceRow}>
                <span className={`rounded-full group-data-selected:border-5 ${choiceMark}`} />
                {option.label}
              </RadioButton>
              <Help>{option.description}</Help>
            </RadioField>
          ))}
        </div>
      </FieldParts>
    </RadioGroup>
  );
}

function chosenLook({ tone }: Choice): string {
  return tone ? `ring ring-current/40 ${softTone[tone]}` : "bg-surface ring ring-line-strong";
}

/** A few short options in one row. */
export function Segments<Value extends string>({ label, options, value, onChange }: OneOfProps<Value>) {
  return (
    <RadioGroup
      aria-label={label}
      orientation="horizontal"
      value={value}
      onChange={(chosen) => onChange(chosen as Value)}
      className="inline-flex shrink-0 rounded-md bg-hover p-0.5"
    >
      {entriesOf(options).map(([key, option]) => (
        <RadioField key={key} value={key}>
          <RadioButton
            className={({ isSelected }) =>
              `relative flex h-6 cursor-pointer items-center rounded-[5px] px-2.5 text-xs font-medium whitespace-nowrap ${isSelected ? chosenLook(option) : "text-muted hover:text-ink"}`
            }
          >
            {option.label}
          </RadioButton>
        </RadioField>
      ))}
    </RadioGroup>
  );
}
