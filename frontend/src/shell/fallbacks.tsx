import type { ErrorComponentProps } from "@tanstack/react-router";
import { Page } from "@/ui/Page";
import { Failed, Loading, Missing } from "@/ui/states";

export function PageLoading() {
  return (
    <div className="p-8">
      <Loading />
    </div>
  );
}

export function PageFailed({ error }: ErrorComponentProps) {
  return (
    <Page title="Something went wrong">
      <Failed error={error} retry={() => location.reload()} />
    </Page>
  );
}

export function PageMissing() {
  return (
    <Page title="Not found">
      <Missing what="page">Check the address, or choose a page on the left.</Missing>
    </Page>
  );
}
