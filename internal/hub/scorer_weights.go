package hub

import (
	"math"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/duplicates"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// weights is what a scoring has learnt. It names fields by their IDs, so it outlasts a rename.
type weights struct {
	Sources []model.ScoredField `json:"sources"` // one for each of the model's fields
	Model   *duplicates.Model   `json:"model"`
}

// blankWeights has the fields of a shape and of its parts, and nothing learnt about them.
func blankWeights(shape *config.Shape) *weights {
	w := &weights{Model: &duplicates.Model{}}
	add := func(source model.ScoredField, field *config.Field, isList bool) {
		isExact := field.Type == value.Decimal || field.Type == value.Boolean || field.Type == value.Timestamp || field.Type == value.Ref
		w.Sources = append(w.Sources, source)
		w.Model.Fields = append(w.Model.Fields, duplicates.Field{IsExact: isExact && !isList && !field.IsList})
	}
	for _, field := range shape.Fields {
		if !field.IsOwned {
			add(model.ScoredField{Field: field.ID}, field, false)
			continue
		}
		for _, inner := range field.Target.Fields {
			if !inner.IsOwned {
				add(model.ScoredField{Owner: field.ID, Field: inner.ID}, inner, field.IsList)
			}
		}
	}
	return w
}

// read returns those of the records that are live, in the form in which they are compared.
func (w *weights) read(s *snapshot, ids []model.RecordID) (records []*duplicates.Record, err error) {
	texts := make([]string, len(w.Sources))
	var world *decide.World
	load := func(some []model.RecordID) error {
		world = s.trialWorld()
		world.LoadRecords(some)
		world.LoadParts(some)
		return world.Err()
	}
	convert := func(some []model.RecordID) error {
		for _, id := range some {
			record := world.Record(id)
			if record == nil || record.IsDeleted || record.IsPlaceholder {
				continue
			}
			for at, source := range w.Sources {
				texts[at] = textOf(world, record, source)
			}
			records = append(records, duplicates.NewRecord(int64(id), w.Model.Fields, texts))
		}
		return world.Err()
	}
	err = eachPortion(s.Reader, ids, func(portion []model.RecordID) error { return eachLoaded(s.Reader, portion, load, convert) })
	return records, err
}

// loader is read for candidates. It reads each only once, as many records have the same ones.
func (w *weights) loader(s *snapshot) duplicates.Loader {
	known := map[int64]*duplicates.Record{}
	return func(ids []int64) ([]*duplicates.Record, error) {
		var missing []model.RecordID
		for _, id := range ids {
			if _, isKnown := known[id]; !isKnown {
				known[id], missing = nil, append(missing, model.RecordID(id))
			}
		}
		records, err := w.read(s, missing)
		for _, record := range records {
			known[record.ID] = record
		}
		return slices.DeleteFunc(lookUpEach(known, ids), func(record *duplicates.Record) bool { return record == nil }), err
	}
}

// textOf is the record's values in the field, one after another.
func textOf(world *decide.World, record *model.Record, f model.ScoredField) string {
	if !f.IsIn(world.Config) {
		return ""
	}
	holders := []model.RecordID{record.ID}
	if f.Owner != 0 {
		holders = record.Targets(f.Owner)
	}
	var texts []string
	for _, id := range holders {
		if holder := world.Record(id); holder != nil {
			for _, item := range holder.Value(f.Field).Items() {
				texts = append(texts, item.KeyText(false))
			}
		}
	}
	return strings.Join(texts, " ")
}

func (w *weights) suggestions(pairs []duplicates.Pair) []model.Suggestion {
	suggestions := make([]model.Suggestion, len(pairs))
	for at, pair := range pairs {
		evidence := make([]model.Evidence, len(w.Sources))
		for field, source := range w.Sources {
			evidence[field] = model.Evidence{ScoredField: source, Bits: math.Round(pair.Evidence[field]*1000) / 1000}
		}
		suggestions[at] = model.Suggestion{
			Pair: model.PairOf(model.RecordID(pair.Low), model.RecordID(pair.High)), Odds: pair.Odds, Evidence: evidence,
		}
	}
	return suggestions
}
