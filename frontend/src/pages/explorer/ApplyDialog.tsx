import type { ComponentProps } from "react";
import { Button } from "@/ui/Button";
import { Dialog, DialogBody, DialogFooter, useCloseDialog } from "@/ui/Dialog";
import { Form } from "@/ui/Form";
import { useSetSearch } from "@/ui/search";
import type { ExplorerSearch } from "./route";

/** A form that changes what the page shows, and nothing in the hub. */
export function ApplyDialog({
  changes,
  children,
  ...dialog
}: ComponentProps<typeof Dialog> & { changes: ExplorerSearch }) {
  const setSearch = useSetSearch();
  const close = useCloseDialog();
  return (
    <Dialog {...dialog}>
      <Form
        className="flex min-h-0 flex-col"
        onSubmit={() => {
          setSearch(changes);
          close();
        }}
      >
        <DialogBody>{children}</DialogBody>
        <DialogFooter>
          <Button slot="close">Cancel</Button>
          <Button type="submit" variant="primary">
            Apply
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
