import { useQuery } from "@tanstack/react-query";
import { linkOptions } from "@tanstack/react-router";
import { Send } from "lucide-react";
import { useConfig } from "@/config/useConfig";
import { AdminPage } from "@/ui/AdminOnly";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { Empty, Loaded, Missing } from "@/ui/states";
import { Composer } from "./Composer";
import { messageQuery } from "./queries";
import { composerRoute } from "./route";

export default function ComposerPage() {
  const { copy } = composerRoute.useSearch();
  const { published } = useConfig();
  const canSend = published.shapes.length > 0 && published.integrations.length > 0;

  return (
    <Page
      title="Compose"
      parent={{ label: "Messages", link: linkOptions({ to: "/messages" }) }}
      description="Send a message as any integration, or try it dry to see what it would do."
    >
      <AdminPage>
        {!canSend && (
          <Empty
            icon={Send}
            title="Nothing can be sent yet"
            action={<LinkButton to="/">See the first steps</LinkButton>}
          >
            A message needs a published shape and a published integration.
          </Empty>
        )}
        {canSend && (copy ? <CopyOf key={copy} id={copy} /> : <Composer />)}
      </AdminPage>
    </Page>
  );
}

function CopyOf({ id }: { id: string }) {
  return (
    <Loaded query={useQuery(messageQuery(id))}>
      {({ message }) => (message ? <Composer original={message} /> : <Missing what="message" />)}
    </Loaded>
  );
}
