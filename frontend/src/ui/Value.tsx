import { Fragment } from "react";
import { isObject, property, toText, type Json } from "@/api/json";
import { findShape, type Config, type Field, type Shape } from "@/config/useConfig";
import { RecordLink } from "./links";
import { Dash } from "./Table";

interface Props {
  value: Json | undefined;
  /** Its field, if that is still known. Only a reference's objects become links. */
  field?: Pick<Field, "ref">;
  /** Names for the records that it refers to, by hiveId. */
  labels?: ReadonlyMap<string, string | undefined>;
}

/** A field's value, exactly and as text. */
export function Value({ value, field, labels }: Props) {
  if (value === undefined || value === null) return <Dash />;
  if (Array.isArray(value) && value.length > 0) {
    return value.map((item, index) => (
      <Fragment key={index}>
        {index > 0 && <span className="text-muted">, </span>}
        <Value value={item} field={field} labels={labels} />
      </Fragment>
    ));
  }
  const hiveId = property(value, "hiveId");
  if (field?.ref && typeof hiveId === "string") return <RecordLink hiveId={hiveId}>{labels?.get(hiveId)}</RecordLink>;
  if (typeof value === "string" && value.trim() === "") return <span className="code text-muted">"{value}"</span>;
  return <span className={isObject(value) || Array.isArray(value) ? "code" : undefined}>{toText(value)}</span>;
}

/** What a person would call a record: its name or title, or else its key or first text. */
export function recordLabel(shape: Shape | undefined, data: Json): string | undefined {
  const texts = shape?.fields.filter(({ type, isList }) => !isList && ["text", "email"].includes(type)) ?? [];
  const names = texts.map((field) => field.name);
  const candidates = [
    ...names.filter((name) => /^(name|title)$/i.test(name)),
    ...names.filter((name) => /^(company|display|full|last|product)[ _]?name$/i.test(name)),
    ...(shape?.keys.flatMap((key) => key.fields) ?? []),
    ...names.slice(0, 1),
  ];
  return candidates
    .map((name) => property(data, name))
    .find((value): value is string => typeof value === "string" && value.trim() !== "");
}

/** The `labels` for a record's values, from its `links`. */
export function linkLabels(config: Config, links: { records: { hiveId: string; shape: string; data: Json }[] }[]) {
  const records = links.flatMap((link) => link.records);
  return new Map(records.map(({ hiveId, shape, data }) => [hiveId, recordLabel(findShape(config, shape), data)]));
}
