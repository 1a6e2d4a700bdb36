import { useMutation } from "@tanstack/react-query";
import { Pause, Play } from "lucide-react";
import { request } from "@/api/client";
import { AdminOnly } from "@/ui/AdminOnly";
import { Badge } from "@/ui/Badge";
import { Button } from "@/ui/Button";
import { toastError } from "@/ui/toast";
import { useIntegration, usePublishedIntegration } from "../useIntegration";
import { pauseIntegration, type DeliveryStatus } from "./queries";

export function Pauses({ status }: { status: DeliveryStatus }) {
  const { key } = useIntegration();
  const webhook = usePublishedIntegration()?.webhook;
  return (
    <div className="grid gap-3 md:grid-cols-2">
      <Direction what="messages" title={`Messages from ${key}`} isPaused={status.areMessagesPaused}>
        {status.areMessagesPaused ? "They wait in the log. Nothing is dropped." : "They go in as they come."}
      </Direction>
      <Direction what="deliveries" title={`Deliveries to ${key}`} isPaused={status.areDeliveriesPaused}>
        {status.areDeliveriesPaused
          ? "They queue. Nothing is dropped."
          : webhook
            ? "They are posted to its webhook."
            : "Its connector claims them."}
      </Direction>
    </div>
  );
}

interface DirectionProps {
  what: "messages" | "deliveries";
  title: string;
  isPaused: boolean;
  children: string;
}

function Direction({ what, title, isPaused, children }: DirectionProps) {
  const { key } = useIntegration();
  const toggle = useMutation({
    mutationFn: () => request(pauseIntegration, { integrationKey: key, [what]: !isPaused }),
    onError: toastError,
  });
  const verb = isPaused ? "Resume" : "Pause";
  return (
    <div className="card flex items-center gap-4 px-4 py-3">
      <div className="min-w-0 flex-1">
        <p className="flex items-center gap-2 font-medium wrap-anywhere">
          {title} {isPaused && <Badge tone="warn">Paused</Badge>}
        </p>
        <p className="text-muted">{children}</p>
      </div>
      <AdminOnly>
        <Button
          isSmall
          icon={isPaused ? Play : Pause}
          aria-label={`${verb} its ${what}`}
          isPending={toggle.isPending}
          onPress={() => toggle.mutate()}
        >
          {verb}
        </Button>
      </AdminOnly>
    </div>
  );
}
