import { Dialog, DialogBody, DialogButton } from "@/ui/Dialog";
import { inWords, plural } from "@/ui/format";
import { JsonView } from "@/ui/JsonView";
import { IntegrationLink, MessageLink, RecordLink } from "@/ui/links";
import { feedStates, FeedStateBadge } from "@/ui/statuses";
import { Dash, Table, type Column } from "@/ui/Table";
import { Time } from "@/ui/Time";
import type { Feed } from "./queries";
import { Remedies } from "./Remedies";

const mostBlockersShown = 3;

const columns: Column<Feed>[] = [
  {
    header: "About",
    cell: ({ shape, hiveId, messageId }) => (
      <span className="whitespace-nowrap">
        {shape ?? "Message"} {hiveId && <RecordLink hiveId={hiveId} />}
        {messageId && <MessageLink id={messageId} />}
      </span>
    ),
  },
  { header: "Action", cell: ({ action }) => (action ? inWords(action) : <Dash />) },
  { header: "State", cell: ({ state }) => <FeedStateBadge state={state} /> },
  { header: "Why", cell: (feed) => <Why feed={feed} /> },
  { header: "When", cell: (feed) => <When feed={feed} /> },
  {
    header: "Actions",
    heading: null,
    isRightAligned: true,
    cell: (feed) => (
      <div className="flex justify-end gap-1.5 max-lg:flex-wrap">
        {(feed.delivery !== null || feed.failures.length > 0) && (
          <DialogButton variant="quiet" isSmall dialog={<Attempts feed={feed} />}>
            {plural(Math.max(feed.attempts, feed.failures.length), "attempt")}
          </DialogButton>
        )}
        <Remedies state={feed.state} id={feed.id} />
      </div>
    ),
  },
];

export function FeedTable({ feeds }: { feeds: Feed[] }) {
  return <Table label="Deliveries" columns={columns} rows={feeds} rowKey={({ id }) => id} />;
}

function Why({ feed: { state, waitsFor, withheldBy, failures } }: { feed: Feed }) {
  if (waitsFor.length === 0) {
    const reason = failures.at(-1)?.reason;
    return (
      <span className={`line-clamp-2 min-w-32 lg:min-w-48 wrap-anywhere ${reason ? "" : "text-muted"}`}>
        {reason ?? feedStates[state].meaning}
      </span>
    );
  }
  return (
    <span className="flex flex-wrap items-baseline gap-x-1.5">
      Waits for
      {withheldBy && (
        <>
          <IntegrationLink integrationKey={withheldBy} /> to acknowledge
        </>
      )}
      {waitsFor.slice(0, mostBlockersShown).map((hiveId) => (
        <RecordLink key={hiveId} hiveId={hiveId} />
      ))}
      {waitsFor.length > mostBlockersShown && `and ${waitsFor.length - mostBlockersShown} more`}
    </span>
  );
}

function When({ feed: { state, at } }: { feed: Feed }) {
  return (
    <span className="text-muted lg:whitespace-nowrap">
      {state === "OUT" && "Lease ends "}
      {state === "FAILING" && "Next try "}
      {at && <Time at={at} />}
    </span>
  );
}

function Attempts({ feed: { delivery, failures, action } }: { feed: Feed }) {
  return (
    <Dialog
      title={`${inWords(action ?? "")} delivery`}
      description={<span className="code">{delivery?.id}</span>}
      isWide
    >
      <DialogBody>
        {failures.length > 0 && (
          <Table
            label="Failed attempts"
            rows={failures.toReversed()}
            rowKey={(_, index) => index}
            columns={[
              { header: "Failed", cell: ({ at }) => <Time at={at} /> },
              { header: "Why", cell: ({ reason }) => <span className="wrap-anywhere">{reason}</span> },
            ]}
          />
        )}
        {delivery && <JsonView label="Payload" value={delivery.payload} />}
      </DialogBody>
    </Dialog>
  );
}
