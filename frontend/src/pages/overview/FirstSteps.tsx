import { Link, linkOptions } from "@tanstack/react-router";
import { Check } from "lucide-react";
import { useConfig } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { LinkButton } from "@/ui/Button";
import { Page } from "@/ui/Page";
import { softTone } from "@/ui/tone";

/** What the overview shows until the first message has come. */
export function FirstSteps() {
  const { current, published } = useConfig();
  const steps = [
    {
      title: "Describe your data",
      text: "A shape is a kind of record, such as a product or an order. Paste a sample payload, and Skep proposes them.",
      action: "Add shapes",
      link: linkOptions({ to: "/shapes" }),
      isDone: current.shapes.length > 0,
    },
    {
      title: "Name a system",
      text: "Each shop, ERP or CRM is an integration, with IDs, field names and rules of its own.",
      action: "Add an integration",
      link: linkOptions({ to: "/integrations" }),
      isDone: current.integrations.length > 0,
    },
    {
      title: "Publish",
      text: "Changes collect in a draft. They take effect together, when you publish it.",
      action: "Review the draft",
      link: linkOptions({ to: "/draft" }),
      isDone: published.shapes.length > 0 && published.integrations.length > 0,
    },
    {
      title: "Send a message",
      text: "Try one from here, or issue a key on the integration's page and copy its curl command.",
      action: "Compose a message",
      link: linkOptions({ to: "/messages/new" }),
      isDone: false,
    },
  ];
  const next = steps.find((step) => !step.isDone);

  return (
    <Page title="Welcome to Skep" description="Four steps lead to your first record.">
      <ol className="card max-w-3xl divide-y">
        {steps.map((step, index) => (
          <li key={step.title} className="flex items-center gap-4 p-5">
            <span
              className={`grid size-7 shrink-0 place-items-center rounded-full font-medium ${softTone[step.isDone ? "good" : step === next ? "accent" : "neutral"]}`}
            >
              {step.isDone ? <Check role="img" aria-label="Done" /> : index + 1}
            </span>
            <div className="flex-1">
              <h2 className="text-[0.875rem] font-semibold">{step.title}</h2>
              <p className="text-muted">{step.text}</p>
            </div>
            {step === next && (
              <AdminOnly>
                <LinkButton {...step.link} variant="primary">
                  {step.action}
                </LinkButton>
              </AdminOnly>
            )}
          </li>
        ))}
      </ol>
      <AdminOnly>
        <p className="text-muted">
          Or{" "}
          <Link to="/import" className="link">
            start from a spreadsheet
          </Link>
          , and Skep proposes a shape from its columns.
        </p>
      </AdminOnly>
    </Page>
  );
}
