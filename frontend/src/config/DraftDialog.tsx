import { useQuery } from "@tanstack/react-query";
import { useState, type ComponentProps } from "react";
import { hubQuery } from "@/api/cache";
import { hasCode } from "@/api/client";
import { graphql } from "@/api/generated";
import { Callout } from "@/ui/Callout";
import { FormDialog } from "@/ui/Dialog";
import { Loaded } from "@/ui/states";
import { ChangeList } from "./ChangeList";
import { latestConfig, saveToDraft, type Edit } from "./saving";
import { useConfig, type Config } from "./useConfig";

const changesBetween = graphql(`
  query ChangesBetween($from: JSON!, $to: JSON!) {
    configDiff(from: { document: $from }, to: { document: $to }) {
      changes {
        ...Change
      }
    }
  }
`);

interface Props extends Omit<ComponentProps<typeof FormDialog>, "onSubmit" | "submitLabel"> {
  submitLabel?: string;
  /** An edit of the document, or a mutation by which the hub makes the change. */
  edit: Edit | { mutate: (revision: number) => Promise<unknown> };
  /** Runs once the pages know the new draft. */
  onSaved?: () => unknown;
}

/**
 * A form that changes the draft. It builds on the revision that was on screen when it opened. If somebody
 * else has saved since, it keeps what was typed, shows what they changed, and saves only when asked again.
 */
export function DraftDialog({ edit, onSaved, submitLabel = "Save to draft", children, ...dialog }: Props) {
  const [opened] = useState(useConfig().current);
  const [base, setBase] = useState(opened);

  async function save() {
    try {
      await ("mutate" in edit ? edit.mutate(base.revision) : saveToDraft(base, edit));
    } catch (error) {
      if (!hasCode(error, "CONFLICT")) throw error;
      const { config, draft } = await latestConfig();
      setBase(draft ?? config);
      throw new Error("Nothing was saved. Save again to put your change on top of theirs.", { cause: error });
    }
  }

  return (
    <FormDialog {...dialog} submitLabel={submitLabel} onSubmit={save} onDone={onSaved}>
      {children}
      {base !== opened && <OthersChanges from={opened} to={base} />}
    </FormDialog>
  );
}

function reveal(element: HTMLElement | null) {
  element?.scrollIntoView();
}

function OthersChanges({ from, to }: { from: Config; to: Config }) {
  const query = useQuery(hubQuery(changesBetween, { from: from.document, to: to.document }));
  return (
    <div ref={reveal}>
      <Callout tone="warn" title={`${to.savedBy ?? "Somebody"} changed the configuration while you were editing`}>
        <Loaded query={query}>
          {({ configDiff }) => (
            <div className="card mt-2">
              <ChangeList changes={configDiff.changes} />
            </div>
          )}
        </Loaded>
      </Callout>
    </div>
  );
}
