import type { ChangeFragment, ChangeKind } from "@/api/generated/graphql";
import { Badge } from "@/ui/Badge";
import { BeforeAfter } from "@/ui/BeforeAfter";
import { inWords } from "@/ui/format";
import type { Tone } from "@/ui/tone";
import { describeChange, type Setting } from "./describeChange";

const kindTones: Record<ChangeKind, Tone> = { ADDED: "good", REMOVED: "bad", CHANGED: "accent", RENAMED: "accent" };

function KindBadge({ kind }: { kind: ChangeKind }) {
  return <Badge tone={kindTones[kind]}>{inWords(kind)}</Badge>;
}

/** Changes to the configuration, under the shape or integration that they belong to. */
export function ChangeList({ changes }: { changes: ChangeFragment[] }) {
  const byOwner = Map.groupBy(changes.map(describeChange), (change) => change.owner);
  return (
    <div className="@container divide-y wrap-anywhere">
      {[...byOwner].map(([owner, own]) => (
        <div key={owner} className="space-y-2 px-4 py-3">
          <h3 className="flex items-center gap-2 font-semibold">
            {owner}
            {own.map(({ kind, isWhole }) => isWhole && <KindBadge key={kind} kind={kind} />)}
          </h3>
          <ul className="space-y-1.5 empty:hidden">
            {own.flatMap(({ kind, isWhole, settings }) =>
              settings.map((setting) => (
                <li
                  key={`${kind} ${setting.label} ${setting.after ?? ""}`}
                  className="grid grid-cols-[1fr_1fr_4.5rem] @3xl:grid-cols-[2fr_3fr_4.5rem] items-start gap-x-4"
                >
                  <span>{setting.label}</span>
                  <Values {...setting} />
                  <span className="text-right">{!isWhole && <KindBadge kind={kind} />}</span>
                </li>
              )),
            )}
          </ul>
        </div>
      ))}
    </div>
  );
}

function Values({ before, after }: Setting) {
  if (after === undefined) return <s className="text-muted">{before}</s>;
  return (
    <span className="font-medium">
      <BeforeAfter before={before} after={after} />
    </span>
  );
}
