import { stringifyJson, type Json } from "@/api/json";

const mutation =
  "mutation($meta: Meta!, $data: JSON!) { ingest(meta: $meta, data: $data) { status hiveId problems { path message } } }";

/** One word for a POSIX shell, whatever it holds. */
function quote(text: string): string {
  return `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A command that sends a message. Without a token, it takes the one in SKEP_TOKEN. */
export function curlCommand(origin: string, message: { meta: Json; data: Json }, token?: string): string {
  return [
    `curl ${quote(`${origin}/graphql`)}`,
    `-H ${token ? quote(`Authorization: Bearer ${token}`) : '"Authorization: Bearer $SKEP_TOKEN"'}`,
    `-H 'Content-Type: application/json'`,
    `-d ${quote(stringifyJson({ query: mutation, variables: message }, 2))}`,
  ].join(" \\\n  ");
}
