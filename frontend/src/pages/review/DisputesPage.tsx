import { useQuery } from "@tanstack/react-query";
import { CircleCheck } from "lucide-react";
import { keyOf } from "@/ui/search";
import { Empty, Loaded, Missing } from "@/ui/states";
import { DisputeCase } from "./DisputeCase";
import { disputesQuery } from "./queries";
import { Queue } from "./Queue";
import { ReviewFrame } from "./ReviewFrame";
import { disputesRoute } from "./route";

const kinds = {
  ambiguous: { code: "AMBIGUOUS_MATCH", when: "its identifiers find more than one record" },
  conflicts: { code: "IDENTITY_CONFLICT", when: "a key says that two things are one, and their IDs say otherwise" },
} as const;

export default function DisputesPage() {
  const kind = keyOf(kinds, disputesRoute.useParams().kind);
  return <ReviewFrame>{kind ? <Disputes {...kinds[kind]} /> : <Missing what="queue" />}</ReviewFrame>;
}

function Disputes({ code, when }: (typeof kinds)[keyof typeof kinds]) {
  const search = disputesRoute.useSearch();
  const query = useQuery({
    ...disputesQuery(code, search.page),
    // It follows the hub only while there is no case on the screen that could be swapped for another.
    refetchOnWindowFocus: false,
    refetchInterval: ({ state }) => (state.data?.messages.totalCount ? false : 2000),
  });
  const empty = (
    <Empty icon={CircleCheck} title="Nothing to review">
      A message is rejected and shows up here when {when}.
    </Empty>
  );
  return (
    <Loaded query={query}>
      {({ messages }) => (
        <Queue search={search} connection={messages} empty={empty}>
          {(message, turn) => <DisputeCase message={message} code={code} turn={turn} />}
        </Queue>
      )}
    </Loaded>
  );
}
