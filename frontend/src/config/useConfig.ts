import { useSuspenseQuery } from "@tanstack/react-query";
import { hubQuery } from "@/api/cache";
import { graphql } from "@/api/generated";
import type { ConfigFragment } from "@/api/generated/graphql";

export type Config = ConfigFragment;
export type Shape = Config["shapes"][number];
export type Field = Shape["fields"][number];
export type Integration = Config["integrations"][number];
export type Mapping = Integration["shapes"][number];

export const configQuery = hubQuery(
  graphql(`
    query Configuration {
      config {
        ...Config
      }
      draft {
        ...Config
      }
      configDiff {
        changes {
          ...Change
        }
      }
    }

    fragment Change on ConfigChange {
      kind
      path
      before
      after
    }

    fragment Config on Config {
      version
      revision
      isOutdated
      savedAt
      savedBy
      document
      shapes {
        name
        isPart
        deletedBy
        keys {
          fields
          ignoreCase
          ignore
        }
        fields {
          name
          type
          ref
          isList
          isOwned
          isWhole
          dropsTime
          isIndexed
          canBeKey
          authority {
            strategy
            source
            rejectEmptyValues
            rejectEmptyStrings
          }
        }
      }
      integrations {
        key
        timeZone
        nulls
        ignoreIds
        merges
        sends
        ignoresUnknownFields
        webhook
        echoWindow
        retry {
          limit
          first
          longest
        }
        shapes {
          shape
          subscribe
          where
          sees
          seesAll
          writes
          names {
            theirs
            ours
          }
          values {
            field
            theirs
            ours
          }
        }
      }
    }
  `),
  {},
);

/** Pages about data use `published`. Pages that edit use `current`: the draft, if there is one. */
export function useConfig() {
  const { config, draft, configDiff } = useSuspenseQuery(configQuery).data;
  return { published: config, draft, current: draft ?? config, changes: configDiff.changes };
}

export function findShape(config: Config, name: string | null | undefined): Shape | undefined {
  return config.shapes.find((shape) => shape.name === name);
}

export function findIntegration(config: Config, key: string | undefined): Integration | undefined {
  return config.integrations.find((integration) => integration.key === key);
}

/** The names of the shapes that can be a message's root. */
export function rootShapes(config: Config): string[] {
  return config.shapes.filter((shape) => !shape.isPart).map((shape) => shape.name);
}

export function integrationKeys(config: Config): string[] {
  return config.integrations.map((integration) => integration.key);
}

export function fieldNames(shape: Shape | undefined): string[] {
  return shape?.fields.map((field) => field.name) ?? [];
}

export function shapeNames(config: Config): string[] {
  return config.shapes.map((shape) => shape.name);
}
