import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { cache, hubQuery, steady } from "@/api/cache";
import type { Json } from "@/api/json";
import { objectOf } from "@/api/readJson";
import {
  fieldEntry,
  integrationEntry,
  mappingEntry,
  shapeEntry,
  type ConfigDocument,
  type FieldEntry,
} from "@/config/document";
import { valueTypes } from "@/config/fieldTypes";
import { addProposal, proposeShapes, readProposal, type Proposal } from "@/config/proposal";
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

interface Props {
  proposedName: string;
  sender: string;
  sample: Json;
  columnNames: string[];
  onPublished: (shape: string) => void;
}

/** No field can have this name. */
const noId = ".";

/** Stands before a shape's name, among the types. */
const refMark = "ref:";

export function NewShape({ proposedName, sender, sample, columnNames, onPublished }: Props) {
  const { published, current, draft } = useConfig();
  const [name, setName] = useState(proposedName);
  const [id, setId] = useState<string>();
  const [key, setKey] = useState<string[]>([]);
  const [retyped, setRetyped] = useState(new Map<string, string>());
  const proposalQuery = hubQuery(proposeShapes, { name: name.trim() || "Row", sample });
  const query = useQuery({ ...proposalQuery, ...steady });
  const shown = query.data && describe(query.data.proposeShapes, columnNames, id);

  const publish = useMutation({
    async mutationFn() {
      // The proposal on screen may still be that for the name as it was a key press ago.
      const proposal = (await cache.query(proposalQuery)).proposeShapes;
      const { root, isField, foundId, chosenId } = describe(proposal, columnNames, id);
      const keyFields = key.filter(isField);
      if (!foundId && !chosenId && keyFields.length === 0) {
        throw new Error("Choose an ID or a key, so that a later file finds these records again.");
      }
      await publishEdit((document) => {
        if (Object.hasOwn(document.shapes ?? {}, root)) throw new Error(`The name “${root}” is taken.`);
        addProposal(document, proposal, sender);
        if (chosenId) makeExternalId(document, sender, root, chosenId);
        // Under another name, a field that was chosen may have become the ID: customerID, for Customer.
        for (const [field, type] of retyped) if (isField(field)) retype(fieldEntry(document, root, field), type);
        if (keyFields.length > 0) shapeEntry(document, root).keys = [{ fields: keyFields }];
        const { sends } = integrationEntry(document, sender);
        if (Array.isArray(sends)) sends.push(root);
      });
      onPublished(root);
    },
  });

  useLeaveGuard((id !== undefined || key.length > 0 || retyped.size > 0) && "The new shape is not published.");

  const references = rootShapes(published).map((shape) => ({ value: refMark + shape, label: `Reference to ${shape}` }));
  const types = [...valueTypes, ...references];
  const columns: Column<[string, string | FieldEntry]>[] = [
    { header: "Field", cell: ([field]) => <span className="font-medium">{field}</span> },
    {
      header: "Type",
      cell: ([field, type]) =>
        typeof type === "string" ? (
          <Select
            label={`Type of ${field}`}
            hidesLabel
            options={types}
            value={retyped.get(field) ?? type}
            onChange={(chosen) => setRetyped(new Map(retyped).set(field, chosen))}
          />
        ) : (
          `${type.list ? "a list of " : ""}${type.ref ?? type.type ?? ""}`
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
          <TextField
            label="Name"
            isRequired
            validate={notAmong([...shapeNames(published), ...shapeNames(current)])}
            value={name}
            onChange={setName}
          />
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
            options={shown.singleValued.filter(shown.isField)}
            value={key}
            onChange={setKey}
          />
        )}
        <DryRun query={query}>
          {() => (
            <>
              <Table label="Fields" columns={columns} rows={shown?.fields ?? []} rowKey={([field]) => field} />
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

/** A proposal's first shape is its root. Where it has found no ID, one of its fields can be chosen to be that instead. */
function describe(proposal: Proposal, columnNames: string[], id: string | undefined) {
  const { shapes, mappings } = readProposal(proposal);
  const [root = ""] = Object.keys(shapes);
  const proposed = Object.entries(shapes[root]?.fields ?? {});
  const singleValued = proposed.filter(([, type]) => typeof type === "string").map(([field]) => field);
  const foundId = columnNames.find((column) => [column, mappings[root]?.names?.[column]].includes("externalId"));
  const chosenId = singleValued.find((field) => field === id && !foundId);
  const fields = proposed.filter(([field]) => field !== chosenId);
  const isField = (name: string) => fields.some(([field]) => field === name);
  return { root, fields, isField, singleValued, foundId, chosenId };
}

function retype(entry: FieldEntry, type: string) {
  delete entry.type;
  Object.assign(entry, type.startsWith(refMark) ? { ref: type.slice(refMark.length) } : { type });
}

function makeExternalId(document: ConfigDocument, sender: string, shape: string, field: string) {
  const entry = shapeEntry(document, shape);
  entry.fields = objectOf(Object.entries(entry.fields ?? {}).filter(([name]) => name !== field));
  const mapping = mappingEntry(document, sender, shape);
  const names = Object.entries(mapping.names ?? {});
  const [column] = names.find(([, ours]) => ours === field) ?? [field];
  mapping.names = objectOf([...names.filter(([theirs]) => theirs !== column), [column, "externalId"]]);
}
