import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect, useRef, useState } from "react";
import { steady } from "@/api/cache";
import { findIntegration, useConfig } from "@/config/useConfig";
import { Button } from "@/ui/Button";
import { Callout, ErrorCallout } from "@/ui/Callout";
import { Checkbox } from "@/ui/choices";
import { Form } from "@/ui/Form";
import { formatCount, plural } from "@/ui/format";
import { MomentField } from "@/ui/MomentField";
import { Progress as Bar } from "@/ui/Progress";
import { Section } from "@/ui/Page";
import { useForm } from "@/ui/useForm";
import { useLeaveGuard } from "@/ui/useLeaveGuard";
import { importFile, importKey, type ImportRequest, type InspectedColumn, type Progress, type Summary } from "./calls";
import { namesQuery } from "./choices";
import { FileError } from "./FileError";
import { ImportOutcome } from "./ImportOutcome";
import { remember } from "./memory";
import { confirmLabel } from "./options";

interface Props {
  file: File;
  request: ImportRequest;
  /** The columns that were mapped by hand, now or for an earlier file. */
  chosen: InspectedColumn[];
  /** Some were mapped just now. */
  hasChoices: boolean;
  /** The other columns whose places a message may not find: guesses, and a JSON file's names in another spelling. */
  proposed: InspectedColumn[];
}

function hasEffect({ rows, rejected, missing, discarded = 0 }: Summary): boolean {
  return rows > rejected || missing > 0 || discarded > 0;
}

/** The dry run, and then the import of just what was tried. */
export function ImportRun({ file, request: mapped, chosen, hasChoices, proposed }: Props) {
  const { published } = useConfig();
  const sender = findIntegration(published, mapped.integration);
  const nulls = JSON.stringify(sender?.nulls);
  // A new name would change what a subscriber is sent.
  const subscribes = sender?.shapes.some(({ subscribe }) => subscribe);
  const [addsNames, setAddsNames] = useState(!subscribes);
  const offered = [...(hasChoices ? chosen : []), ...proposed].map(({ name }) => name);
  const naming = useQuery({ ...namesQuery(mapped, offered), ...steady, enabled: offered.length > 0 });
  const canBeNamed = offered.length > 0 ? (naming.data?.named ?? []) : [];
  const named = addsNames ? canBeNamed : [];
  const remembered = [...chosen, ...proposed.filter(({ name, isGuess }) => isGuess || canBeNamed.includes(name))];
  const unnamed = remembered.map(({ name }) => name).filter((name) => !named.includes(name));
  const { values, flag } = useForm({ complete: false, yes: false });
  const [exportedAt, setExportedAt] = useState<string>();
  const [progress, setProgress] = useState<Progress>();
  const stopper = useRef<AbortController>(null);
  const run = useMutation({
    mutationKey: importKey,
    gcTime: 0, // Its error must not unfold the options of the next file.
    onMutate: () => nulls, // A run under other words for null says nothing of the next.
    mutationFn: async (request: ImportRequest) => {
      stopper.current = new AbortController();
      setProgress(undefined);
      if (!request.dryRun && offered.length > 0) await remember(request, remembered, named);
      return importFile(file, request, setProgress, stopper.current.signal);
    },
  });

  const request = { ...mapped, ...values, exportedAt };
  const isSameRequest = (dryRun: boolean) =>
    run.context === nulls && JSON.stringify(run.variables) === JSON.stringify({ ...request, dryRun });
  const isTried = run.isSuccess && isSameRequest(true);
  const isImported = run.isSuccess && isSameRequest(false);
  // What a real import did is shown even if a choice was changed while it ran.
  const hasOutcome = run.isSuccess && (isTried || !run.variables.dryRun);
  const wasStopped = [run.error, run.error?.cause].some(
    (error) => error instanceof DOMException && error.name === "AbortError",
  );
  const canImport = isTried && hasEffect(run.data.summary);

  const ending = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (run.isSuccess || run.isError) ending.current?.scrollIntoView({ block: "nearest" });
  }, [run.isSuccess, run.isError]);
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
        <div className="space-y-2" aria-busy={naming.isFetching}>
          <Checkbox
            label={`The file has every ${request.shape} in ${request.integration}`}
            description="What it lacks counts as deleted there, if every row is accepted or has the ID of an erased record. What it has again is restored."
            {...flag("complete")}
          />
          {values.complete && <Checkbox label={confirmLabel} {...flag("yes")} />}
          {canBeNamed.length > 0 && (
            <Checkbox
              label={`Remember as ${request.integration}’s names: ${canBeNamed.join(", ")}`}
              description="The import publishes them. They then hold for every file and message, and for what this system is sent."
              isSelected={addsNames}
              onChange={setAddsNames}
            />
          )}
          <ErrorCallout error={naming.error} />
          {unnamed.length > 0 && !isImported && !naming.isFetching && (
            <p className="text-muted">Only this browser will remember where these go: {unnamed.join(", ")}.</p>
          )}
        </div>
        <div ref={ending} className="scroll-my-20 space-y-4">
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
        </div>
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
