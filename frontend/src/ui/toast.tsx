import { CircleAlert, CircleCheck } from "lucide-react";
import { useSyncExternalStore } from "react";

interface Toast {
  text: string;
  isError: boolean;
}

let shown: Toast | undefined;
let timer: number | undefined;
let notify: (() => void) | undefined;

function show(next: Toast | undefined) {
  shown = next;
  notify?.();
  clearTimeout(timer);
  if (next) timer = window.setTimeout(() => show(undefined), next.isError ? 10_000 : 4000);
}

/** Confirms an action whose effect is not plain to see. */
export function toast(text: string) {
  show({ text, isError: false });
}

/** The `onError` of an action that has no form to show it in. */
export function toastError(error: Error) {
  show({ text: error.message, isError: true });
}

function subscribe(listener: () => void) {
  notify = listener;
  return () => (notify = undefined);
}

export function Toasts() {
  const current = useSyncExternalStore(subscribe, () => shown);
  return (
    // React Aria hides all else from screen readers while a dialog is open.
    <div role="status" data-live-announcer="true" className="pointer-events-none fixed right-6 bottom-16 z-30 max-w-md">
      {current && (
        <p className="overlay flex gap-2 px-3.5 py-2.5">
          {current.isError ? <CircleAlert className="mt-0.5 text-bad" /> : <CircleCheck className="mt-0.5 text-good" />}
          {current.text}
        </p>
      )}
    </div>
  );
}
