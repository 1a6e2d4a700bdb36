import { useMutation } from "@tanstack/react-query";
import { X } from "lucide-react";
import { use, useRef, useState, type ReactNode } from "react";
import {
  Dialog as AriaDialog,
  DialogTrigger,
  Heading,
  Modal,
  ModalOverlay,
  OverlayTriggerStateContext,
} from "react-aria-components";
import { Button, type Look } from "./Button";
import { ErrorCallout } from "./Callout";
import { Form } from "./Form";
import { toastError } from "./toast";
import { useLeaveGuard } from "./useLeaveGuard";

/** Dims the page behind a dialog. Its children exist only while it is open, so a form starts afresh each time. */
export function Backdrop({ onClose, children }: { onClose?: () => void; children: ReactNode }) {
  return (
    <ModalOverlay
      {...(onClose && { isOpen: true, onOpenChange: onClose })}
      className="fixed inset-0 z-20 flex animate-appear items-start justify-center bg-scrim px-4 pt-[8vh]"
    >
      <Modal className="flex w-full justify-center outline-none">{children}</Modal>
    </ModalOverlay>
  );
}

interface DialogButtonProps extends Look {
  "aria-label"?: string;
  "aria-describedby"?: string | undefined;
  isDisabled?: boolean;
  /** A `Dialog`, `FormDialog` or `DraftDialog`, or a component that renders one. */
  dialog: ReactNode;
}

export function DialogButton({ dialog, ...button }: DialogButtonProps) {
  return (
    <DialogTrigger>
      <Button {...button} />
      <Backdrop>{dialog}</Backdrop>
    </DialogTrigger>
  );
}

export function useCloseDialog(): () => void {
  const state = use(OverlayTriggerStateContext);
  return () => state?.close();
}

interface DialogProps {
  title: string;
  description?: ReactNode;
  isWide?: boolean;
  children?: ReactNode;
}

/** The frame of a dialog. It holds a `DialogBody` and a `DialogFooter`. */
export function Dialog({ title, description, isWide, children }: DialogProps) {
  return (
    <AriaDialog
      className={`overlay relative flex max-h-[86vh] w-full flex-col rounded-xl ${isWide ? "max-w-3xl" : "max-w-lg"}`}
    >
      <div className="space-y-1 px-5 pt-4 pr-12 pb-3 wrap-anywhere">
        <Heading slot="title" className="text-base font-semibold">
          {title}
        </Heading>
        {description && <p className="text-muted">{description}</p>}
      </div>
      {children}
      <div className="absolute top-3.5 right-3.5">
        <Button slot="close" variant="quiet" isSmall icon={X} aria-label="Close" />
      </div>
    </AriaDialog>
  );
}

export function DialogBody({ children }: { children: ReactNode }) {
  return <div className="relative space-y-4 overflow-y-auto px-5 pt-1 pb-5 empty:hidden">{children}</div>;
}

export function DialogFooter({ children }: { children: ReactNode }) {
  // Leaving a mended field takes its error away, which would move the buttons from under a click that has begun.
  return (
    <div onMouseDownCapture={(event) => event.preventDefault()} className="flex justify-end gap-2 border-t px-5 py-3">
      {children}
    </div>
  );
}

interface FormDialogProps extends DialogProps {
  submitLabel: string;
  isDangerous?: boolean;
  /** It cannot be submitted. The children must say why. */
  isDisabled?: boolean;
  /** If it throws, the dialog stays open and says why. */
  onSubmit: () => Promise<unknown>;
  /** Runs after success, once the pages have been refreshed. */
  onDone?: () => unknown;
  /** For a dialog that goes on to show a result. */
  staysOpen?: boolean;
}

/** A form in a dialog or, without children, a confirmation. */
export function FormDialog(props: FormDialogProps) {
  const { submitLabel, isDangerous, isDisabled, onSubmit, onDone, staysOpen, children, ...dialog } = props;
  const close = useCloseDialog();
  const errorPlace = useRef<HTMLDivElement>(null);
  const [isTouched, setIsTouched] = useState(false);
  const submit = useMutation({
    mutationFn: onSubmit,
    onSettled: (_, error) => {
      if (error && !errorPlace.current) toastError(error); // the dialog has been closed meanwhile
      if (error) return;
      if (!staysOpen) close();
      onDone?.();
    },
  });
  useLeaveGuard(isTouched && (submit.isIdle || submit.isError) && "What you have typed is not saved.");
  return (
    <Dialog {...dialog}>
      <Form
        className="flex min-h-0 flex-col"
        isPending={submit.isPending}
        onSubmit={() => submit.mutate()}
        onInput={() => setIsTouched(true)}
      >
        <DialogBody>{children}</DialogBody>
        <div ref={errorPlace} className="max-h-48 shrink-0 overflow-y-auto px-5 pb-4 empty:hidden">
          <ErrorCallout error={submit.error} />
        </div>
        <DialogFooter>
          <Button slot="close" isDisabled={submit.isPending}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant={isDangerous ? "danger" : "primary"}
            isDisabled={isDisabled}
            isPending={submit.isPending}
          >
            {submitLabel}
          </Button>
        </DialogFooter>
      </Form>
    </Dialog>
  );
}
