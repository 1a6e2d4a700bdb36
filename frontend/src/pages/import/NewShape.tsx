import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { cache, hubQuery, steady } from "@/api/cache";
import type { Json } from "@/api/json";
import { valueTypes } from "@/config/fieldTypes";
import { proposeShapes } from "@/config/proposal";
import { publishEdit } from "@/config/saving";
import { rootShapes, shapeNames, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { ErrorCallout } from "@/ui/Callout";
import { Checkboxes } from "@/ui/choices";
import { Form } from "@/ui/Form";
import { Section } from "@/ui/Page";
import { Select } from "@/ui/Select";
import { DryRun } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { notAmong, TextField } from "@/ui/TextField";
import { useLeaveGuard } from "@/ui/useLeaveGuard";
import { addPlan, planShapes, refMark, type PlannedField } from "./plan";

interface Props {
  proposedName: string;
  sender: string;
  sample: Json;
  columnNames: string[];
  onPublished: (shape: string) => void;
}

/** No field can have this name. */
const noId = ".";

export function NewShape({ proposedName, sender, sample, columnNames, onPublished }: Props) {
  const { published, current, draft } = useConfig();
  const [name, setName] = useState(proposedName);
  const [id, setId] = useState<string>();
  const [key, setKey] = useState<string[]>([]);
  const [retyped, setRetyped] = useState(new Map<string, string>());
  const proposalQuery = hubQuery(proposeShapes, { name: name.trim() || "Row", sample });
  const query = useQuery({ ...proposalQuery, ...steady });
  const taken = [...shapeNames(published), ...shapeNames(current)];
  const setting = { published, taken, sender, sample, columnNames };
  const choices = { id, key, types: retyped };
  const shown = query.data && planShapes(query.data.proposeShapes, setting, choices);

  const publish = useMutation({
    async mutationFn() {
      // The proposal on screen may still be that for the name as it was a key press ago.
      const plan = planShapes((await cache.query(proposalQuery)).proposeShapes, setting, choices);
      if (!plan.foundId && !plan.chosenId && plan.key.length === 0) {
        throw new Error("Choose an ID or a key, so that a later file finds these records again.");
      }
      await publishEdit((document) => addPlan(document, plan, sender));
      onPublished(plan.root);
    },
  });

  useLeaveGuard((id !== undefined || key.length > 0 || retyped.size > 0) && "The new shape is not published.");

  const references = rootShapes(published).map((shape) => ({ value: refMark + shape, label: `Reference to ${shape}` }));
  const types = [...valueTypes, ...references];
  const columns: Column<PlannedField>[] = [
    {
      header: "Field",
      cell: ({ path, entry }) => (
        <>
          <span className="font-medium">{path}</span> {entry.list && <span className="text-muted">(a list)</span>}
        </>
      ),
    },
    {
      header: "Type",
      cell: ({ path, type, entry: { ref = "", owned } }) =>
        type ? (
          <Select
            label={`Type of ${path}`}
            hidesLabel
            options={types}
            value={type}
            onChange={(chosen) => setRetyped(new Map(retyped).set(path, chosen))}
          />
        ) : (
          `${owned ? "Part:" : "Reference to"} ${ref}, ${shown?.added.includes(ref) ? "a new shape" : "which gets no new fields"}`
        ),
    },
  ];

  return (
    <Section
      title="A new shape"
      description="The types are guessed from the first rows. Text takes anything, and loses nothing. A column of another shape’s IDs can be a reference to it."
    >
      <Form className="max-w-2xl space-y-4" isPending={publish.isPending} onSubmit={() => publish.mutate()}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Name" isRequired validate={notAmong(taken)} value={name} onChange={setName} />
          {shown && (
            <Select
              label="ID"
              description="This system’s own number for each thing. It must be the same in every later file, so a row’s position will not do. Optional if there is a key."
              options={shown.foundId ? [shown.foundId] : [{ value: noId, label: "None" }, ...shown.singleValued]}
              value={shown.foundId ?? shown.chosenId ?? noId}
              onChange={setId}
            />
          )}
        </div>
        {shown && (
          <Checkboxes
            label="Key"
            description="What means the same in every system, such as an SKU, or a name and a date of birth. Rows that agree in all of these become one record. Optional if there is an ID."
            options={shown.keyOptions}
            value={key}
            onChange={setKey}
          />
        )}
        <DryRun query={query}>
          {() => (
            <>
              <Table label="Fields" columns={columns} rows={shown?.fields ?? []} rowKey={({ path }) => path} />
              <ErrorCallout error={publish.error} />
              {draft && (
                <p className="text-muted">Only this shape is published. The rest of the draft stays a draft.</p>
              )}
              <Button type="submit" variant="primary" isPending={publish.isPending}>
                Publish the shape
              </Button>
            </>
          )}
        </DryRun>
      </Form>
    </Section>
  );
}
