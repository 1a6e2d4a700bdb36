import { ChevronLeft, ChevronRight } from "lucide-react";
import { Button } from "./Button";
import { formatCount, plural } from "./format";
import { cursorsOf, pageSize, type Connection } from "./paging";
import { useSetSearch } from "./search";

interface PagerProps {
  noun: string;
  /** The URL's `page` parameter. */
  page: string | undefined;
  connection: Connection<unknown>;
}

export function Pager({ noun, page, connection: { totalCount, nodes, pageInfo } }: PagerProps) {
  const setSearch = useSetSearch();
  const cursors = cursorsOf(page);
  const turnTo = (path: string[]) => setSearch({ page: path.join(" ") });
  const before = cursors.length * pageSize;
  // While the next page loads, the old one is still shown, and its cursor must not count twice.
  const next = pageInfo.endCursor === cursors.at(-1) ? cursors : [...cursors, pageInfo.endCursor ?? ""];
  const isPaged = cursors.length > 0 || pageInfo.hasNextPage;
  return (
    <div className="flex h-7 items-center gap-2 text-xs text-muted">
      <span className="mr-auto tabular-nums">
        {isPaged && nodes.length > 0 && `${formatCount(before + 1)}–${formatCount(before + nodes.length)} of `}
        {plural(totalCount, noun)}
      </span>
      {isPaged && (
        <>
          <Button isSmall icon={ChevronLeft} isDisabled={before === 0} onPress={() => turnTo(cursors.slice(0, -1))}>
            Previous
          </Button>
          <Button isSmall isDisabled={!pageInfo.hasNextPage} onPress={() => turnTo(next)}>
            Next <ChevronRight />
          </Button>
        </>
      )}
    </div>
  );
}
