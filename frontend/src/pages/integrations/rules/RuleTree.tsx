import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { ChevronDown, ChevronRight, Repeat } from "lucide-react";
import { useState } from "react";
import type { RuleNodeFragment } from "@/api/generated/graphql";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { formatCount } from "@/ui/format";
import { Loaded } from "@/ui/states";
import { useIntegration } from "../useIntegration";
import { treeQuery } from "./queries";
import { RuleChoice } from "./RuleChoice";

/** A node whose children have not been fetched has none here. */
type Node = RuleNodeFragment & { children?: Node[] };

export function RuleTree({ roots }: { roots: Node[] }) {
  return (
    <ul className="card divide-y">
      {roots.map((root) => (
        <li key={root.path} className="py-1.5 pr-4 pl-2">
          <Branch node={root} />
        </li>
      ))}
    </ul>
  );
}

function Branch({ node }: { node: Node }) {
  const [isOpen, setIsOpen] = useState(node.children !== undefined);
  const { sends } = useIntegration();
  const isRoot = node.path === node.name;
  return (
    <>
      <div className="flex min-h-9 items-center gap-2">
        {node.hasChildren ? (
          <Button
            variant="quiet"
            isSmall
            icon={isOpen ? ChevronDown : ChevronRight}
            aria-label={`Places under ${node.path}`}
            aria-expanded={isOpen}
            onPress={() => setIsOpen(!isOpen)}
          />
        ) : (
          <span className="m-[0.6875rem] size-1.5 shrink-0 rounded-full bg-line-strong" />
        )}
        <div className="-ml-1 flex min-w-0 flex-1 flex-wrap items-center gap-x-2">
          <span className={isRoot ? "font-semibold" : "font-medium"}>{node.name}</span>
          {!isRoot && <span className="text-muted">{node.isList ? `list of ${node.shape}` : node.shape}</span>}
          {node.isOwned && <Badge>Part</Badge>}
          {isRoot && !sends.includes(node.shape) && <Badge>Not among the shapes it may send</Badge>}
          {node.isRecursive && (
            <span title={`Deeper objects follow the rules under the earlier ${node.shape}.`} className="flex">
              <Badge>
                <Repeat /> Repeats from {node.shape}
              </Badge>
            </span>
          )}
          <Counts node={node} />
        </div>
        {node.isChanged && <Badge tone="accent">Changed in draft</Badge>}
        {node.isDefault && !node.isChanged && <span className="text-xs text-muted">Default</span>}
        <RuleChoice node={node} />
      </div>
      {isOpen && node.hasChildren && (node.children ? <Branches nodes={node.children} /> : <Deeper path={node.path} />)}
    </>
  );
}

function Branches({ nodes }: { nodes: Node[] }) {
  const trunk = "after:absolute after:inset-y-0 after:left-0 after:border-l after:border-line-strong last:after:hidden";
  const twig =
    "before:absolute before:top-0 before:left-0 before:h-4.5 before:w-4 before:rounded-bl-md before:border-b before:border-l before:border-line-strong";
  return (
    <ul className="ml-3.5">
      {nodes.map((node) => (
        <li key={node.path} className={`relative pl-3.5 ${trunk} ${twig}`}>
          <Branch node={node} />
        </li>
      ))}
    </ul>
  );
}

function Deeper({ path }: { path: string }) {
  const query = useQuery(treeQuery(useIntegration().key, path));
  return <Loaded query={query}>{({ shapeTree }) => <Branches nodes={shapeTree} />}</Loaded>;
}

function Counts({ node: { path, waitingCount, failedCount } }: { node: Node }) {
  const search = { integration: useIntegration().key, node: path };
  return (
    <>
      {waitingCount > 0 && (
        <Link to="/messages" search={{ ...search, status: "WAITING" }} className="flex rounded-md">
          <Badge tone="warn">{formatCount(waitingCount)} waiting</Badge>
        </Link>
      )}
      {failedCount > 0 && (
        <Link to="/messages" search={search} className="flex rounded-md">
          <Badge tone="bad">{formatCount(failedCount)} failed</Badge>
        </Link>
      )}
    </>
  );
}
