import { ChevronLeft } from "lucide-react";
import { useState } from "react";
import { request } from "@/api/client";
import { parseJson, type Json } from "@/api/json";
import type { FieldEntry, MappingEntry, ShapeEntry } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { findShape, integrationKeys, useConfig, type Shape } from "@/config/useConfig";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { FormDialog } from "@/ui/Dialog";
import { JsonEditor } from "@/ui/JsonEditor";
import { TextField } from "@/ui/TextField";
import { useForm } from "@/ui/useForm";
import { isInKey, typeInWords } from "./fields";
import { addProposedShapes, proposeShapes } from "./queries";

interface Proposal {
  asked: { name: string; sample: Json };
  shapes: Record<string, ShapeEntry>;
  integrationShapes: Record<string, MappingEntry>;
}

/** First takes a sample, then shows the proposed shapes and adds them to the draft. */
export default function SampleDialog() {
  const { current } = useConfig();
  const { values, field } = useForm({ name: "", sender: "", sample: "" });
  const [proposal, setProposal] = useState<Proposal>();

  async function propose() {
    const asked = { name: values.name.trim(), sample: parseJson(values.sample) };
    const answer = await request(proposeShapes, asked);
    setProposal({ asked, ...answer.proposeShapes } as Proposal);
  }

  if (proposal)
    return <ProposalDialog proposal={proposal} sender={values.sender.trim()} onBack={() => setProposal(undefined)} />;
  return (
    <FormDialog
      title="Shapes from a sample"
      description="Paste an object, or a list of them, just as one of your systems sends it."
      isWide
      submitLabel="Propose shapes"
      onSubmit={propose}
      staysOpen
    >
      <div className="grid grid-cols-2 gap-3">
        <TextField label="What it is" placeholder="SalesOrder" autoFocus isRequired {...field("name")} />
        <TextField
          label="Who sends it"
          placeholder="An integration, new or old"
          suggestions={integrationKeys(current)}
          isRequired
          {...field("sender")}
        />
      </div>
      <JsonEditor
        label="Sample"
        placeholder={'{"id": 1001, "customer": {"email": "ada@example.com"}}'}
        {...field("sample")}
      />
    </FormDialog>
  );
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

function ProposalDialog({ proposal, sender, onBack }: { proposal: Proposal; sender: string; onBack: () => void }) {
  const [before] = useState(useConfig().current);
  const { asked, shapes, integrationShapes } = proposal;

  return (
    <DraftDialog
      title="Proposed shapes"
      description="They go into the draft, where you can change any of it before you publish."
      isWide
      submitLabel="Add to draft"
      edit={{ mutate: (revision) => request(addProposedShapes, { ...asked, integrationKey: sender, revision }) }}
    >
      <div className="grid grid-cols-[repeat(auto-fit,minmax(20rem,1fr))] items-start gap-3">
        {Object.entries(shapes).map(([name, shape]) => (
          <section key={name} aria-label={name} className="card divide-y wrap-anywhere *:px-3 *:py-2">
            <h3 className="flex items-center justify-between gap-2 font-semibold">
              {name} {findShape(before, name) && <Badge tone="warn">Gets the fields it lacks</Badge>}
            </h3>
            <ul className="space-y-0.5 empty:hidden">
              {Object.entries(shape.fields ?? {}).map(([field, entry]) => (
                <li key={field} className="flex items-baseline justify-between gap-3">
                  {field}{" "}
                  <span className="code shrink-0 text-muted">
                    {describeKept(findShape(before, name), field) ?? describe(entry)}
                  </span>
                </li>
              ))}
            </ul>
            <ul className="text-xs text-muted empty:hidden">
              {Object.entries(integrationShapes[name]?.names ?? {}).map(([theirs, ours]) => (
                <li key={theirs}>
                  “{theirs}” from {sender} is its {ours}
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
      <Button isSmall icon={ChevronLeft} onPress={onBack}>
        Back to the sample
      </Button>
    </DraftDialog>
  );
}
