import { useMutation } from "@tanstack/react-query";
import { Fragment, type ReactNode } from "react";
import { formatCount } from "@/ui/format";
import { cursorsOf, pageSize, type Connection } from "@/ui/paging";
import { useSetSearch } from "@/ui/search";
import { toast, toastError } from "@/ui/toast";
import { KeyButton } from "./KeyButton";

/** What a case needs of its queue. */
export interface Turn {
  /** Runs a decision, shows the sentence that it returns, and goes on to the next case. */
  decide: (decision: () => Promise<string>) => void;
  isDeciding: boolean;
  /** The place in the queue, and the buttons that move through it. */
  steps: ReactNode;
}

interface Props<Case> {
  search: { page?: string; at?: string };
  connection: Connection<Case>;
  empty: ReactNode;
  children: (current: Case, turn: Turn) => ReactNode;
}

/** Shows one case at a time. After the last one it starts again, with those that were skipped. */
export function Queue<Case extends { id: string }>({ search, connection, empty, children }: Props<Case>) {
  const { totalCount, nodes, pageInfo } = connection;
  const setSearch = useSetSearch();
  const cursors = cursorsOf(search.page);
  const found = nodes.findIndex(({ id }) => id === search.at);
  const index = Math.max(found, 0);

  function goTo(pages: string[], at?: Case) {
    setSearch({ page: pages.join(" "), at: at?.id }, { replace: true });
  }
  function goOn() {
    const next = nodes[index + 1];
    if (next) goTo(cursors, next);
    else goTo(pageInfo.hasNextPage ? [...cursors, pageInfo.endCursor ?? ""] : []);
  }
  const goBack = () => (index > 0 ? goTo(cursors, nodes[index - 1]) : goTo(cursors.slice(0, -1)));

  const { mutate: decide, isPending: isDeciding } = useMutation({
    mutationFn: (decision: () => Promise<string>) => decision(),
    onSuccess(outcome) {
      toast(outcome);
      goOn();
    },
    onError: toastError,
  });

  const current = nodes[index];
  if (!current) {
    return cursors.length === 0 ? (
      empty
    ) : (
      <KeyButton shortcut="B" onPress={() => goTo([])}>
        Back to the start
      </KeyButton>
    );
  }
  const place = Math.min(cursors.length * pageSize + index + 1, totalCount);
  const steps = (
    <>
      <span role="status" className="ml-auto px-1 text-muted tabular-nums">
        {formatCount(place)} of {formatCount(totalCount)}
      </span>
      <KeyButton shortcut="B" variant="quiet" isDisabled={isDeciding || place === 1} onPress={goBack}>
        Back
      </KeyButton>
      <KeyButton shortcut="S" isDisabled={isDeciding || totalCount === 1} onPress={goOn}>
        Skip
      </KeyButton>
    </>
  );
  return <Fragment key={current.id}>{children(current, { decide, isDeciding, steps })}</Fragment>;
}

/** The row of a case's buttons. It stays in view above a long record. */
export function Decisions({ turn, children }: { turn: Turn; children: ReactNode }) {
  return (
    <div className="sticky top-0 z-10 -mt-2 mb-1 flex flex-wrap items-center gap-2 bg-surface py-2">
      {children}
      {turn.steps}
    </div>
  );
}
