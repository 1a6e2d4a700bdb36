import { useState } from "react";
import { shapeEntry, unlessEmpty } from "@/config/document";
import { DraftDialog } from "@/config/DraftDialog";
import { integrationKeys, useConfig, type Shape } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { Checkboxes } from "@/ui/choices";
import { EditButton } from "@/ui/EditButton";
import { Fact, Facts, Section } from "@/ui/Page";

export function Deletion({ shape }: { shape: Shape }) {
  return (
    <Section
      title="Deletion"
      description="A record is deleted once every system that holds it has deleted its copy."
      actions={<EditButton what="deletion" dialog={<DeletionDialog shape={shape} />} />}
    >
      <Facts>
        <Fact label="May delete it for everyone">
          <Chips items={shape.deletedBy} empty="Nobody" />
        </Fact>
      </Facts>
    </Section>
  );
}

function DeletionDialog({ shape }: { shape: Shape }) {
  const [deletedBy, setDeletedBy] = useState(shape.deletedBy);
  return (
    <DraftDialog
      title={`Deletion of ${shape.name} records`}
      edit={(document) => (shapeEntry(document, shape.name).deletedBy = unlessEmpty(deletedBy))}
    >
      <Checkboxes
        label="May delete a record for everyone"
        description="When one of these deletes its copy, the record is deleted, whoever else holds it."
        options={integrationKeys(useConfig().current)}
        value={deletedBy}
        onChange={setDeletedBy}
      />
    </DraftDialog>
  );
}
