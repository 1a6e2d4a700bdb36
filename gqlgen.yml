# Run `go generate ./graph` after changing the schema. Resolvers are written by hand, in graph/.
# The generated packages import next to nothing from internal/, so a change in the hub does not rebuild them.
schema: [graph/schema/*.graphqls]
exec:
  layout: follow-schema
  dir: graph/generated
  package: generated
model:
  filename: graph/wire/models.generated.go
  package: wire

omit_complexity: true
omit_getters: true
omit_root_models: true
omit_resolver_fields: true
omit_enum_json_marshalers: true
omit_typed_input_unmarshalers: true
omit_gqlgen_version_in_file_notice: true
skip_mod_tidy: true
skip_validation: true

# `Source` carries the hub's own value from a resolver to those of the fields below it.
models:
  JSON: {model: github.com/skephub/skep/graph/wire.JSON}
  Time: {model: github.com/skephub/skep/graph/wire.Time}
  Int: {model: github.com/99designs/gqlgen/graphql.Int}
  Message:
    extraFields: {Source: {type: any}, Config: {type: any}}
    fields:
      objects: {resolver: true}
      payload: {resolver: true}
  MessageConnection:
    extraFields: {Source: {type: any}}
    fields:
      totalCount: {resolver: true}
  Record:
    extraFields: {Source: {type: any}}
    fields:
      isPlaceholder: {resolver: true}
      owner: {resolver: true}
      data: {resolver: true}
      view: {resolver: true}
      views: {resolver: true}
      identities: {resolver: true}
      links: {resolver: true}
      lineage: {resolver: true}
      asOf: {resolver: true}
      history: {resolver: true}
  RecordConnection:
    extraFields: {Source: {type: any}}
    fields:
      totalCount: {resolver: true}
  SuggestionConnection:
    extraFields: {Source: {type: any}}
    fields:
      totalCount: {resolver: true}
  Config:
    extraFields: {Source: {type: any}}
    fields:
      yaml: {resolver: true}
      shapes: {resolver: true}
      integrations: {resolver: true}
  Effect:
    extraFields: {Source: {type: any}}
    fields:
      review: {resolver: true}
      toDelete: {resolver: true}
  Shape:
    extraFields: {Source: {type: any}}
    fields:
      recordCount: {resolver: true}
  RuleNode:
    extraFields: {Source: {type: any}}
    fields:
      children: {resolver: true}
