import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { cache, steady } from "@/api/cache";
import type { Json } from "@/api/json";
import { objectOf } from "@/api/readJson";
import { valueTypes } from "@/config/labels";
import { publish } from "@/config/saving";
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
import { planQuery, type Kind, type PlannedField } from "./choices";
import { rememberAlsoId } from "./memory";

interface Props {
  proposedName: string;
  sender: string;
  sample: Json;
  onPublished: (shape: string) => void;
}

/** No field can have this name. */
const noId = ".";

/** Stands before a shape's name, among the types. */
const refMark = "ref:";

const optionOf = ({ type = "", ref }: Kind) => (ref ? refMark + ref : type);
const kindOf = (option: string): Kind =>
  option.startsWith(refMark) ? { ref: option.slice(refMark.length) } : { type: option };

export function NewShape({ proposedName, sender, sample, onPublished }: Props) {
  const { published, current, draft } = useConfig();
  const [name, setName] = useState(proposedName);
  const [id, setId] = useState<string>();
  const [key, setKey] = useState<string[]>([]);
  const [kinds, setKinds] = useState(new Map<string, Kind>());
  const asked = planQuery(sender, { name: name.trim() || "Row", sample, id, key, kinds: objectOf(kinds) });
  const query = useQuery({ ...asked, ...steady });
  const shown = query.data?.newShape;
  const taken = [...shapeNames(published), ...shapeNames(current)];

  const publishing = useMutation({
    async mutationFn() {
      // The plan on screen may still be that for the name as it was a key press ago.
      const { newShape, ...publication } = await cache.query(asked);
      if (newShape.refusal) throw new Error(newShape.refusal);
      await publish(publication);
      if (newShape.alsoId) rememberAlsoId({ integration: sender, shape: newShape.name }, newShape.alsoId);
      onPublished(newShape.name);
    },
  });

  useLeaveGuard((id !== undefined || key.length > 0 || kinds.size > 0) && "The new shape is not published.");

  const references = rootShapes(published).map((shape) => ({ value: refMark + shape, label: `Reference to ${shape}` }));
  const types = [...valueTypes, ...references];
  const columns: Column<PlannedField>[] = [
    {
      header: "Field",
      cell: ({ path, isList }) => (
        <>
          <span className="font-medium">{path}</span> {isList && <span className="text-muted">(a list)</span>}
        </>
      ),
    },
    {
      header: "Type",
      cell: ({ path, type, ref = "", isOwned, holdsObjects, isRefNew }) =>
        !holdsObjects ? (
          <Select
            label={`Type of ${path}`}
            hidesLabel
            options={types}
            value={optionOf(kinds.get(path) ?? { type, ref })}
            onChange={(chosen) => setKinds(new Map(kinds).set(path, kindOf(chosen)))}
          />
        ) : (
          `${isOwned ? "Part:" : "Reference to"} ${ref}, ${isRefNew ? "a new shape" : "which gets no new fields"}`
        ),
    },
  ];

  return (
    <Section
      title="A new shape"
      description="The types are guessed from the first rows. Text takes anything, and loses nothing. A column of another shape’s IDs can be a reference to it."
    >
      <Form className="max-w-2xl space-y-4" isPending={publishing.isPending} onSubmit={() => publishing.mutate()}>
        <div className="grid gap-4 sm:grid-cols-2">
          <TextField label="Name" isRequired validate={notAmong(taken)} value={name} onChange={setName} />
          {shown && (
            <Select
              label="ID"
              description="This system’s own number for each thing. It must be the same in every later file, so a row’s position will not do. Optional if there is a key."
              options={[...(shown.isIdFixed ? [] : [{ value: noId, label: "None" }]), ...shown.idOptions]}
              value={shown.id || noId}
              onChange={(chosen) => setId(chosen === noId ? "" : chosen)}
            />
          )}
        </div>
        {shown && (
          <Checkboxes
            label="Key"
            description="What means the same in every system, such as an SKU, or a name and a date of birth. Rows that agree in all of these become one record. It can be the ID too. Optional if there is an ID."
            options={shown.keyOptions}
            value={key}
            onChange={setKey}
          />
        )}
        <DryRun query={query}>
          {() => (
            <>
              <Table label="Fields" columns={columns} rows={shown?.fields ?? []} rowKey={({ path }) => path} />
              <ErrorCallout error={publishing.error} />
              {draft && (
                <p className="text-muted">Only this shape is published. The rest of the draft stays a draft.</p>
              )}
              <Button type="submit" variant="primary" isPending={publishing.isPending}>
                Publish the shape
              </Button>
            </>
          )}
        </DryRun>
      </Form>
    </Section>
  );
}
