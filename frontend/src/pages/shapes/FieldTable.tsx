import { Link } from "@tanstack/react-router";
import { Plus } from "lucide-react";
import { useIsAdmin } from "@/api/session";
import { DraftDialog } from "@/config/DraftDialog";
import { DraftMark } from "@/config/DraftMark";
import { strategies } from "@/config/labels";
import { renameField } from "@/config/rename";
import type { Field, Shape } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { Backdrop, DialogButton } from "@/ui/Dialog";
import { RowButtons } from "@/ui/EditButton";
import { Section } from "@/ui/Page";
import { useSetSearch } from "@/ui/search";
import { Nothing } from "@/ui/states";
import { Dash, Table, type Column } from "@/ui/Table";
import { AuthorityDialog } from "./AuthorityDialog";
import { FieldDialog } from "./FieldDialog";
import { isInKey, typeInWords } from "./fields";
import { shapeRoute } from "./route";

export function FieldTable({ shape }: { shape: Shape }) {
  const isAdmin = useIsAdmin();
  const search = shapeRoute.useSearch();
  const setSearch = useSetSearch();
  const selected = shape.fields.find((field) => field.name === search.field);

  const columns: Column<Field>[] = [
    { header: "Field", cell: (field) => <Name shape={shape} field={field} /> },
    { header: "Type", cell: (field) => <Type field={field} /> },
    { header: "Data authority", cell: (field) => <Authority field={field} /> },
    { header: "Rejects", cell: (field) => <Guards field={field} /> },
    { header: "Actions", heading: null, cell: (field) => <Actions shape={shape} field={field} /> },
  ];

  return (
    <Section
      title="Fields"
      description={isAdmin && "Select a field to set its data authority: whose value counts when systems disagree."}
      actions={
        <AdminOnly>
          <DialogButton isSmall icon={Plus} dialog={<FieldDialog shape={shape} />}>
            Add a field
          </DialogButton>
        </AdminOnly>
      }
    >
      {shape.fields.length === 0 ? (
        <Nothing>
          {shape.name} has no fields yet. IDs need none: every record has a hiveId, and each system's own IDs.
        </Nothing>
      ) : (
        <Table
          label="Fields"
          columns={columns}
          rows={shape.fields}
          rowKey={(field) => field.name}
          hasRowAction={isAdmin}
        />
      )}
      {isAdmin && selected && (
        <Backdrop onClose={() => setSearch({ field: undefined }, { replace: true })}>
          <AuthorityDialog shape={shape} field={selected} />
        </Backdrop>
      )}
    </Section>
  );
}

function Name({ shape, field }: { shape: Shape; field: Field }) {
  return (
    <span className="flex items-center gap-2 font-medium">
      {useIsAdmin() ? (
        <Link from={shapeRoute.fullPath} search={{ field: field.name }} resetScroll={false} className="hover:underline">
          {field.name}
        </Link>
      ) : (
        field.name
      )}
      {isInKey(shape, field) && <Badge>Key</Badge>}
      {field.isWhole && <Badge>Whole</Badge>}
      {field.isIndexed && <Badge>Indexed</Badge>}
      <DraftMark at={["shapes", shape.name, "fields", field.name]} />
    </span>
  );
}

function Type({ field }: { field: Field }) {
  if (!field.ref) return <span className="code">{typeInWords(field)}</span>;
  return (
    <span className="flex items-center gap-2">
      <Link to="/shapes/$shape" params={{ shape: field.ref }} className="link code">
        {typeInWords(field)}
      </Link>
      {field.isOwned && <Badge>Part</Badge>}
    </span>
  );
}

function Authority({ field: { authority } }: { field: Field }) {
  return (
    <>
      {strategies[authority.strategy].label}
      {authority.source.length > 0 && <span className="font-medium">: {authority.source.join(", then ")}</span>}
    </>
  );
}

function Guards({ field: { authority } }: { field: Field }) {
  const guarded = [authority.rejectEmptyValues && "values", authority.rejectEmptyStrings && "strings"].filter(Boolean);
  return guarded.length > 0 ? <span className="text-muted">Empty {guarded.join(" and ")}</span> : <Dash />;
}

function Actions({ shape, field }: { shape: Shape; field: Field }) {
  const removal = (
    <DraftDialog
      title={`Remove ${field.name}?`}
      description="Its stored values are kept. The keys, rules and mappings that name it go with it."
      submitLabel="Remove"
      isDangerous
      edit={(document) => renameField(document, shape.name, field.name, null)}
    />
  );
  return <RowButtons what={field.name} edit={<FieldDialog shape={shape} old={field} />} remove={removal} />;
}
