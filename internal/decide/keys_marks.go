package decide

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// A repair asks by which key value something was once found. Marks answer that, also after the keys have changed.

func marksOf(digests []model.KeyDigest) []model.KeyMark {
	return xslices.Map(digests, model.KeyDigest.Mark)
}

// marksEver returns the marks that a reference may have kept of some values, under each key that the shape has had.
func (w *World) marksEver(shape *config.Shape, values saidValues) []model.KeyMark {
	return marksUnder(w.Config.KeysEver(shape), shape, values)
}

// marksOfItsDay returns the marks of a statement's own values, under the keys that it was matched by.
func (w *World) marksOfItsDay(shape *config.Shape, statement model.Statement) []model.KeyMark {
	return marksUnder(w.Config.KeysAt(shape, int64(statement.JudgedAt())), shape, ownValuesOf(statement))
}

// ownValuesOf leaves out an echo's values, which are those of the merged record.
func ownValuesOf(statement model.Statement) saidValues {
	said := saidValues{}
	for _, saying := range statement.Says {
		if saying.Tone != model.Echoed {
			said[saying.Field] = saying.Value
		}
	}
	return said
}

func marksUnder(keys []*config.Key, shape *config.Shape, values saidValues) []model.KeyMark {
	return marksOf(digestsOfJournalValues(keys, shape, values))
}

// digestsOfJournalValues returns the digests of a journal's values as they were said, and in their fields' present types.
func digestsOfJournalValues(keys []*config.Key, shape *config.Shape, values saidValues) []model.KeyDigest {
	isRetyped := false
	inPresentType := func(id config.FieldID) value.Value {
		field, said := shape.FieldByID(id), values[id]
		isRetyped = isRetyped || !said.IsNull() && said.Type() != field.Type
		converted, _ := said.As(field.Type, field.IsList, nil)
		return converted
	}
	digests := digestsUnder(keys, inPresentType)
	if isRetyped {
		digests = append(digests, digestsUnder(keys, values.of)...)
	}
	return digests
}
