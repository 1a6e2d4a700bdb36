import type { EffectFragment } from "@/api/generated/graphql";
import { formatCount, plural } from "@/ui/format";
import { Section } from "@/ui/Page";
import { RecordTable } from "@/ui/RecordTable";
import { useFirst } from "@/ui/useFirst";

const figures = {
  recordsChanged: "Records changed",
  recordsDeleted: "Of those, deleted",
  recordsRestored: "Of those, brought back",
  identitiesWithdrawn: "IDs withdrawn",
  messagesDiscarded: "Waiting messages discarded",
} as const;

export function Effect({ effect }: { effect: EffectFragment }) {
  const { shown, showAll } = useFirst(20, effect.review, "record");
  return (
    <div className="space-y-6">
      <dl className="grid grid-cols-[repeat(auto-fit,minmax(10rem,1fr))] gap-3">
        {Object.entries(figures).map(([name, label]) => (
          <div key={name} className="card px-4 py-3">
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="text-xl font-semibold tabular-nums">{formatCount(effect[name as keyof typeof figures])}</dd>
          </div>
        ))}
      </dl>
      {effect.reviewCount > 0 && (
        <Section
          title={`${plural(effect.reviewCount, "record")} to review`}
          description="Other systems joined these through a key value that the undo withdraws. Split those that are two things."
        >
          <RecordTable label="Records to review" records={shown} />
          {showAll}
        </Section>
      )}
    </div>
  );
}
