import { Download } from "lucide-react";
import { useState } from "react";
import { stringifyJson } from "@/api/json";
import { fieldNames, type Shape } from "@/config/useConfig";
import { ButtonAnchor } from "@/ui/Button";
import { Checkboxes } from "@/ui/choices";
import { CodeBlock } from "@/ui/Copy";
import { Dialog, DialogBody, DialogFooter } from "@/ui/Dialog";
import { MomentField } from "@/ui/MomentField";
import { stringifySearch } from "@/ui/search";

import { ApplyDialog } from "./ApplyDialog";
import { shownFields } from "./columns";
import { graphqlFor } from "./graphqlText";
import { listParameter } from "./lists";
import { momentOf, selectionOf } from "./question";
import type { ExplorerSearch } from "./route";

interface Props {
  shape: Shape;
  search: ExplorerSearch;
}

export function ColumnsDialog({ shape, search }: Props) {
  const [shown, setShown] = useState(() => shownFields(shape, search).map((field) => field.name));
  const hidden = fieldNames(shape).filter((name) => !shown.includes(name));
  return (
    <ApplyDialog title="Columns" changes={{ hidden: listParameter(hidden), page: search.page }}>
      <Checkboxes label="Fields to show" hidesLabel options={fieldNames(shape)} value={shown} onChange={setShown} />
    </ApplyDialog>
  );
}

export function AsOfDialog({ search }: Pick<Props, "search">) {
  const [moment, setMoment] = useState<string | undefined>(() => momentOf(search) ?? new Date().toISOString());
  return (
    <ApplyDialog
      title="As of"
      description="Shows each listed record as it stood then. The search, the filter and the order still go by today’s values."
      changes={{ asOf: moment, page: search.page }}
    >
      <MomentField label="Moment" description="In your own time zone." initial={moment} onChange={setMoment} />
    </ApplyDialog>
  );
}

const formats = { csv: "CSV", ndjson: "NDJSON" };

export function DownloadDialog({ shape, search }: Props) {
  const { where } = selectionOf(shape.name, search);
  const address = (format: string) =>
    `/export/${encodeURIComponent(shape.name)}` +
    stringifySearch({
      format,
      where: where && stringifyJson(where),
      search: search.find,
      integration: search.integration,
      heldBy: search.integration,
    });
  return (
    <Dialog
      title={`Download ${shape.name} records`}
      description="All live records that fit the search and the filter, with every field as it is today."
    >
      <DialogFooter>
        {Object.entries(formats).map(([format, label]) => (
          <ButtonAnchor key={format} icon={Download} href={address(format)} download>
            {label}
          </ButtonAnchor>
        ))}
      </DialogFooter>
    </Dialog>
  );
}

export function GraphqlDialog({ shape, search }: Props) {
  const { query, variables } = graphqlFor(shape.name, search);
  return (
    <Dialog title="GraphQL" description="This request to /graphql gives what is on the screen." isWide>
      <DialogBody>
        <CodeBlock text={query} what="query" />
        {variables && <CodeBlock text={variables} what="variables" />}
      </DialogBody>
    </Dialog>
  );
}
