package store

import (
	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/scoring"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func scoringOf(row *ent.Scoring) model.Scoring {
	return model.Scoring{
		Shape: config.ShapeID(row.ID), AskedAt: model.Instant(row.AskedAt), ScoredAt: model.Instant(row.ScoredAt),
		Weights: row.Weights, Revision: row.RevisionID,
	}
}

// Scorings returns the scoring of each shape whose duplicates were ever asked for.
func (r *Reader) Scorings() ([]model.Scoring, error) {
	rows, err := r.ent.Scoring.Query().Order(scoring.ByID()).All(r.ctx)
	return xslices.Map(rows, scoringOf), err
}

// Scoring returns a shape's scoring, which is zero if none was asked for.
func (r *Reader) Scoring(shape config.ShapeID) (model.Scoring, error) {
	row, err := r.ent.Scoring.Get(r.ctx, int64(shape))
	if err != nil {
		return model.Scoring{}, ent.MaskNotFound(err)
	}
	return scoringOf(row), nil
}

// AskForScoring notes that all of a shape's records are to be scored.
func (tx *Tx) AskForScoring(shape config.ShapeID, at model.Instant) error {
	return tx.ent.Scoring.Create().SetID(int64(shape)).SetAskedAt(int64(at)).
		OnConflictColumns(scoring.FieldID).UpdateAskedAt().Exec(tx.ctx)
}

// SaveScoring stores how far a scoring has come. A request that was made meanwhile stands.
func (tx *Tx) SaveScoring(s model.Scoring) error {
	return tx.ent.Scoring.UpdateOneID(int64(s.Shape)).
		SetScoredAt(int64(s.ScoredAt)).SetWeights(s.Weights).SetRevisionID(s.Revision).Exec(tx.ctx)
}
