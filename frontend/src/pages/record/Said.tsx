import { MessageLink } from "@/ui/links";
import { Dash } from "@/ui/Table";
import { Time } from "@/ui/Time";

/** When something was said, leading to the message that said it, if there is one. */
export function Said({ at, messageId }: { at: string | null; messageId: string | null }) {
  if (!at) return <Dash />;
  const time = <Time at={at} />;
  return messageId ? <MessageLink id={messageId}>{time}</MessageLink> : time;
}
