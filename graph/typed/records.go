package typed

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/99designs/gqlgen/graphql"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// records returns the JSON of each of the records, by its number.
func (r *run) records(o *object, field graphql.CollectedField, ids []model.RecordID) (map[model.RecordID]string, error) {
	records, err := r.browser.Load(ids)
	if err != nil {
		return nil, err
	}
	records = slices.DeleteFunc(records, func(record *model.Record) bool { return record.Shape != o.shape.ID })
	texts, err := r.objects(len(records), field, o.name, func(field graphql.CollectedField) ([]string, error) {
		return r.column(o, field, records)
	})
	byID := make(map[model.RecordID]string, len(texts))
	for i, text := range texts {
		byID[records[i].ID] = text
	}
	return byID, err
}

// column returns one field's JSON for each of the records.
func (r *run) column(o *object, selected graphql.CollectedField, records []*model.Record) ([]string, error) {
	switch selected.Name {
	case config.HiveID:
		return xslices.Map(records, func(record *model.Record) string { return quoted(r.browser.HiveID(record.ID)) }), nil
	case config.IsDeleted:
		return xslices.Map(records, func(record *model.Record) string { return strconv.FormatBool(record.IsDeleted) }), nil
	case config.ExternalID:
		return r.externalIDs(selected, records)
	}
	field := o.fields[selected.Name]
	switch way := o.ways[selected.Name]; {
	case field == nil && way.field.IsOwned:
		return r.owners(way, selected, records)
	case field == nil:
		question, page := r.question(way.from, selected)
		return r.connections(way.from, selected, referrerListing(r.browser, question, page, way.field, xslices.Map(records, idOf)))
	case field.Target != nil:
		return r.targets(field, selected, records)
	}
	return xslices.Map(records, func(record *model.Record) string {
		if v := record.Value(field.ID); !v.IsNull() || !field.IsList {
			return string(v.AppendJSON(nil))
		}
		return "[]"
	}), nil
}

func idOf(record *model.Record) model.RecordID { return record.ID }

func (r *run) externalIDs(selected graphql.CollectedField, records []*model.Record) ([]string, error) {
	key, _ := selected.ArgumentMap(r.operation.Variables)["integrationKey"].(string)
	integration, err := r.browser.Integration(key)
	if err != nil {
		return nil, err
	}
	return xslices.Map(records, func(record *model.Record) string {
		return quoted(append([]string{}, record.ExternalIDs(integration.ID)...))
	}), nil
}

// targets follows a reference, or goes into parts.
func (r *run) targets(field *config.Field, selected graphql.CollectedField, records []*model.Record) ([]string, error) {
	targets := xslices.Map(records, func(record *model.Record) []model.RecordID { return record.Targets(field.ID) })
	if field.IsList {
		return r.recordLists(r.layout.objects[field.Target], selected, targets)
	}
	texts, err := r.records(r.layout.objects[field.Target], selected, slices.Concat(targets...))
	return xslices.Map(targets, func(ids []model.RecordID) string {
		if len(ids) == 0 {
			return "null"
		}
		return cmp.Or(texts[ids[0]], "null")
	}), err
}

// recordLists returns the JSON of each list of records.
func (r *run) recordLists(o *object, selected graphql.CollectedField, lists [][]model.RecordID) ([]string, error) {
	texts, err := r.records(o, selected, slices.Concat(lists...))
	written := make([]string, len(lists))
	for i, ids := range lists {
		if err != nil {
			break
		}
		items := xslices.Map(ids, func(id model.RecordID) string { return texts[id] })
		written[i], err = r.list(slices.DeleteFunc(items, func(item string) bool { return item == "" }))
	}
	return written, err
}

// owners leads from parts to the records that have them in one field.
func (r *run) owners(way wayBack, selected graphql.CollectedField, parts []*model.Record) ([]string, error) {
	owners, err := r.browser.Load(xslices.Map(parts, func(part *model.Record) model.RecordID { return part.Owner }))
	if err != nil {
		return nil, err
	}
	ownerOf := map[model.RecordID]model.RecordID{}
	for _, owner := range owners {
		for _, part := range owner.Targets(way.field.ID) {
			ownerOf[part] = owner.ID
		}
	}
	ids := xslices.Map(parts, func(part *model.Record) model.RecordID { return ownerOf[part.ID] })
	texts, err := r.records(way.from, selected, ids)
	return xslices.Map(ids, func(id model.RecordID) string { return cmp.Or(texts[id], "null") }), err
}
