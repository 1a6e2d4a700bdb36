import { queryOptions } from "@tanstack/react-query";
import { postJson } from "@/api/client";
import { parseJson, stringifyJson, type Json } from "@/api/json";
import type { Publication } from "@/config/saving";
import type { ImportRequest } from "./calls";

// What the choices on this page would publish. The hub is asked without the file.

/** One of the two. */
export interface Kind {
  type?: string;
  ref?: string;
}

export interface ShapeChoices {
  name: string;
  sample: Json;
  /** Empty for none. Until it is chosen, the hub guesses. */
  id: string | undefined;
  key: string[];
  /** By path. */
  kinds: Record<string, Kind>;
}

export interface PlannedField extends Kind {
  /** From the root, such as details.productID. */
  path: string;
  isList: boolean;
  isOwned: boolean;
  /** Its kind cannot be chosen. */
  holdsObjects: boolean;
  isRefNew: boolean;
}

interface Plan {
  name: string;
  id: string;
  isIdFixed: boolean;
  idOptions: string[];
  keyOptions: string[];
  fields: PlannedField[];
  /** The ID's column, if that is in the key too. */
  alsoId?: string;
  /** With one, there is nothing to publish. */
  refusal?: string;
}

function choicesQuery<Answer>(choices: object) {
  return queryOptions({
    queryKey: ["choices", stringifyJson(choices)],
    queryFn: async ({ signal }) => {
      const response = await postJson("/import/inspect", choices, signal);
      return parseJson(await response.text()) as unknown as Answer & Publication;
    },
    staleTime: 0, // What is published must build on the latest configuration.
    gcTime: 0,
  });
}

export function planQuery(integration: string, newShape: ShapeChoices) {
  return choicesQuery<{ newShape: Plan }>({ integration, newShape });
}

/** Which of some columns the integration's `names` can hold. */
export function namesQuery({ integration, shape, map }: ImportRequest, remember: string[]) {
  return choicesQuery<{ named: string[] }>({ integration, shape, map, remember });
}
