import { useQuery } from "@tanstack/react-query";
import { Link } from "@tanstack/react-router";
import { Braces, Plus, Shapes } from "lucide-react";
import { lazy, Suspense } from "react";
import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import { DraftMark } from "@/config/DraftMark";
import { NameDialog } from "@/config/NameDialog";
import { useConfig, type Shape } from "@/config/useConfig";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge, Chips } from "@/ui/Badge";
import { DialogButton } from "@/ui/Dialog";
import { formatCount } from "@/ui/format";
import { Page } from "@/ui/Page";
import { Empty } from "@/ui/states";
import { Dash, Table, type Column } from "@/ui/Table";
import { Diagram } from "./Diagram";
import { keyName } from "./fields";

const SampleDialog = lazy(() => import("./SampleDialog"));

const recordCounts = hubQuery(
  graphql(`
    query RecordCounts {
      config {
        shapes {
          name
          recordCount
        }
      }
    }
  `),
  {},
);

const columns: Column<Shape>[] = [
  {
    header: "Shape",
    cell: ({ name, isPart }) => (
      <span className="flex items-center gap-2">
        <Link to="/shapes/$shape" params={{ shape: name }} className="font-medium hover:underline">
          {name}
        </Link>
        {isPart && <Badge>Part</Badge>}
        <DraftMark at={["shapes", name]} />
      </span>
    ),
  },
  { header: "Keys", cell: ({ keys }) => <Chips items={keys.map(keyName)} empty="–" /> },
  { header: "Fields", isRightAligned: true, cell: ({ fields }) => fields.length },
];

export default function ShapesPage() {
  const { shapes } = useConfig().current;
  const counted = useQuery(recordCounts).data?.config.shapes;
  const records: Column<Shape> = {
    header: "Records",
    isRightAligned: true,
    cell({ name }) {
      const count = counted?.find((shape) => shape.name === name)?.recordCount;
      return count ? formatCount(count) : <Dash />;
    },
  };
  const add = (
    <AdminOnly>
      <DialogButton
        icon={Braces}
        dialog={
          <Suspense>
            <SampleDialog />
          </Suspense>
        }
      >
        From a sample
      </DialogButton>
      <DialogButton variant="primary" icon={Plus} dialog={<NameDialog kind="shape" />}>
        New shape
      </DialogButton>
    </AdminOnly>
  );

  if (shapes.length === 0) {
    return (
      <Page title="Shapes">
        <Empty icon={Shapes} title="No shapes yet" action={add}>
          A shape is a kind of record, such as a product or an order. The quickest start is a sample of what one of your
          systems sends.
        </Empty>
      </Page>
    );
  }
  return (
    <Page
      title="Shapes"
      description="The kinds of record, and how they refer to each other. A solid arrow leads to a part."
      actions={add}
    >
      <Diagram shapes={shapes} />
      <Table label="Shapes" columns={[...columns, records]} rows={shapes} rowKey={(shape) => shape.name} hasRowAction />
    </Page>
  );
}
