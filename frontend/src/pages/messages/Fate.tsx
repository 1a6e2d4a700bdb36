import { Link } from "@tanstack/react-router";
import type { FateFragment, Outcome, ProblemCode } from "@/api/generated/graphql";
import type { Json } from "@/api/json";
import { Badge } from "@/ui/Badge";
import { Callout } from "@/ui/Callout";
import { inWords } from "@/ui/format";
import { JsonView } from "@/ui/JsonView";
import { RecordLink } from "@/ui/links";
import { VerdictBadge, verdicts } from "@/ui/statuses";
import type { Tone } from "@/ui/tone";
import { useFirst } from "@/ui/useFirst";
import { Identifiers } from "./Identifiers";
import { problemTitles } from "./problemTitles";

type Problem = FateFragment["problems"][number];

function problemTone({ status }: FateFragment): Tone {
  return status === "WAITING" ? "warn" : "bad";
}

function placeOf(path: string): string {
  return path || "the root";
}

/** A message's data, with each problem marked at its place. */
export function MarkedData({ message, data }: { message: FateFragment; data: Json }) {
  const marks = message.problems.map((problem) => ({
    path: problem.path,
    tone: problemTone(message),
    note: (
      <>
        <strong className="font-medium">{problemTitles[problem.code]}.</strong> {problem.message}
      </>
    ),
  }));
  return <JsonView label="Data" value={data} marks={marks} />;
}

export function Problems({ message }: { message: FateFragment }) {
  return (
    <ul className="space-y-2">
      {message.problems.map((problem, index) => (
        <li key={index}>
          <Callout tone={problemTone(message)} title={`${problemTitles[problem.code]} at ${placeOf(problem.path)}`}>
            <ProblemDetails problem={problem} sender={message.integrationKey} />
          </Callout>
        </li>
      ))}
    </ul>
  );
}

/** Where the setting is that brought a problem about. */
const settings: Partial<Record<ProblemCode, { label: string; tab: "rules" | "fields" | "settings" }>> = {
  NOT_FOUND: { label: "The rules", tab: "rules" },
  UNKNOWN_FIELD: { label: "The field names", tab: "fields" },
  NOT_ALLOWED: { label: "The settings", tab: "settings" },
};

function ProblemDetails({
  problem: { code, message, identifiers, candidates },
  sender,
}: {
  problem: Problem;
  sender: string;
}) {
  const setting = settings[code];
  return (
    <div className="space-y-1.5">
      <p>{message}</p>
      <Identifiers identifiers={identifiers} />
      {candidates.length > 0 && (
        <p className="flex flex-wrap items-baseline gap-x-2">
          Candidates:
          {candidates.map((hiveId) => (
            <RecordLink key={hiveId} hiveId={hiveId} />
          ))}
        </p>
      )}
      {setting && (
        <p className="text-xs">
          <Link
            to={`/integrations/$integrationKey/${setting.tab}`}
            params={{ integrationKey: sender }}
            className="link"
          >
            {setting.label} of {sender}
          </Link>
        </p>
      )}
    </div>
  );
}

const outcomeTones: Record<Outcome, Tone> = {
  CREATED: "good",
  UPDATED: "accent",
  UNCHANGED: "neutral",
  DELETED: "bad",
};

/** What became of each object and each of its fields. A dry run's new records do not exist, so they get no link. */
export function Verdicts({ message: { objects }, isDry }: { message: FateFragment; isDry?: boolean }) {
  const { shown, showAll } = useFirst(20, objects, "object");
  return (
    <div className="space-y-2">
      {shown.map(({ path, shape, hiveId, outcome, fields }, index) => (
        <article key={index} aria-label={`${shape} at ${placeOf(path)}`} className="card">
          <div className="flex flex-wrap items-center gap-x-2 px-4 py-2.5">
            <span className="font-medium">{shape}</span>
            <span className="code mr-auto text-muted">{path}</span>
            {!(isDry && outcome === "CREATED") && <RecordLink hiveId={hiveId} />}
            <Badge tone={outcomeTones[outcome]}>{inWords(outcome)}</Badge>
          </div>
          <dl className="grid grid-cols-[minmax(5rem,auto)_auto_1fr] items-baseline gap-x-3 gap-y-1.5 border-t px-4 py-2.5 empty:hidden">
            {fields.map(({ field, verdict }) => (
              <div key={field} className="contents">
                <dt className="wrap-anywhere">{field}</dt>
                <dd>
                  <VerdictBadge verdict={verdict} />
                </dd>
                <dd className="text-xs text-muted">{verdict !== "WRITTEN" && verdicts[verdict].meaning}</dd>
              </div>
            ))}
          </dl>
        </article>
      ))}
      {showAll}
    </div>
  );
}
