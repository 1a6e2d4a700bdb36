import { Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { AdminOnly } from "./AdminOnly";
import { DialogButton } from "./Dialog";

interface Props {
  /** Completes the button's name for screen readers: "Edit retries". */
  what: string;
  dialog: ReactNode;
}

/** Opens the form of a section. Only admins see it. */
export function EditButton({ what, dialog }: Props) {
  return (
    <AdminOnly>
      <DialogButton isSmall icon={Pencil} aria-label={`Edit ${what}`} dialog={dialog}>
        Edit
      </DialogButton>
    </AdminOnly>
  );
}

/** The buttons at the end of a table's row. Only admins see them. */
export function RowButtons({ what, edit, remove }: { what: string; edit: ReactNode; remove: ReactNode }) {
  return (
    <AdminOnly>
      <div className="flex justify-end gap-0.5">
        <DialogButton variant="quiet" isSmall icon={Pencil} aria-label={`Edit ${what}`} dialog={edit} />
        <DialogButton variant="quiet" isSmall icon={Trash2} aria-label={`Remove ${what}`} dialog={remove} />
      </div>
    </AdminOnly>
  );
}
