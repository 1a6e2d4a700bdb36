import { useInfiniteQuery } from "@tanstack/react-query";
import { steady } from "@/api/cache";
import type { HistoryQuery } from "@/api/generated/graphql";
import { Button } from "@/ui/Button";
import { BeforeAfter } from "@/ui/BeforeAfter";
import { inWords } from "@/ui/format";
import { Section } from "@/ui/Page";
import { Loaded } from "@/ui/states";
import { useFirst } from "@/ui/useFirst";
import { FieldValue } from "./FieldValue";
import { historyQuery, type HubRecord } from "./queries";
import { Said } from "./Said";

type Revision = NonNullable<HistoryQuery["record"]>["history"][number];

export function History({ record }: { record: HubRecord }) {
  const query = useInfiniteQuery({ ...historyQuery(record), ...steady });
  return (
    <Section title="History">
      <Loaded query={query}>
        {({ pages }) => (
          <ol className="card divide-y empty:hidden">
            {pages.flat().map((revision) => (
              <Version key={revision.version} record={record} revision={revision} />
            ))}
          </ol>
        )}
      </Loaded>
      {query.hasNextPage && (
        <Button isSmall isPending={query.isFetchingNextPage} onPress={() => void query.fetchNextPage()}>
          Show earlier versions
        </Button>
      )}
    </Section>
  );
}

function Version({ record, revision }: { record: HubRecord; revision: Revision }) {
  const { version, at, cause, actor, source, messageId, changes } = revision;
  const { shown, showAll } = useFirst(12, changes, "change");
  return (
    <li className="grid grid-cols-[14rem_1fr] gap-4 px-4 py-3">
      <div className="wrap-anywhere">
        <p className="font-medium">Version {version}</p>
        <div className="text-xs text-muted">
          {source ?? `${inWords(cause)} by ${actor ?? "an admin"}`} · <Said at={at} messageId={messageId} />
        </div>
      </div>
      {changes.length === 0 ? (
        <p className="text-muted">No value changed.</p>
      ) : (
        <dl className="grid grid-cols-[minmax(6rem,10rem)_1fr] content-start gap-x-4 gap-y-1 wrap-anywhere">
          {shown.map(({ field, before, after }) => (
            <div key={field} className="contents">
              <dt className="text-muted">{field}</dt>
              <dd>
                <BeforeAfter
                  before={before !== null && <FieldValue record={record} field={field} value={before} />}
                  after={<FieldValue record={record} field={field} value={after} />}
                />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {showAll && <div className="col-start-2">{showAll}</div>}
    </li>
  );
}
