import { useMutation, useQuery } from "@tanstack/react-query";
import { linkOptions } from "@tanstack/react-router";
import { Pencil, RotateCw, Trash2 } from "lucide-react";
import { live } from "@/api/cache";

import type { MessageQuery } from "@/api/generated/graphql";
import { property, toText } from "@/api/json";
import { discardMessage, replayMessage } from "@/api/messages";
import { useIsAdmin } from "@/api/session";
import { AdminOnly } from "@/ui/AdminOnly";
import { Button, LinkButton } from "@/ui/Button";
import { formatMoment } from "@/ui/format";
import { IntegrationLink, RecordLink } from "@/ui/links";
import { Fact, Facts, Page, Section } from "@/ui/Page";
import { Loaded, Missing, Nothing } from "@/ui/states";
import { StatusBadge } from "@/ui/statuses";
import { Time } from "@/ui/Time";
import { toast, toastError } from "@/ui/toast";
import { MarkedData, Problems, Verdicts } from "./Fate";
import { messageQuery } from "./queries";
import { messageRoute } from "./route";

type Message = NonNullable<MessageQuery["message"]>;

export default function MessagePage() {
  const { id } = messageRoute.useParams();
  const query = useQuery({
    ...messageQuery(id),
    refetchInterval: ({ state }) => state.data?.message?.status === "WAITING" && live.refetchInterval,
  });
  const found = query.data?.message;

  return (
    <Page
      title={`Message #${id}`}
      parent={{ label: "Messages", link: linkOptions({ to: "/messages" }) }}
      badges={found && <StatusBadge status={found.status} />}
      actions={<AdminOnly>{found && <Actions message={found} />}</AdminOnly>}
    >
      <Loaded query={query}>
        {({ message }) =>
          message ? (
            <div className="grid items-start gap-6 xl:grid-cols-2">
              <div className="min-w-0 space-y-6">
                {message.problems.length > 0 && (
                  <Section title="Problems">
                    <Problems message={message} />
                  </Section>
                )}
                <Envelope message={message} />
                {message.objects.length > 0 && (
                  <Section title="Verdicts">
                    <Verdicts message={message} />
                  </Section>
                )}
              </div>
              <Payload message={message} />
            </div>
          ) : (
            <Missing what="message">
              Accepted messages leave the log after a while. The values that they set stay.
            </Missing>
          )
        }
      </Loaded>
    </Page>
  );
}

function Actions({ message: { id, status, payload } }: { message: Message }) {
  const replay = useMutation({
    mutationFn: () => replayMessage(id),
    onSuccess: (after) => toast(`Replayed. The message is ${after.status.toLowerCase()}.`),
    onError: toastError,
  });
  const discard = useMutation({ mutationFn: () => discardMessage(id), onError: toastError });
  const isOpen = status !== "ACCEPTED";

  return (
    <>
      {payload !== null && (
        <LinkButton to="/messages/new" search={{ copy: id }} icon={Pencil}>
          Edit a copy
        </LinkButton>
      )}
      {isOpen && status !== "DISCARDED" && (
        <Button icon={Trash2} isPending={discard.isPending} onPress={() => discard.mutate()}>
          Discard
        </Button>
      )}
      {isOpen && (
        <Button variant="primary" icon={RotateCw} isPending={replay.isPending} onPress={() => replay.mutate()}>
          Replay
        </Button>
      )}
    </>
  );
}

function Envelope({ message }: { message: Message }) {
  const { integrationKey, shape, messageId, hiveId, receivedAt, retries, nextRetryAt } = message;
  const meta = property(message.payload, "meta");
  const updatedAt = property(meta, "updatedAt");
  return (
    <Section title="Details">
      <Facts>
        <Fact label="Integration">
          <IntegrationLink integrationKey={integrationKey} />
        </Fact>
        <Fact label="Shape">{shape}</Fact>
        {hiveId && (
          <Fact label="Record">
            <RecordLink hiveId={hiveId} />
          </Fact>
        )}
        <Fact label="Received">{formatMoment(receivedAt)}</Fact>
        {messageId && <Fact label="messageId">{messageId}</Fact>}
        {updatedAt && <Fact label="updatedAt">{toText(updatedAt)}</Fact>}
        {property(meta, "isSnapshot") && <Fact label="Snapshot">Values that it has said before are passed over.</Fact>}
        {retries > 0 && <Fact label="Timed retries">{retries}</Fact>}
        {nextRetryAt && (
          <Fact label="Next retry">
            <Time at={nextRetryAt} />
            <span className="text-muted">, or as soon as what it lacks arrives</span>
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

function Payload({ message }: { message: Message }) {
  const isAdmin = useIsAdmin();
  const data = property(message.payload, "data");
  return (
    <Section title="Payload">
      {data === undefined ? (
        <Nothing>{isAdmin ? "The payload was not kept." : "Only admins see payloads."}</Nothing>
      ) : (
        <MarkedData message={message} data={data} />
      )}
    </Section>
  );
}
