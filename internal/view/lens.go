package view

import (
	"cmp"
	"iter"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

var (
	everything = &config.Sees{IsAll: true}
	nothing    = &config.Sees{}
)

// lens is what is shown of the records at one place in a view.
type lens struct {
	shape       *config.Shape
	integration *config.Integration // nil for the record's own data
	sees        *config.Sees        // nil for the fields that the integration has itself sent
}

func (w Writer) lensOn(record *model.Record, integration *config.Integration) lens {
	return lensOn(w.Config.ShapeByID(record.Shape), integration)
}

// lensOn is for a view's root, and for a part that no dotted entry of `sees` passes through.
func lensOn(shape *config.Shape, integration *config.Integration) lens {
	switch {
	case shape == nil:
		return lens{&config.Shape{}, integration, nothing} // It was dropped.
	case integration == nil:
		return lens{shape, nil, everything}
	case shape.IsPart:
		return lens{shape, integration, cmp.Or(integration.Mapping(shape).Sees, everything)}
	default:
		return lens{shape, integration, integration.Mapping(shape).Sees}
	}
}

// into returns the lens on what a field refers to.
func (l lens) into(field *config.Field) lens {
	switch under := l.sees.Under(field); {
	case under != nil:
		return lens{field.Target, l.integration, under}
	case field.IsOwned:
		return lensOn(field.Target, l.integration)
	default:
		return lens{field.Target, l.integration, nothing}
	}
}

// isBare reports whether only the hiveId is shown, so that the record itself is not needed.
func (l lens) isBare() bool { return l.integration == nil && l.sees == nothing }

// cells yields the fields that are shown, in the shape's order. Only an integration is told of a cleared one.
func (l lens) cells(record *model.Record) iter.Seq2[*config.Field, *model.Cell] {
	return func(yield func(*config.Field, *model.Cell) bool) {
		for _, field := range l.shape.Fields {
			cell := record.Cell(field.ID)
			if cell == nil || !cell.IsSet() || l.integration == nil && cell.Agreed.Value.IsNull() {
				continue
			}
			if l.shows(field, cell) && !yield(field, cell) {
				return
			}
		}
	}
}

func (l lens) shows(field *config.Field, cell *model.Cell) bool {
	if l.sees == nil {
		return cell.ClaimOf(l.integration.ID) != nil
	}
	return l.sees.Has(field)
}

func (l lens) nameOf(field *config.Field) string {
	if l.integration == nil {
		return field.Name
	}
	return l.integration.Mapping(l.shape).TheirName(field)
}

// AddHidden adds the fields of a shape and of its parts that an integration's `sees` leaves out.
// Without `sees`, nothing that it sends is hidden from it.
func AddHidden(hidden map[config.FieldID]bool, integration *config.Integration, shape *config.Shape) {
	lensOn(shape, integration).addHidden(hidden, map[lens]bool{})
}

func (l lens) addHidden(hidden map[config.FieldID]bool, isVisited map[lens]bool) {
	if isVisited[l] {
		return
	}
	isVisited[l] = true
	for _, field := range l.shape.Fields {
		isHidden := l.sees != nil && !l.sees.Has(field)
		switch {
		case isHidden && field.IsOwned:
			lens{field.Target, l.integration, nothing}.addHidden(hidden, isVisited)
		case field.IsOwned:
			l.into(field).addHidden(hidden, isVisited)
		}
		if isHidden {
			hidden[field.ID] = true
		}
	}
}

// AlwaysShows reports whether an integration sees the field at the end of a path on every record
// of a shape. Without `sees` that is true of none, since it depends on what it has sent.
func AlwaysShows(integration *config.Integration, shape *config.Shape, path []*config.Field) bool {
	through := lensOn(shape, integration)
	for _, field := range path {
		if !through.sees.Has(field) {
			return false
		}
		if field.Target != nil {
			through = through.into(field)
		}
	}
	return true
}
