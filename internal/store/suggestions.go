package store

import (
	"database/sql"

	entsql "entgo.io/ent/dialect/sql"
	"github.com/go-json-experiment/json"

	"github.com/skephub/skep/ent/distinction"
	"github.com/skephub/skep/ent/suggestion"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

var (
	// pairColumns are those of suggestions and of distinctions.
	pairColumns       = []string{suggestion.FieldLowID, suggestion.FieldHighID}
	suggestionColumns = []string{suggestion.FieldID, suggestion.FieldLowID, suggestion.FieldHighID, suggestion.FieldOdds, suggestion.FieldEvidence}

	suggestionRows = &bulk{
		table: suggestion.Table, columns: append([]string{suggestion.FieldShapeID}, suggestionColumns...),
		conflict: pairColumns, update: []string{suggestion.FieldOdds, suggestion.FieldEvidence},
	}
	distinctionRows = &bulk{
		table: distinction.Table, columns: append([]string{distinction.FieldID}, pairColumns...),
		conflict: pairColumns, update: pairColumns[:1],
	}
)

func scanSuggestion(row *sql.Rows) (s model.Suggestion, err error) {
	var evidence []byte
	if err := row.Scan(&s.ID, &s.Low, &s.High, &s.Odds, &evidence); err != nil {
		return s, err
	}
	err = json.Unmarshal(evidence, &s.Evidence)
	return s, err
}

func scanPair(row *sql.Rows) (pair model.Pair, err error) {
	err = row.Scan(&pair.Low, &pair.High)
	return pair, err
}

func (r *Reader) selectSuggestions(shape config.ShapeID, leastOdds float64, columns ...string) *entsql.Selector {
	return r.sql().Select(columns...).From(entsql.Table(suggestion.Table)).
		Where(entsql.And(entsql.EQ(suggestion.FieldShapeID, shape), entsql.GTE(suggestion.FieldOdds, leastOdds)))
}

// Suggestions returns a page of a shape's suggestions, likeliest first. Of after, which may be nil, only the Odds and ID count.
func (r *Reader) Suggestions(shape config.ShapeID, leastOdds float64, after *model.Suggestion, limit int) ([]model.Suggestion, error) {
	query := r.selectSuggestions(shape, leastOdds, suggestionColumns...).
		OrderBy(entsql.Desc(suggestion.FieldOdds), entsql.Desc(suggestion.FieldID)).Limit(limit)
	if after != nil {
		query.Where(entsql.CompositeLT([]string{suggestion.FieldOdds, suggestion.FieldID}, after.Odds, after.ID))
	}
	return collect(r, query, scanSuggestion)
}

// CountSuggestions counts what Suggestions lists.
func (r *Reader) CountSuggestions(shape config.ShapeID, leastOdds float64) (int, error) {
	return first(r, r.selectSuggestions(shape, leastOdds, entsql.Count("*")), scanOne[int])
}

// Suggest stores suggestions, but for those that have a deleted record or are kept apart.
func (tx *Tx) Suggest(shape config.ShapeID, suggestions []model.Suggestion) error {
	var ids []model.RecordID
	for _, s := range suggestions {
		ids = append(ids, s.Low, s.High)
	}
	heads, err := tx.Heads(ids)
	if err != nil {
		return err
	}
	isApart, err := tx.distinctionsOf(ids)
	if err != nil {
		return err
	}
	var values []any
	for _, s := range suggestions {
		if heads[s.Low].IsDeleted || heads[s.High].IsDeleted || isApart[s.Pair] {
			continue
		}
		evidence, err := json.Marshal(s.Evidence)
		if err != nil {
			return err
		}
		values = append(values, int64(shape), tx.nextRowID(), int64(s.Low), int64(s.High), s.Odds, evidence)
	}
	return suggestionRows.write(tx, values)
}

// DropSuggestionsOf removes the suggestions that have any of these records.
func (tx *Tx) DropSuggestionsOf(ids []model.RecordID) error {
	for _, column := range pairColumns {
		if err := tx.deleteIn(suggestion.Table, column, numbers(ids)); err != nil {
			return err
		}
	}
	return nil
}

// DropShapeSuggestions removes up to limit of a shape's suggestions, and returns how many.
func (tx *Tx) DropShapeSuggestions(shape config.ShapeID, limit int) (int, error) {
	some := tx.sql().Select(suggestion.FieldID).From(entsql.Table(suggestion.Table)).Where(entsql.EQ(suggestion.FieldShapeID, shape)).Limit(limit)
	return tx.ent.Suggestion.Delete().Where(func(s *entsql.Selector) { s.Where(entsql.In(suggestion.FieldID, some)) }).Exec(tx.ctx)
}

// NeverSuggest notes that two records are two things. It also holds for the records that absorb them later.
func (tx *Tx) NeverSuggest(a, b model.RecordID) error {
	if a == b {
		return nil
	}
	pair := model.PairOf(a, b)
	if err := tx.deleteWhere(suggestion.Table, pairColumns, pair.Low, pair.High); err != nil {
		return err
	}
	return distinctionRows.write(tx, []any{tx.nextRowID(), int64(pair.Low), int64(pair.High)})
}

// distinctionsOf returns the pairs with any of these records that are never suggested.
func (r *Reader) distinctionsOf(ids []model.RecordID) (map[model.Pair]bool, error) {
	pairs := map[model.Pair]bool{}
	for _, column := range pairColumns {
		err := r.eachIn(distinction.Table, pairColumns, column, numbers(ids), func(row *sql.Rows) error {
			pair, err := scanPair(row)
			pairs[pair] = true
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return pairs, nil
}

// saveSuggestions takes deleted and absorbed records out of the suggestions, and hands
// the distinctions of an absorbed one on to the record that was kept.
func (tx *Tx) saveSuggestions(changes *model.Changes) error {
	var gone, absorbed []model.RecordID
	keptFor := map[model.RecordID]model.RecordID{}
	for _, r := range changes.Records {
		if r.IsDeleted && r.Owner == 0 {
			gone = append(gone, r.ID)
		}
		if r.MergedInto != 0 {
			absorbed, keptFor[r.ID] = append(absorbed, r.ID), r.MergedInto
		}
	}
	pairs, err := tx.distinctionsOf(absorbed)
	if err != nil {
		return err
	}
	survivor := func(id model.RecordID) model.RecordID {
		for keptFor[id] != 0 {
			id = keptFor[id]
		}
		return id
	}
	for pair := range pairs {
		if err := tx.NeverSuggest(survivor(pair.Low), survivor(pair.High)); err != nil {
			return err
		}
	}
	return tx.DropSuggestionsOf(gone)
}
