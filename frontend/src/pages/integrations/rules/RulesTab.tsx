import { useQuery } from "@tanstack/react-query";
import { Shapes } from "lucide-react";
import { rules } from "@/config/labels";
import { LinkButton } from "@/ui/Button";
import { Section } from "@/ui/Page";
import { Empty, Loaded } from "@/ui/states";
import { useIntegration } from "../useIntegration";
import { treeQuery } from "./queries";
import { RuleTree } from "./RuleTree";

export default function RulesTab() {
  const { key } = useIntegration();
  const query = useQuery(treeQuery(key));
  return (
    <Section
      title="When an object matches no record"
      description="Each place in a message has a rule of its own. The places below it do not inherit it."
    >
      <dl className="grid gap-x-6 gap-y-2 py-1 md:grid-cols-3">
        {Object.values(rules).map(({ label, description }) => (
          <div key={label} className="border-l-2 pl-3">
            <dt className="font-medium">{label}</dt>
            <dd className="text-xs text-muted">{description}</dd>
          </div>
        ))}
      </dl>
      <Loaded query={query}>
        {({ shapeTree: roots }) =>
          roots.length === 0 ? (
            <Empty icon={Shapes} title="No shapes yet" action={<LinkButton to="/shapes">Go to shapes</LinkButton>}>
              The tree of rules grows from the shapes and their references.
            </Empty>
          ) : (
            <RuleTree roots={roots} />
          )
        }
      </Loaded>
    </Section>
  );
}
