import type { UseQueryResult } from "@tanstack/react-query";
import { CircleAlert, Lock, SearchX, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { hasCode } from "@/api/client";
import { Button } from "./Button";
import { Callout, ErrorCallout } from "./Callout";

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  children?: ReactNode;
  /** The next step. */
  action?: ReactNode;
}

export function Empty({ icon: Icon, title, children, action }: EmptyProps) {
  return (
    <div className="card flex flex-col items-center bg-sunken px-6 py-12 text-center">
      <span className="card mb-3 p-2.5 text-muted shadow-control">
        <Icon className="size-5" />
      </span>
      <p className="text-[0.9375rem] font-medium">{title}</p>
      {children && <p className="mt-1 max-w-md text-balance wrap-anywhere text-muted">{children}</p>}
      <div className="mt-4 flex gap-2 empty:hidden">{action}</div>
    </div>
  );
}

/** An empty state of one line, for a section. */
export function Nothing({ children }: { children: ReactNode }) {
  return <p className="card bg-sunken px-4 py-3 text-muted">{children}</p>;
}

export function Missing({ what, children }: { what: string; children?: ReactNode }) {
  return (
    <Empty icon={SearchX} title={`There is no such ${what}`}>
      {children ?? "It may have been renamed or removed, or the address has a typo."}
    </Empty>
  );
}

export function Loading() {
  return (
    <div role="status" aria-label="Loading" aria-busy className="animate-appear-late space-y-3 py-2">
      {["w-2/5", "w-full", "w-4/5"].map((width) => (
        <div key={width} className={`h-5 animate-pulse rounded-md bg-hover ${width}`} />
      ))}
    </div>
  );
}

/** A line along the top of the window, while what is on the screen is about to be replaced. */
export function Busy() {
  return (
    <div role="status" aria-label="Loading" aria-busy className="fixed inset-x-0 top-0 z-30 animate-appear-late">
      <div className="h-0.5 animate-pulse bg-accent" />
    </div>
  );
}

export function Failed({ error, retry }: { error: unknown; retry: () => unknown }) {
  const isForbidden = hasCode(error, "FORBIDDEN");
  return (
    <div role="alert">
      <Empty
        icon={isForbidden ? Lock : CircleAlert}
        title={isForbidden ? "Your key does not allow this" : "This could not be loaded"}
        action={!isForbidden && <Button onPress={() => void retry()}>Try again</Button>}
      >
        {error instanceof Error && error.message}
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A query's loading and error states. When a refresh fails, the last answer stays and is marked as old. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data === undefined) {
    return query.error ? <Failed error={query.error} retry={query.refetch} /> : <Loading />;
  }
  return (
    <>
      {query.isPlaceholderData && <Busy />}
      {query.error && <Callout tone="warn">This may be out of date. {query.error.message}</Callout>}
      {children(query.data)}
    </>
  );
}

/** A dry run's states. Its refusal is the one that the real thing would get. */
export function DryRun<Data>({ query, children }: LoadedProps<Data>) {
  if (query.error) return <ErrorCallout error={query.error} />;
  return query.data === undefined ? <Loading /> : children(query.data);
}
