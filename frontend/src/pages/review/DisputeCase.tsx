import { useQuery } from "@tanstack/react-query";
import { RotateCw, Split, Trash2 } from "lucide-react";
import { hubQuery, once } from "@/api/cache";
import { request } from "@/api/client";
import type { MessageStatus, ProblemCode } from "@/api/generated/graphql";
import { discardMessage, replayMessage } from "@/api/messages";
import { useIsAdmin } from "@/api/session";
import { AdminOnly } from "@/ui/AdminOnly";
import { Callout, ErrorCallout } from "@/ui/Callout";
import { inWords } from "@/ui/format";
import { JsonView } from "@/ui/JsonView";
import { MessageLink } from "@/ui/links";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { Time } from "@/ui/Time";
import { Comparison } from "./Comparison";
import { KeyButton } from "./KeyButton";
import { disputeDocument, keepApartDocument } from "./queries";
import { Decisions, type Turn } from "./Queue";
import { trialQuery, type DisputedMessage } from "./trial";
import { useMerge } from "./useMerge";

interface Props {
  message: DisputedMessage;
  code: ProblemCode;
  turn: Turn;
}

/** A rejected message, with the first two records that it found. A replay brings up any others. */
export function DisputeCase({ message, code, turn }: Props) {
  const { id, integrationKey, receivedAt } = message;
  const trial = useQuery(trialQuery(message));
  const isDisputed = (problem: { code: ProblemCode }) => problem.code === code;
  const conflict = trial.data?.problems.find(isDisputed);
  const [first = "", second = ""] = (conflict ?? message.problems.find(isDisputed))?.candidates ?? [];
  const details = useQuery(hubQuery(disputeDocument, { first, second }));
  // Both hiveIds find one record once they are merged.
  const found = [details.data?.first, details.data?.second].flatMap((record) => record ?? []);
  const records = found.filter((record, at) => at === 0 || record.hiveId !== found[0]?.hiveId);

  const fate = ({ status }: { status: MessageStatus }) => `Message #${id} is now ${inWords(status).toLowerCase()}.`;
  const replay = async () => fate(await replayMessage(id));
  const discard = async () => fate(await discardMessage(id));
  const keepApart = async () =>
    `Kept apart. ${fate((await request(keepApartDocument, { id, dryRun: false })).keepApart)}`;
  const mayKeepApart = useIsAdmin() && conflict !== undefined;
  const apart = useQuery({ ...hubQuery(keepApartDocument, { id, dryRun: true }), ...once, enabled: mayKeepApart });
  const { outcome, error, mergeButton, swapButton } = useMerge(conflict ? records : [], turn, replay);

  return (
    <Section
      title={`${integrationKey} sent a message that was rejected`}
      description={
        <>
          Message <MessageLink id={id} />, received <Time at={receivedAt} />. It is replayed after a merge or a keep
          apart.
        </>
      }
    >
      <Decisions turn={turn}>
        {mergeButton}
        <AdminOnly>
          {conflict && (
            <KeyButton
              shortcut="A"
              icon={Split}
              isDisabled={turn.isDeciding || !apart.isSuccess}
              onPress={() => turn.decide(keepApart)}
            >
              Keep apart
            </KeyButton>
          )}
          {swapButton}
          <KeyButton
            shortcut="R"
            variant={trial.data?.problems.length === 0 ? "primary" : "quiet"}
            icon={RotateCw}
            isDisabled={turn.isDeciding}
            onPress={() => turn.decide(replay)}
          >
            Replay
          </KeyButton>
          <KeyButton
            shortcut="D"
            variant="quiet"
            icon={Trash2}
            isDisabled={turn.isDeciding}
            onPress={() => turn.decide(discard)}
          >
            Discard
          </KeyButton>
        </AdminOnly>
      </Decisions>
      <Loaded query={trial}>
        {({ problems }) => {
          const problem = conflict ?? problems[0];
          return (
            <Callout tone={problem ? "warn" : "good"}>
              {problem?.message ?? "The conflict has gone. Replay the message."}
            </Callout>
          );
        }}
      </Loaded>
      {apart.error && <Callout tone="neutral">{apart.error.message}</Callout>}
      <ErrorCallout error={error} />
      <Loaded query={details}>
        {() => (
          <div className={`grid items-start gap-3 ${records.length === 1 ? "lg:grid-cols-2" : ""}`}>
            {records.length > 0 && <Comparison records={records} outcome={outcome} />}
            {trial.data?.payload && <JsonView label="The message" value={trial.data.payload} />}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
