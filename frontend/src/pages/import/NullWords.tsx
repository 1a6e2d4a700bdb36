import { useState } from "react";
import { integrationEntry, unlessEmpty, type ConfigDocument } from "@/config/document";
import { keyAfterRenames } from "@/config/rename";
import { publishEdit } from "@/config/saving";
import type { Integration } from "@/config/useConfig";
import { Chips } from "@/ui/Badge";
import { FormDialog } from "@/ui/Dialog";
import { EditButton } from "@/ui/EditButton";
import { LinesField } from "@/ui/TextField";
import { nullsLabel } from "./options";

interface Props {
  sender: Integration;
  onPublished: () => unknown;
}

/** The sender's `nulls`. An import reads the published ones, so an edit is published at once. */
export function NullWords(props: Props) {
  return (
    <div className="flex flex-wrap items-center gap-3">
      <span className="font-medium">{nullsLabel}</span>
      <Chips items={props.sender.nulls} />
      <EditButton what="words for null" dialog={<NullWordsDialog {...props} />} />
    </div>
  );
}

function NullWordsDialog({ sender, onPublished }: Props) {
  const [before] = useState(sender.nulls);
  const [words, setWords] = useState(before);

  // The draft may have other words, which stay, and another name for the sender, or none.
  function edit(document: ConfigDocument, published: ConfigDocument) {
    const key = keyAfterRenames(document, published, sender.key);
    if (key === undefined) return;
    const entry = integrationEntry(document, key);
    const kept = (entry.nulls ?? []).filter((word) => words.includes(word) || !before.includes(word));
    entry.nulls = unlessEmpty([...new Set([...kept, ...words.filter((word) => !before.includes(word))])]);
  }

  return (
    <FormDialog
      title={`What ${sender.key} writes for no value`}
      description="Only this is published. It then holds for every file and message of this system."
      submitLabel="Publish"
      onSubmit={() => publishEdit(edit)}
      onDone={onPublished}
    >
      <LinesField
        label={nullsLabel}
        description="One on each line, such as NULL or n/a."
        value={words}
        onChange={setWords}
      />
    </FormDialog>
  );
}
