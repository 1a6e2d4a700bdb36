import { useMutation, useQuery } from "@tanstack/react-query";
import { CircleCheck, Hourglass, ScanSearch, Shapes } from "lucide-react";
import { request } from "@/api/client";
import { rootShapes, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Button, LinkButton } from "@/ui/Button";
import { keyOf, useSetSearch } from "@/ui/search";
import { Select } from "@/ui/Select";
import { Empty, Loaded } from "@/ui/states";
import { Time } from "@/ui/Time";
import { toastError } from "@/ui/toast";
import { findDuplicatesDocument, reviewQuery, suggestionsQuery } from "./queries";
import { Queue } from "./Queue";
import { ReviewFrame } from "./ReviewFrame";
import { suggestionsRoute } from "./route";
import { SuggestionCase } from "./SuggestionCase";

const likelihoods = { "0.99": "Over 99%", "0.5": "More likely than not", "0.01": "Long shots too" };

export default function SuggestionsPage() {
  const { shape } = suggestionsRoute.useSearch();
  const shapes = rootShapes(useConfig().published);
  return (
    <ReviewFrame>
      <Loaded query={useQuery(reviewQuery)}>
        {({ scoredShapes }) => {
          const shown = shape ?? scoredShapes[0] ?? shapes[0];
          return shown === undefined ? (
            <Empty icon={Shapes} title="There is no shape yet" action={<LinkButton to="/shapes">Shapes</LinkButton>} />
          ) : (
            <ShapeSuggestions shape={shown} shapes={shapes} />
          );
        }}
      </Loaded>
    </ReviewFrame>
  );
}

function ShapeSuggestions({ shape, shapes }: { shape: string; shapes: string[] }) {
  const search = suggestionsRoute.useSearch();
  const setSearch = useSetSearch();
  const least = keyOf(likelihoods, search.least) ?? "0.5";
  const query = useQuery({
    ...suggestionsQuery(shape, Number(least), search.page),
    // It follows the hub only while there is no pair on the screen that could be swapped for another.
    refetchOnWindowFocus: false,
    refetchInterval: ({ state: { data } }) =>
      data?.suggestions.isScoring || !data?.suggestions.totalCount ? 1000 : false,
  });
  const find = useMutation({
    mutationFn: () => request(findDuplicatesDocument, { shape }),
    onSuccess: () => setSearch({ shape, at: undefined }),
    onError: toastError,
  });
  const { isScoring, scoredAt } = query.data?.suggestions ?? {};

  return (
    <>
      <div className="flex flex-wrap items-end gap-3">
        <div className="w-52">
          <Select
            label="Shape"
            options={shapes}
            value={shape}
            onChange={(chosen) => setSearch({ shape: chosen, at: undefined })}
          />
        </div>
        <div className="w-52">
          <Select
            label="Likelihood"
            options={Object.entries(likelihoods).map(([value, label]) => ({ value, label }))}
            value={least}
            onChange={(chosen) => setSearch({ least: chosen, at: undefined })}
          />
        </div>
        <div className="ml-auto flex items-center gap-3">
          {scoredAt && (
            <span className="text-muted">
              Weights learnt <Time at={scoredAt} />
            </span>
          )}
          <AdminOnly>
            <Button
              variant={scoredAt ? "secondary" : "primary"}
              icon={ScanSearch}
              isPending={find.isPending || isScoring}
              onPress={() => find.mutate()}
            >
              {scoredAt ? "Learn and score again" : "Find duplicates"}
            </Button>
          </AdminOnly>
        </div>
      </div>
      <Loaded query={query}>
        {({ suggestions }) =>
          isScoring ? (
            <Empty icon={Hourglass} title={`Scoring the ${shape} records`}>
              You can leave this page. Messages keep coming in meanwhile.
            </Empty>
          ) : (
            <Queue
              search={search}
              connection={suggestions}
              empty={<NoSuggestions shape={shape} isScored={Boolean(scoredAt)} />}
            >
              {(suggestion, turn) => <SuggestionCase suggestion={suggestion} turn={turn} />}
            </Queue>
          )
        }
      </Loaded>
    </>
  );
}

function NoSuggestions({ shape, isScored }: { shape: string; isScored: boolean }) {
  return isScored ? (
    <Empty icon={CircleCheck} title="Nothing to review">
      New and changed records are scored as they arrive, and likely pairs show up here.
    </Empty>
  ) : (
    <Empty icon={ScanSearch} title={`Nobody has looked for duplicates of ${shape} yet`}>
      Skep learns from the records themselves what tells them apart, and finds those that share no ID or key.
    </Empty>
  );
}
