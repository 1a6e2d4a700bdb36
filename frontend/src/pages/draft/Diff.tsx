import { useQuery } from "@tanstack/react-query";
import { structuredPatch } from "diff";
import { ChevronRight } from "lucide-react";
import { useMemo } from "react";
import { steady } from "@/api/cache";
import type { ConfigChoice } from "@/api/generated/graphql";
import { ChangeList } from "@/config/ChangeList";
import { CopyButton } from "@/ui/Copy";
import { Loaded, Nothing } from "@/ui/states";
import { softTone } from "@/ui/tone";
import { diffQuery } from "./queries";

/** How two configurations differ: setting by setting, and on request line by line. */
export function Diff({ from, to }: { from: ConfigChoice; to: ConfigChoice }) {
  return (
    <Loaded query={useQuery({ ...diffQuery(from, to), ...steady })}>
      {({ configDiff: { changes, before, after } }) =>
        changes.length === 0 ? (
          <Nothing>There is no difference.</Nothing>
        ) : (
          <div className="card overflow-hidden">
            <ChangeList changes={changes} />
            <details className="group border-t bg-sunken">
              <summary className="flex cursor-pointer items-center gap-1.5 px-4 py-2 text-xs font-medium text-muted -outline-offset-2 hover:text-ink">
                <ChevronRight className="size-3.5 group-open:rotate-90" /> As YAML
              </summary>
              <YamlDiff before={before} after={after} />
            </details>
          </div>
        )
      }
    </Loaded>
  );
}

const lineColours: Partial<Record<string, string>> = { "+": softTone.good, "-": softTone.bad };

function YamlDiff({ before, after }: { before: string; after: string }) {
  const { hunks } = useMemo(() => structuredPatch("", "", before, after), [before, after]);
  return (
    <div className="code relative leading-5">
      <div className="absolute top-1.5 right-1.5">
        <CopyButton text={after} what="new side's YAML" />
      </div>
      {hunks.map((hunk) => (
        <div key={hunk.newStart} className="border-t py-2">
          {hunk.lines.map((line, index) => (
            <div
              key={index}
              className={`px-4 wrap-anywhere whitespace-pre-wrap ${lineColours[line.charAt(0)] ?? "text-muted"}`}
            >
              {line.charAt(0)} {line.slice(1)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
