import { useMutation } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { Button } from "@/ui/Button";
import { Callout } from "@/ui/Callout";
import { Checkbox } from "@/ui/choices";
import { Form } from "@/ui/Form";
import { formatCount, plural } from "@/ui/format";
import { MomentField } from "@/ui/MomentField";
import { Progress as Bar } from "@/ui/Progress";
import { Section } from "@/ui/Page";
import { useForm } from "@/ui/useForm";
import { useLeaveGuard } from "@/ui/useLeaveGuard";
import { importFile, importKey, type ImportRequest, type Progress } from "./calls";
import { FileError } from "./FileError";
import { ImportOutcome } from "./ImportOutcome";

interface Props {
  file: File;
  request: ImportRequest;
  /** Columns were mapped by hand. */
  hasChoices: boolean;
}

/** The dry run, and then the import of just what was tried. */
export function ImportRun({ file, request: mapped, hasChoices }: Props) {
  const { values, flag } = useForm({ complete: false, yes: false });
  const [exportedAt, setExportedAt] = useState<string>();
  const [progress, setProgress] = useState<Progress>();
  const stopper = useRef<AbortController>(null);
  const run = useMutation({
    mutationKey: importKey,
    gcTime: 0, // Its error must not unfold the options of the next file.
    mutationFn: (request: ImportRequest) => {
      stopper.current = new AbortController();
      setProgress(undefined);
      return importFile(file, request, setProgress, stopper.current.signal);
    },
  });

  const request = { ...mapped, ...values, exportedAt };
  const isSameRequest = (dryRun: boolean) => JSON.stringify(run.variables) === JSON.stringify({ ...request, dryRun });
  const isTried = run.isSuccess && isSameRequest(true);
  const isImported = run.isSuccess && isSameRequest(false);
  // What a real import did is shown even if a choice was changed while it ran.
  const hasOutcome = run.isSuccess && (isTried || !run.variables.dryRun);
  const wasStopped = [run.error, run.error?.cause].some(
    (error) => error instanceof DOMException && error.name === "AbortError",
  );
  const canImport = isTried && (run.data.summary.rows > run.data.summary.rejected || run.data.summary.missing > 0);

  useEffect(() => () => stopper.current?.abort(), []);
  useLeaveGuard(
    run.isPending && !run.variables.dryRun
      ? "Leaving stops the import."
      : hasChoices && !isImported && "Your choice of columns is not saved.",
  );

  return (
    <Section title="Import">
      <Form
        className="space-y-4"
        isPending={run.isPending}
        onSubmit={() => run.mutate({ ...request, dryRun: !canImport })}
      >
        <div className="max-w-sm">
          <MomentField
            label="When the file was exported"
            description="Rows without a time of their own lose to what was said since. Left empty, they count as of now."
            initial={undefined}
            onChange={setExportedAt}
          />
        </div>
        <div className="space-y-2">
          <Checkbox
            label={`The file has every ${request.shape} in ${request.integration}`}
            description="What it lacks counts as deleted there, if every row is accepted. What it has again is restored."
            {...flag("complete")}
          />
          {values.complete && <Checkbox label="Even if that is more than a tenth (--yes)" {...flag("yes")} />}
        </div>
        {run.isPending && (
          <Running progress={progress} isDryRun={run.variables.dryRun} onStop={() => stopper.current?.abort()} />
        )}
        {wasStopped ? (
          <Callout tone="warn">
            Stopped.{" "}
            {run.variables?.dryRun
              ? "Nothing was stored."
              : "What went in stays, and it is safe to import the file again."}
          </Callout>
        ) : (
          <FileError error={run.error} />
        )}
        {hasOutcome && <ImportOutcome outcome={run.data} request={run.variables} fileName={file.name} />}
        {canImport && (
          <Button type="submit" variant="primary">
            Import {plural(run.data.summary.rows - run.data.summary.rejected, "row")}
          </Button>
        )}
        {!run.isPending && !canImport && !isImported && (
          <Button type="submit" variant="primary">
            Start a dry run
          </Button>
        )}
      </Form>
    </Section>
  );
}

interface RunningProps {
  progress: Progress | undefined;
  isDryRun: boolean | undefined;
  onStop: () => void;
}

function Running({ progress, isDryRun, onStop }: RunningProps) {
  const { done = 0, total = 0 } = progress ?? {};
  const counted = `${isDryRun ? "Trying" : "Importing"}: ${formatCount(done)} of ${plural(total, "row")}`;
  const reading = progress ? `Reading: ${plural(done, "row")}` : "Uploading";
  return (
    <div className="card flex items-center gap-4 p-4">
      <Bar label={total === 0 ? reading : counted} fraction={total === 0 ? undefined : done / total} />
      <Button onPress={onStop}>Stop</Button>
    </div>
  );
}
