import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { findIntegration, rootShapes, useConfig } from "@/config/useConfig";
import { Select } from "@/ui/Select";
import { Loading } from "@/ui/states";
import { inspectionQuery, type Inspection, type Reading } from "./calls";
import { ColumnMapping, type Changes } from "./ColumnMapping";
import { FileError } from "./FileError";
import { LockedWhileRunning } from "./LockedWhileRunning";
import { NewSender } from "./NewSender";
import { NewShape } from "./NewShape";
import { NullWords } from "./NullWords";
import { ReadingOptions } from "./ReadingOptions";

const leftToTheFile: Reading = { encoding: "", sheet: "", decimal: "", dates: "", firstYear: "", listSeparator: "" };

/** No shape can have this name, since it holds a dot. */
const newShape = ".new";

/** No integration can have this key, since it begins with a space. */
const newSender = " new";

function proposedShape({ shape, isNamedAfterShape }: Inspection): string | undefined {
  if (shape === "") return newShape;
  return isNamedAfterShape ? shape : undefined;
}

/** All that follows the choice of a file. */
export function FileSteps({ file, senders }: { file: File; senders: string[] }) {
  const { published } = useConfig();
  const [chosenSender, setChosenSender] = useState(senders.length === 1 ? senders[0] : undefined);
  const sender = chosenSender === newSender ? undefined : chosenSender;
  const [chosenShape, setChosenShape] = useState<string>();
  const [reading, setReading] = useState(leftToTheFile);
  const [mapped, setMapped] = useState<{ shape: string; changes: Changes }>();

  const asked = {
    integration: sender ?? "",
    shape: chosenShape === newShape ? "" : (chosenShape ?? ""),
    encoding: reading.encoding,
    sheet: reading.sheet,
  };
  const {
    data: inspection,
    error,
    isFetching,
    refetch,
  } = useQuery({ ...inspectionQuery(file, asked), enabled: sender !== undefined });
  const shape = chosenShape ?? (inspection && proposedShape(inspection));
  const integration = findIntegration(published, sender);
  const shapes = integration?.sends ?? rootShapes(published);

  function chooseSender(key: string) {
    setChosenSender(key);
    setChosenShape(undefined);
    setMapped(undefined);
  }

  return (
    <>
      <LockedWhileRunning>
        <div className="grid max-w-2xl gap-4 sm:grid-cols-2">
          <Select
            label="The system that it comes from"
            options={[...senders, { value: newSender, label: "A new system…" }]}
            value={chosenSender}
            onChange={chooseSender}
          />
          {sender && (
            <Select
              label="What each row is"
              description={inspection && !shape ? `By its columns, it may be ${inspection.shape}.` : undefined}
              options={[...shapes, { value: newShape, label: "A new shape…" }]}
              value={shape}
              onChange={setChosenShape}
            />
          )}
        </div>
        {chosenSender === newSender && <NewSender onPublished={chooseSender} />}
        {/* The types of a new shape are guessed without these words. */}
        {integration && <NullWords sender={integration} onPublished={refetch} />}
        {sender && <ReadingOptions isNeeded={error !== null} reading={reading} onChange={setReading} />}
      </LockedWhileRunning>
      <FileError error={error} />
      {isFetching && <Loading />}
      {sender && inspection && shape === newShape && (
        <NewShape
          proposedName={inspection.newShape}
          sender={sender}
          sample={inspection.sample}
          onPublished={setChosenShape}
        />
      )}
      {sender && inspection && shape && shape !== newShape && (
        <ColumnMapping
          key={JSON.stringify([asked, file.size, file.lastModified])}
          file={file}
          inspection={inspection}
          changes={mapped?.shape === inspection.shape ? mapped.changes : undefined}
          onChange={(changes) => setMapped({ shape: inspection.shape, changes })}
          request={{ ...reading, integration: sender, shape: inspection.shape }}
        />
      )}
    </>
  );
}
