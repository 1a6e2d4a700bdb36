import { Shapes } from "lucide-react";
import { DraftMark } from "@/config/DraftMark";
import { fieldNames, findShape, useConfig } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { LinkButton } from "@/ui/Button";
import { EditButton } from "@/ui/EditButton";
import { Fact, Facts, Section } from "@/ui/Page";
import { useSetSearch } from "@/ui/search";
import { Select } from "@/ui/Select";
import { Empty, Nothing } from "@/ui/states";
import { Table } from "@/ui/Table";
import { Value } from "@/ui/Value";
import { mappingRoute } from "../route";
import { useIntegration } from "../useIntegration";
import { AccessDialog } from "./AccessDialog";
import { NamesDialog, ValuesDialog } from "./TranslationDialogs";

/** What the integration sees and writes of one shape, and its own words for fields and values. */
export default function MappingTab() {
  const { key, shapes: mappings } = useIntegration();
  const search = mappingRoute.useSearch();
  const setSearch = useSetSearch();
  const { current } = useConfig();
  const mapping = mappings.find(({ shape }) => shape === search.shape) ?? mappings[0];

  if (!mapping) {
    return (
      <Empty icon={Shapes} title="No shapes yet" action={<LinkButton to="/shapes">Go to shapes</LinkButton>}>
        For each shape, you choose here what this system sees and writes, and what it calls the fields.
      </Empty>
    );
  }

  const { shape, sees, seesAll, writes, names, values } = mapping;
  const definition = findShape(current, shape);
  const writesAll = writes.length === fieldNames(definition).length;
  const seenByDefault = definition?.isPart
    ? "The whole part, where it sees the field that holds it"
    : "The fields that it has itself sent on a record";
  return (
    <>
      <div className="flex items-center gap-3">
        <span aria-hidden className="font-medium">
          Shape
        </span>
        <div className="w-56">
          <Select
            label="Shape"
            hidesLabel
            options={mappings.map((each) => each.shape)}
            value={shape}
            onChange={(chosen) => setSearch({ shape: chosen })}
          />
        </div>
        <DraftMark at={["integrations", key, "shapes", shape]} />
      </div>
      <Section title="Access" actions={<EditButton what="access" dialog={<AccessDialog mapping={mapping} />} />}>
        <Facts>
          <Fact label="Sees">{seesAll ? "Every field" : sees ? <Chips items={sees} /> : seenByDefault}</Fact>
          <Fact label="Writes">{writesAll ? "Every field" : <Chips items={writes} />}</Fact>
        </Facts>
      </Section>
      <Section
        title="Names"
        description="Its own names for fields, in what it sends and in what it is sent."
        actions={<EditButton what="names" dialog={<NamesDialog mapping={mapping} />} />}
      >
        {names.length === 0 ? (
          <Nothing>It uses the names that {shape} has.</Nothing>
        ) : (
          <Table
            label="Names"
            rows={names}
            rowKey={(name) => name.theirs}
            columns={[
              { header: `In ${key}`, cell: (name) => name.theirs },
              { header: "In Skep", cell: (name) => name.ours },
            ]}
          />
        )}
      </Section>
      <Section
        title="Values"
        description="Its own words for values, translated in both directions. Other values pass unchanged."
        actions={<EditButton what="values" dialog={<ValuesDialog mapping={mapping} />} />}
      >
        {values.length === 0 ? (
          <Nothing>No value is translated.</Nothing>
        ) : (
          <Table
            label="Values"
            rows={values}
            rowKey={(_, index) => index}
            columns={[
              { header: "Field", cell: (value) => value.field },
              { header: `In ${key}`, cell: (value) => <Value value={value.theirs} /> },
              { header: "In Skep", cell: (value) => value.ours },
            ]}
          />
        )}
      </Section>
    </>
  );
}
