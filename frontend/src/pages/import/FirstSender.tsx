import { Plug } from "lucide-react";
import { useConfig } from "@/config/useConfig";
import { LinkButton } from "@/ui/Button";
import { Empty } from "@/ui/states";
import { NewSender } from "./NewSender";

/** What a hub with no published integration shows in place of the file picker. */
export function FirstSender() {
  return (
    <Empty icon={Plug} title="Where does your file come from?" action={<NextStep />}>
      Skep keeps track of which system said what, so a file needs a published integration as its sender.
    </Empty>
  );
}

/** Whoever has begun a draft goes on there, since the file may need its shapes. */
function NextStep() {
  const { draft } = useConfig();
  if (!draft) return <NewSender />;
  return draft.integrations.length > 0 ? (
    <LinkButton to="/draft">Review the draft</LinkButton>
  ) : (
    <LinkButton to="/integrations">Add an integration</LinkButton>
  );
}
