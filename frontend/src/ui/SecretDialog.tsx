import type { ReactNode } from "react";
import { Button } from "./Button";
import { CodeBlock } from "./Copy";
import { Dialog, DialogBody, DialogFooter } from "./Dialog";

interface Props {
  what: string;
  text: string;
  description: string;
  children?: ReactNode;
}

/** Shows a token or a secret, for the only time. */
export function SecretDialog({ what, text, description, children }: Props) {
  return (
    <Dialog title={`Copy the ${what} now`} description={description} isWide>
      <DialogBody>
        <CodeBlock text={text} what={what} />
        {children}
      </DialogBody>
      <DialogFooter>
        <Button slot="close" variant="primary">
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}
