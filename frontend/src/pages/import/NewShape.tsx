import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { Form } from "react-aria-components";
import { hubQuery, steady } from "@/api/cache";
import type { Json } from "@/api/json";
import { copyDocument, fieldEntry, integrationEntry, shapeEntry, type FieldEntry } from "@/config/document";
import { addProposal, proposeShapes, readProposal, type Proposal } from "@/config/proposal";
import { shapeNames, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { ErrorCallout } from "@/ui/Callout";
import { Section } from "@/ui/Page";
import { Select } from "@/ui/Select";
import { Loaded } from "@/ui/states";
import { Table, type Column } from "@/ui/Table";
import { notAmong, TextField } from "@/ui/TextField";
import { publishDocument } from "./calls";

const types = ["text", "email", "phone", "integer", "decimal", "boolean", "date", "timestamp", "json"];

interface Props {
  fileName: string;
  sender: string;
  sample: Json;
  onPublished: (shape: string) => void;
}

/** "spare parts.csv" becomes "SpareParts". */
function nameAfter(fileName: string): string {
  const words = fileName.replace(/\.[^.]*$/, "").match(/\p{L}+/gu) ?? ["Row"];
  return words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("");
}

export function NewShape({ fileName, sender, sample, onPublished }: Props) {
  const { published, draft } = useConfig();
  const [name, setName] = useState(nameAfter(fileName));
  const [key, setKey] = useState<string>();
  const [retyped, setRetyped] = useState(new Map<string, string>());
  const query = useQuery({ ...hubQuery(proposeShapes, { name: name.trim() || "Row", sample }), ...steady });

  const publish = useMutation({
    mutationFn: async (proposal: Proposal) => {
      const document = copyDocument(published.document);
      const { root } = describe(proposal);
      addProposal(document, proposal, sender);
      for (const [field, type] of retyped) fieldEntry(document, root, field).type = type;
      if (key) shapeEntry(document, root).keys = [{ fields: [key] }];
      const { sends } = integrationEntry(document, sender);
      if (Array.isArray(sends)) sends.push(root);
      await publishDocument(document);
      onPublished(root);
    },
  });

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
      description="The types are guessed from the first rows. Text takes anything, and loses nothing."
    >
      <Loaded query={query}>
        {({ proposeShapes: proposal }) => {
          const { fields, hasIds } = describe(proposal);
          return (
            <Form
              className="max-w-2xl space-y-4"
              onSubmit={(event) => {
                event.preventDefault();
                publish.mutate(proposal);
              }}
            >
              <div className="grid gap-4 sm:grid-cols-2">
                <TextField
                  label="Name"
                  isRequired
                  validate={notAmong(shapeNames(published))}
                  value={name}
                  onChange={setName}
                />
                <Select
                  label="Key"
                  description={hasIds ? "Optional: the file has IDs." : "The field that tells one row from another."}
                  options={fields.filter(([, type]) => typeof type === "string").map(([field]) => field)}
                  isRequired={!hasIds}
                  value={key}
                  onChange={setKey}
                />
              </div>
              <Table label="Fields" columns={columns} rows={fields} rowKey={([field]) => field} />
              <ErrorCallout error={publish.error} />
              {draft && (
                <p className="text-muted">
                  This is published apart from your draft, which will not have the new shape.
                </p>
              )}
              <Button type="submit" variant="primary" isPending={publish.isPending || query.isPlaceholderData}>
                Publish the shape
              </Button>
            </Form>
          );
        }}
      </Loaded>
    </Section>
  );
}

/** A proposal's first shape is its root. */
function describe(proposal: Proposal) {
  const { shapes, mappings } = readProposal(proposal);
  const [root = ""] = Object.keys(shapes);
  const hasIds = Object.values(mappings[root]?.names ?? {}).includes("externalId");
  return { root, fields: Object.entries(shapes[root]?.fields ?? {}), hasIds };
}
