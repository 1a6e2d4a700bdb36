import { ChevronLeft } from "lucide-react";
import { useState } from "react";
import { request } from "@/api/client";
import type { Json } from "@/api/json";
import type { FieldEntry, MappingEntry, ShapeEntry } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { findShape, useConfig, type Shape } from "@/config/useConfig";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { Checkbox } from "@/ui/choices";
import { isInKey, typeInWords } from "./fields";
import { addProposedShapes } from "./queries";

export interface Proposal {
  asked: { name: string; sample: Json };
  shapes: Record<string, ShapeEntry>;
  integrationShapes: Record<string, MappingEntry>;
}

function describe(field: string | FieldEntry): string {
  return typeof field === "string"
    ? field
    : typeInWords({ type: field.type ?? "", ref: field.ref ?? null, isList: field.list ?? false });
}

/** A field that the shape has already stays as it is, and takes the sample's values. */
function describeKept(shape: Shape | undefined, name: string): string | undefined {
  const field = shape?.fields.find((other) => other.name === name);
  return shape && field && `exists: ${typeInWords(field)}${isInKey(shape, field) ? ", in a key" : ""}`;
}

/** Each field, as `leaveOut` names it. */
function fieldsOf(name: string, shape: ShapeEntry) {
  return Object.entries(shape.fields ?? {}).map(([field, entry]) => ({ id: `${name}.${field}`, field, entry }));
}

export function ProposalDialog({
  proposal,
  sender,
  onBack,
}: {
  proposal: Proposal;
  sender: string;
  onBack: () => void;
}) {
  const [before] = useState(useConfig().current);
  const [leaveOut, setLeaveOut] = useState<string[]>([]);
  const { asked, shapes, integrationShapes } = proposal;

  function tick(ids: string[], isTicked: boolean) {
    setLeaveOut([...leaveOut.filter((id) => !ids.includes(id)), ...(isTicked ? [] : ids)]);
  }

  // The proposed shapes form a tree, so one field leads to each but the root.
  const isLeftOut = (name: string): boolean =>
    Object.entries(shapes).some(([outer, shape]) =>
      fieldsOf(outer, shape).some(
        ({ id, entry }) =>
          typeof entry !== "string" && entry.ref === name && (leaveOut.includes(id) || isLeftOut(outer)),
      ),
    );

  return (
    <DraftDialog
      title="Proposed shapes"
      description="What is ticked goes into the draft, where you can change any of it before you publish."
      isWide
      submitLabel="Add to draft"
      edit={{
        mutate: (revision) => request(addProposedShapes, { ...asked, integrationKey: sender, leaveOut, revision }),
      }}
    >
      <div className="grid grid-cols-[repeat(auto-fit,minmax(20rem,1fr))] items-start gap-3">
        {Object.entries(shapes)
          .filter(([name]) => !isLeftOut(name))
          .map(([name, shape]) => {
            const fields = fieldsOf(name, shape);
            const ids = fields.filter(({ field }) => !describeKept(findShape(before, name), field)).map(({ id }) => id);
            const hasAny = ids.some((id) => !leaveOut.includes(id));
            return (
              <section key={name} aria-label={name} className="card divide-y wrap-anywhere *:px-3 *:py-2">
                <div className="flex items-center gap-2">
                  <h3 className="flex-1 font-semibold">{name}</h3>
                  {findShape(before, name) && <Badge tone="warn">Gets the fields it lacks</Badge>}
                  {ids.length > 1 && (
                    <Button isSmall variant="quiet" onPress={() => tick(ids, !hasAny)}>
                      {hasAny ? "Tick none" : "Tick all"}
                    </Button>
                  )}
                </div>
                <ul className="space-y-0.5 empty:hidden">
                  {fields.map(({ id, field, entry }) => (
                    <li key={id} className="flex items-center justify-between gap-3">
                      <Checkbox
                        label={field}
                        isDisabled={!ids.includes(id)}
                        isSelected={!leaveOut.includes(id)}
                        onChange={(isTicked) => tick([id], isTicked)}
                      />
                      <span className="code shrink-0 text-muted">
                        {describeKept(findShape(before, name), field) ?? describe(entry)}
                      </span>
                    </li>
                  ))}
                </ul>
                <ul className="text-xs text-muted empty:hidden">
                  {Object.entries(integrationShapes[name]?.names ?? {})
                    .filter(([, ours]) => !leaveOut.includes(`${name}.${ours}`))
                    .map(([theirs, ours]) => (
                      <li key={theirs}>
                        “{theirs}” from {sender} is its {ours}
                      </li>
                    ))}
                </ul>
              </section>
            );
          })}
      </div>
      {leaveOut.length > 0 && (
        <p className="text-muted">
          Messages with what you leave out are rejected, unless {sender} ignores unknown fields.
        </p>
      )}
      <Button isSmall icon={ChevronLeft} onPress={onBack}>
        Back to the sample
      </Button>
    </DraftDialog>
  );
}
