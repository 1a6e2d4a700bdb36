import { useQuery } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { useState } from "react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import { AdminPage } from "@/ui/AdminOnly";
import { Button } from "@/ui/Button";
import { DialogButton, FormDialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { formatMoment, plural } from "@/ui/format";
import { JobProgress } from "@/ui/jobs";
import { MomentField } from "@/ui/MomentField";
import { Section } from "@/ui/Page";
import { useSetSearch } from "@/ui/search";
import { DryRun, Loaded, Missing } from "@/ui/states";

import { undoRoute } from "../route";
import { useIntegration } from "../useIntegration";
import { Effect } from "./Effect";
import { startUndo, tryUndo, undoJob } from "./queries";

export default function UndoTab() {
  const { since, job } = undoRoute.useSearch();
  return (
    <AdminPage>
      <Plan key={since} since={since} />
      {job && <Started id={job} />}
    </AdminPage>
  );
}

const hour = 3_600_000;

function Plan({ since }: { since: string | undefined }) {
  const setSearch = useSetSearch();
  const [initial] = useState(() =>
    new Date(Date.parse(since ?? "") || Math.floor(Date.now() / 1000) * 1000 - hour).toISOString(),
  );
  const [moment, setMoment] = useState<string | undefined>(initial);
  return (
    <>
      <Section
        title="Take back what it said"
        description="Its claims return to what they were. Its deletions, merges and new IDs are withdrawn, and records that only those messages made are deleted, also in this system if it subscribes to them. What other systems said stays. Stop the faulty connector first."
      >
        <Form className="flex flex-wrap items-end gap-2" onSubmit={() => setSearch({ since: moment, job: undefined })}>
          <MomentField label="Received since" isRequired initial={initial} onChange={setMoment} />
          <Button type="submit">Show the effect</Button>
        </Form>
      </Section>
      {/* Its button must not undo from another moment than the field shows. */}
      {since && moment === initial && <Forecast since={since} />}
    </>
  );
}

function Forecast({ since }: { since: string }) {
  const setSearch = useSetSearch();
  const variables = { integrationKey: useIntegration().key, since };
  const forecast = useQuery({ ...hubQuery(tryUndo, variables), ...once });

  async function start() {
    const { undo } = await request(startUndo, variables);
    setSearch({ since: undefined, job: undo.jobId ?? undefined });
  }

  const confirmation = forecast.data && (
    <FormDialog
      title={`Undo ${variables.integrationKey}'s messages since ${formatMoment(since)}?`}
      description={`${plural(forecast.data.undo.recordsChanged, "record")} will change, and subscribers will be told. To get the values back, ${variables.integrationKey} must send them again.`}
      submitLabel="Undo"
      isDangerous
      onSubmit={start}
    />
  );
  return (
    <Section
      title="What would happen"
      description={`Everything since ${formatMoment(since)}. Nothing has changed yet.`}
      actions={
        confirmation && (
          <DialogButton variant="danger" icon={Undo2} dialog={confirmation}>
            Undo
          </DialogButton>
        )
      }
    >
      <DryRun query={forecast}>{({ undo }) => <Effect effect={undo} />}</DryRun>
    </Section>
  );
}

function Started({ id }: { id: string }) {
  const query = useQuery({
    ...hubQuery(undoJob, { id }),
    refetchInterval: ({ state }) => !state.data?.job?.finishedAt && 1000,
  });
  return (
    <Loaded query={query}>
      {({ job }) =>
        job?.since ? (
          <Section
            title="What the undo did"
            description={`Everything from ${formatMoment(job.since)} to ${formatMoment(job.startedAt)}, undone by ${job.actor}.`}
          >
            <JobProgress job={job} />
            <Effect effect={job.effect} />
          </Section>
        ) : (
          <Missing what="undo" />
        )
      }
    </Loaded>
  );
}
