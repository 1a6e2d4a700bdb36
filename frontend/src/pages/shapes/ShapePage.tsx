import { linkOptions, useNavigate } from "@tanstack/react-router";
import { Compass } from "lucide-react";
import { DraftDialog } from "@/config/DraftDialog";
import { DraftMark } from "@/config/DraftMark";
import { NameDialog } from "@/config/NameDialog";
import { renameShape } from "@/config/rename";
import { findShape, rootShapes, useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { LinkButton } from "@/ui/Button";
import { DialogButton } from "@/ui/Dialog";
import { Page } from "@/ui/Page";
import { Missing } from "@/ui/states";
import { Deletion } from "./Deletion";
import { FieldTable } from "./FieldTable";
import { Keys } from "./Keys";
import { shapeRoute } from "./route";

export default function ShapePage() {
  const { shape: name } = shapeRoute.useParams();
  const shape = findShape(useConfig().current, name);
  return (
    <Page
      title={name}
      parent={{ label: "Shapes", link: linkOptions({ to: "/shapes" }) }}
      badges={
        <>
          {shape?.isPart && <Badge>Part</Badge>}
          <DraftMark at={["shapes", name]} />
        </>
      }
      actions={shape && <Actions name={name} />}
    >
      {shape ? (
        <>
          <FieldTable shape={shape} />
          <Keys shape={shape} />
          {!shape.isPart && <Deletion shape={shape} />}
        </>
      ) : (
        <Missing what="shape" />
      )}
    </Page>
  );
}

function Actions({ name }: { name: string }) {
  const navigate = useNavigate();
  const removal = (
    <DraftDialog
      title={`Remove ${name}?`}
      description="It is removed in the draft, with its rules and mappings. If it has records, publishing asks you first."
      submitLabel="Remove"
      isDangerous
      edit={(document) => renameShape(document, name, null)}
      onSaved={() => navigate({ to: "/shapes" })}
    />
  );
  return (
    <>
      {rootShapes(useConfig().published).includes(name) && (
        <LinkButton to="/explorer/{-$shape}" params={{ shape: name }} icon={Compass}>
          Its records
        </LinkButton>
      )}
      <AdminOnly>
        <DialogButton dialog={<NameDialog kind="shape" oldName={name} />}>Rename</DialogButton>
        <DialogButton dialog={removal}>Remove</DialogButton>
      </AdminOnly>
    </>
  );
}
