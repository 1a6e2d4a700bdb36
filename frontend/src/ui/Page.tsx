import { createLink, Link, type LinkOptions } from "@tanstack/react-router";
import { ChevronRight } from "lucide-react";
import { useId, type ComponentProps, type ReactNode } from "react";

interface PageProps {
  title: string;
  /** The list that this page belongs to. */
  parent?: { label: string; link: LinkOptions };
  badges?: ReactNode;
  description?: ReactNode;
  actions?: ReactNode;
  /** `Tab` elements. */
  tabs?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, badges, description, actions, tabs, children }: PageProps) {
  return (
    <div className="mx-auto max-w-304 space-y-6 px-5 pt-6 pb-16 lg:px-8">
      <title>{`${title} · Skep`}</title>
      <header className="space-y-4">
        <div className="flex flex-wrap items-start justify-between gap-x-6 gap-y-3">
          <div className="min-w-0 flex-1 basis-72">
            <div className="flex min-h-8 flex-wrap items-center gap-2 text-lg tracking-tight">
              {parent && (
                <>
                  <Link {...parent.link} activeOptions={{ exact: true }} className="rounded text-muted hover:text-ink">
                    {parent.label}
                  </Link>
                  <ChevronRight className="text-muted" />
                </>
              )}
              <h1 className="max-w-full truncate font-semibold">{title}</h1>
              <span className="flex gap-1.5 tracking-normal">{badges}</span>
            </div>
            {description && <div className="max-w-3xl text-muted">{description}</div>}
          </div>
          <div className="flex flex-wrap items-center gap-2 empty:hidden">{actions}</div>
        </div>
        {tabs && (
          <nav aria-label={title} className="flex flex-wrap gap-x-5 border-b">
            {tabs}
          </nav>
        )}
      </header>
      {children}
    </div>
  );
}

export const Tab = createLink((props: ComponentProps<"a">) => (
  <a
    {...props}
    className="-mb-px flex h-9 items-center gap-1.5 border-b-2 border-transparent font-medium whitespace-nowrap text-muted hover:text-ink aria-[current=page]:border-ink aria-[current=page]:text-ink"
  />
));

interface SectionProps {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, description, actions, children }: SectionProps) {
  const id = useId();
  return (
    <section aria-labelledby={id} className="min-w-0 space-y-2.5">
      <div className="flex min-h-7 items-end justify-between gap-4">
        <div className="min-w-0">
          <h2 id={id} className="text-[0.875rem] font-semibold">
            {title}
          </h2>
          {description && <p className="max-w-3xl text-muted">{description}</p>}
        </div>
        <div className="flex shrink-0 items-center gap-2">{actions}</div>
      </div>
      {children}
    </section>
  );
}

/** A card of `Fact` rows. */
export function Facts({ children }: { children: ReactNode }) {
  return <dl className="card @container divide-y">{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="grid grid-cols-[7rem_1fr] gap-4 px-4 py-2.5 @lg:grid-cols-[13rem_1fr]">
      <dt className="wrap-anywhere text-muted">{label}</dt>
      <dd className="min-w-0 wrap-anywhere">{children}</dd>
    </div>
  );
}
