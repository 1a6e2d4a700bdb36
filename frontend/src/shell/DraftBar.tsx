import { useQuery } from "@tanstack/react-query";
import { useLocation } from "@tanstack/react-router";
import { useEffect } from "react";
import { cache, hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import { useIsAdmin } from "@/api/session";
import { stepsOf } from "@/config/changes";
import { configQuery, useConfig } from "@/config/useConfig";
import { LinkButton } from "@/ui/Button";
import { plural } from "@/ui/format";

const revisionQuery = hubQuery(
  graphql(`
    query Revision {
      config {
        revision
      }
    }
  `),
  {},
);

/** Loads the configuration again when another admin, or `skep apply`, has changed it. */
function useFollowOthers() {
  const { data, dataUpdatedAt } = useQuery({ ...revisionQuery, refetchInterval: 5000 });
  const shown = useConfig().current.revision;
  const isBehind = data !== undefined && data.config.revision !== shown;
  useEffect(() => {
    if (isBehind) void cache.invalidateQueries({ queryKey: configQuery.queryKey }, { cancelRefetch: false });
  }, [isBehind, dataUpdatedAt]);
}

export function DraftBar() {
  useFollowOthers();
  const { draft, changes } = useConfig();
  const isAdmin = useIsAdmin();
  const isOnDraft = useLocation({ select: ({ pathname }) => pathname === "/draft" });
  if (!draft || isOnDraft) return null;
  const touched = new Set(changes.flatMap(({ path }) => stepsOf(path)[1] ?? []));
  return (
    <aside aria-label="Draft" className="flex h-11 shrink-0 items-center gap-3 border-t bg-accent-soft px-5 lg:px-8">
      <span className="size-2 shrink-0 rounded-full bg-accent" />
      <span className="font-medium whitespace-nowrap">{plural(changes.length, "unpublished change")}</span>
      <span className="flex-1 truncate text-muted">{[...touched].join(", ")}</span>
      <LinkButton to="/draft" variant="primary" isSmall>
        {isAdmin ? "Review and publish" : "Review"}
      </LinkButton>
    </aside>
  );
}
