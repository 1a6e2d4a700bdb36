import { Braces, Download } from "lucide-react";
import { cache } from "@/api/cache";
import { request } from "@/api/client";
import { stringifyJson } from "@/api/json";
import { useConfig } from "@/config/useConfig";
import { ButtonAnchor } from "@/ui/Button";
import { CodeBlock } from "@/ui/Copy";
import { Dialog, DialogBody, DialogButton, DialogFooter, FormDialog } from "@/ui/Dialog";
import { saveFile } from "@/ui/saveFile";
import { stringifySearch } from "@/ui/search";
import { graphqlFor } from "./graphqlText";
import { arrange, cellsOf } from "./groupTable";
import { pathsOf } from "./paths";
import { csvDocument, groupsQuery } from "./queries";
import { selectionOf } from "./question";
import type { ExplorerProps } from "./route";

/** The buttons that take what is on the screen elsewhere. */
export function TakeAway({ shape, search }: ExplorerProps) {
  const DownloadDialog = search.view === "groups" ? GroupsDialog : RecordsDialog;
  return (
    <>
      <DialogButton icon={Braces} dialog={<GraphqlDialog shape={shape} search={search} />}>
        GraphQL
      </DialogButton>
      <DialogButton icon={Download} dialog={<DownloadDialog shape={shape} search={search} />}>
        Download
      </DialogButton>
    </>
  );
}

const formats = { csv: "CSV", ndjson: "NDJSON" };

function RecordsDialog({ shape, search }: ExplorerProps) {
  const { where } = selectionOf(shape.name, search);
  const address = (format: string) =>
    `/export/${encodeURIComponent(shape.name)}` +
    stringifySearch({
      format,
      where: where && stringifyJson(where),
      timeZone: search.zone,
      search: search.find,
      integration: search.integration,
      heldBy: search.integration,
    });
  return (
    <Dialog
      title={`Download ${shape.name} records`}
      description={`All live records that fit the search and the filter, ${search.integration ? `as ${search.integration} sees them` : "with every field as it is"} today.`}
    >
      <DialogFooter>
        {Object.entries(formats).map(([format, label]) => (
          <ButtonAnchor key={format} icon={Download} href={address(format)} download>
            {label}
          </ButtonAnchor>
        ))}
      </DialogFooter>
    </Dialog>
  );
}

function GroupsDialog({ shape, search }: ExplorerProps) {
  const paths = pathsOf(useConfig().published, shape);

  async function download() {
    const { aggregate } = await cache.query(groupsQuery(shape.name, search));
    const { csv } = await request(csvDocument, cellsOf(arrange(shape.name, search, aggregate), paths));
    saveFile(`${shape.name}-groups.csv`, [csv]);
  }

  return (
    <FormDialog
      title={`Download ${shape.name} groups`}
      description="The table as a CSV file, with all its groups. To download the records, switch to Records."
      submitLabel="Download"
      onSubmit={download}
    />
  );
}

function GraphqlDialog({ shape, search }: ExplorerProps) {
  const { query, variables } = graphqlFor(shape.name, search);
  return (
    <Dialog title="GraphQL" description="This request to /graphql gives what is on the screen." isWide>
      <DialogBody>
        <CodeBlock text={query} what="query" />
        {variables && <CodeBlock text={variables} what="variables" />}
      </DialogBody>
    </Dialog>
  );
}
