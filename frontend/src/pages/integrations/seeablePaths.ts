import { fieldNames, findShape, type Config, type Mapping } from "@/config/useConfig";

/** The shape's fields, those of its references and parts, and any deeper ones that the integration sees already. */
export function seeablePaths(config: Config, { shape, sees }: Mapping): string[] {
  const near = (findShape(config, shape)?.fields ?? []).flatMap(({ name, ref }) => [
    name,
    ...fieldNames(findShape(config, ref)).map((inner) => `${name}.${inner}`),
  ]);
  return [...new Set([...near, ...(sees ?? [])])];
}
