import type { EffectFragment } from "@/api/generated/graphql";
import { Figures } from "@/ui/Figures";
import { plural } from "@/ui/format";
import { Section } from "@/ui/Page";
import { RecordTable } from "@/ui/RecordTable";
import { useFirst } from "@/ui/useFirst";

export function Effect({ effect }: { effect: EffectFragment }) {
  return (
    <div className="space-y-6">
      <Figures
        counts={{
          "Records changed": effect.recordsChanged,
          "Of those, deleted": effect.recordsDeleted,
          "Of those, brought back": effect.recordsRestored,
          "IDs withdrawn": effect.identitiesWithdrawn,
          "Waiting messages discarded": effect.messagesDiscarded,
        }}
      />
      {effect.toDelete.length > 0 && (
        <Section
          title={
            effect.toDelete.length < effect.recordsDeleted
              ? `The first ${plural(effect.toDelete.length, "record")} to be deleted`
              : `${plural(effect.recordsDeleted, "record")} to be deleted`
          }
          description="Only those messages made them. Subscribers that hold them are sent a DELETE."
        >
          <Records label="Records to be deleted" records={effect.toDelete} />
        </Section>
      )}
      {effect.reviewCount > 0 && (
        <Section
          title={`${plural(effect.reviewCount, "record")} to review`}
          description="Other systems joined these through a key value that the undo withdraws. Split those that are two things."
        >
          <Records label="Records to review" records={effect.review} />
        </Section>
      )}
    </div>
  );
}

function Records({ label, records }: { label: string; records: EffectFragment["review"] }) {
  const { shown, showAll } = useFirst(20, records, "record");
  return (
    <>
      <RecordTable label={label} records={shown} />
      {showAll}
    </>
  );
}
