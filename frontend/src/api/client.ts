import type { TypedDocumentString } from "./generated/graphql";
import { parseGraphQLAnswer, parseJson, stringifyJson } from "./json";

/** A fault in a configuration document. */
export interface Mistake {
  path: string;
  message: string;
}

/** One reason for a refusal, and the option of the request that can mend it. */
export interface Cause {
  text: string;
  option?: string;
}

interface Answer {
  data?: unknown;
  errors?: { message: string; extensions?: { code?: string; mistakes?: Mistake[]; causes?: Cause[] } }[];
}

/** The hub refused a call. `code` is its own, or SIGNED_OUT. */
export class HubError extends Error {
  constructor(
    message: string,
    readonly code?: string,
    readonly mistakes: Mistake[] = [],
    readonly causes: Cause[] = [],
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof HubError && error.code === code;
}

function refusal({ errors }: Answer): HubError | undefined {
  const first = errors?.[0];
  return (
    first && new HubError(first.message, first.extensions?.code, first.extensions?.mistakes, first.extensions?.causes)
  );
}

/** Like fetch, but anything other than success is thrown as a sentence for the user. */
export async function callHub(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(path, init).catch((cause: unknown) => {
    throw new Error("The hub cannot be reached. Check that it is running.", { cause });
  });
  if (response.ok) return response;
  if (response.status === 401) throw new HubError("The sign-in had ended, so nothing was done.", "SIGNED_OUT");

  const isJson = response.headers.get("Content-Type")?.includes("json");
  const explained = isJson ? refusal(parseJson(await response.text()) as Answer) : undefined;
  throw explained ?? new Error(`The hub answered with status ${response.status}.`);
}

export function postJson(path: string, body: unknown, signal?: AbortSignal): Promise<Response> {
  return callHub(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: stringifyJson(body),
    signal,
  });
}

/** Runs a query or mutation. Numbers stay exact in both directions. */
export async function request<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables>,
  signal?: AbortSignal,
): Promise<Result> {
  const response = await postJson("/graphql", { query: document.toString(), variables }, signal);
  const answer = parseGraphQLAnswer(await response.text()) as Answer;
  const error = refusal(answer);
  if (error) throw error;
  return answer.data as Result;
}
