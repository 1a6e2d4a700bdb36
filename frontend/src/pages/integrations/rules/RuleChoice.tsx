import { useMutation } from "@tanstack/react-query";
import { cache } from "@/api/cache";
import { request } from "@/api/client";
import type { Rule, RuleNodeFragment } from "@/api/generated/graphql";
import { useIsAdmin } from "@/api/session";
import { rules } from "@/config/labels";
import { configQuery } from "@/config/useConfig";
import { Segments } from "@/ui/choices";
import { toastError } from "@/ui/toast";
import { useIntegration } from "../useIntegration";
import { setRule } from "./queries";

/** Saves to the draft with every choice. */
export function RuleChoice({ node: { path, rule } }: { node: RuleNodeFragment }) {
  const { key: integrationKey } = useIntegration();
  const save = useMutation({
    // Quick choices queue up, and each builds on the revision that the one before it made.
    scope: { id: "rules" },
    async mutationFn(chosen: Rule) {
      const { config } = await cache.query({ ...configQuery, staleTime: "static" });
      await request(setRule, { integrationKey, path, rule: chosen, revision: config.revision });
    },
    onError: toastError,
  });

  if (!useIsAdmin()) return <span className="w-12 font-medium">{rules[rule].label}</span>;
  return (
    <Segments
      label={`Rule for ${path}`}
      options={rules}
      value={save.isPending ? save.variables : rule}
      onChange={save.mutate}
    />
  );
}
