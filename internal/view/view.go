// Package view writes records as JSON: whole, or as one integration sees them.
package view

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Writer writes records under one version of the configuration.
type Writer struct {
	Config  *config.Config
	HiveIDs model.HiveIDs
	// Find returns a part or a referred record, or nil. Reach tells which ones it is asked for.
	Find func(model.RecordID) *model.Record
}

// Data returns every field that has a value, with parts inline and references as {hiveId}.
func (w Writer) Data(record *model.Record) []byte {
	return append(w.appendFields([]byte{'{'}, record, w.lensOn(record, nil)), '}')
}

// Message returns the record as an integration sees it, as {meta, data}.
func (w Writer) Message(record *model.Record, integration *config.Integration) []byte {
	return w.Delivery(record, integration, 0)
}

// Delivery is Message, with the absorbed record of a MERGE in meta.
func (w Writer) Delivery(record *model.Record, integration *config.Integration, absorbed model.RecordID) []byte {
	out := value.AppendQuoted([]byte(`{"meta":{"integrationKey":`), integration.Key)
	out = value.AppendQuoted(append(out, `,"shape":`...), w.Config.ShapeName(record.Shape))
	if absorbed != 0 {
		out = value.AppendQuoted(append(out, `,"absorbed":`...), w.HiveIDs.Format(absorbed))
	}
	return append(w.AppendObject(append(out, `},"data":`...), record, integration), '}')
}

// AppendObject appends the `data` of an integration's view.
func (w Writer) AppendObject(out []byte, record *model.Record, integration *config.Integration) []byte {
	return w.appendObject(out, record.ID, record, w.lensOn(record, integration))
}

// Value returns one value or claim as JSON, with references and parts as {hiveId}.
func (w Writer) Value(v value.Value) []byte {
	if v.Type() != value.Ref {
		return v.AppendJSON(nil)
	}
	return appendEach(nil, value.Targets[model.RecordID](v), v.IsList(), func(out []byte, id model.RecordID) []byte {
		return w.appendObject(out, id, nil, lens{})
	})
}

// Reach calls Find for the records that writing this one needs, as far as Find returns them.
// So a caller can load a whole page level by level. With no integration, it is for Data.
func (w Writer) Reach(record *model.Record, integration *config.Integration) {
	w.reach(record, w.lensOn(record, integration))
}

func (w Writer) reach(record *model.Record, through lens) {
	for field, cell := range through.cells(record) {
		if field.Target == nil {
			continue
		}
		inner := through.into(field)
		for _, id := range value.Targets[model.RecordID](cell.Agreed.Value) {
			if target := w.find(id, inner); target != nil {
				w.reach(target, inner)
			}
		}
	}
}

func (w Writer) find(id model.RecordID, through lens) *model.Record {
	if through.isBare() {
		return nil
	}
	return w.Find(id)
}

// appendObject writes the hiveId alone if record is nil.
func (w Writer) appendObject(out []byte, id model.RecordID, record *model.Record, through lens) []byte {
	out = append(append(append(out, `{"hiveId":"`...), w.HiveIDs.Format(id)...), '"')
	if record == nil {
		return append(out, '}')
	}
	if through.integration != nil {
		out = appendEach(append(out, `,"externalId":`...), record.ExternalIDs(through.integration.ID), true, value.AppendQuoted)
	}
	return append(w.appendFields(out, record, through), '}')
}

func (w Writer) appendFields(out []byte, record *model.Record, through lens) []byte {
	for field, cell := range through.cells(record) {
		if out[len(out)-1] != '{' {
			out = append(out, ',')
		}
		out = append(value.AppendQuoted(out, through.nameOf(field)), ':')
		out = w.appendValue(out, field, cell.Agreed.Value, through)
	}
	return out
}

func (w Writer) appendValue(out []byte, field *config.Field, v value.Value, through lens) []byte {
	switch {
	case v.Type() == value.Ref && field.Target != nil:
		inner := through.into(field)
		return appendEach(out, value.Targets[model.RecordID](v), v.IsList(), func(out []byte, id model.RecordID) []byte {
			return w.appendObject(out, id, w.find(id, inner), inner)
		})
	case v.IsNull() || through.integration == nil:
		return v.AppendJSON(out)
	default:
		mapping := through.integration.Mapping(through.shape)
		return appendEach(out, v.Items(), v.IsList(), func(out []byte, item value.Value) []byte {
			if theirs, ok := mapping.Outbound(field, item); ok {
				return value.AppendQuoted(out, theirs)
			}
			return item.AppendJSON(out)
		})
	}
}

// appendEach writes a list or, if isList is false, its only item.
func appendEach[T any](out []byte, items []T, isList bool, appendItem func([]byte, T) []byte) []byte {
	if !isList {
		return appendItem(out, items[0])
	}
	out = append(out, '[')
	for i, item := range items {
		if i > 0 {
			out = append(out, ',')
		}
		out = appendItem(out, item)
	}
	return append(out, ']')
}
