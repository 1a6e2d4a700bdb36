import { useState } from "react";
import { fieldNames } from "@/config/useConfig";
import { Checkboxes } from "@/ui/choices";
import { MomentField } from "@/ui/MomentField";

import { ApplyDialog } from "./ApplyDialog";
import { shownFields } from "./columns";
import { listParameter } from "./lists";
import { momentOf } from "./question";
import type { ExplorerProps } from "./route";

export function ColumnsDialog({ shape, search }: ExplorerProps) {
  const [shown, setShown] = useState(() => shownFields(shape, search).map((field) => field.name));
  const hidden = fieldNames(shape).filter((name) => !shown.includes(name));
  return (
    <ApplyDialog title="Columns" changes={{ hidden: listParameter(hidden), page: search.page }}>
      <Checkboxes label="Fields to show" hidesLabel options={fieldNames(shape)} value={shown} onChange={setShown} />
    </ApplyDialog>
  );
}

export function AsOfDialog({ search }: Pick<ExplorerProps, "search">) {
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
