package store

import (
	"encoding/json"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/job"
	"github.com/skephub/skep/ent/review"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// NewJobID returns the number of a job that starts now.
func (tx *Tx) NewJobID() model.JobID { return model.JobID(tx.nextRowID()) }

// SaveJob stores a job, new or not.
func (tx *Tx) SaveJob(j *model.Job) error {
	state, err := json.Marshal(j.JobState)
	if err != nil {
		return err
	}
	return tx.ent.Job.Create().SetID(int64(j.ID)).SetKind(string(j.Kind)).SetActor(j.Actor).SetStartedAt(int64(j.StartedAt)).
		SetFinishedAt(int64(j.FinishedAt)).SetState(state).OnConflictColumns(job.FieldID).UpdateFinishedAt().UpdateState().Exec(tx.ctx)
}

// JobQuery selects jobs. A zero field sets no condition.
type JobQuery struct {
	IDs           []model.JobID
	Kinds         []model.JobKind
	IsRunning     bool
	IsOldestFirst bool
}

// Jobs returns the first jobs that fit a query.
func (r *Reader) Jobs(q JobQuery, limit int) ([]*model.Job, error) {
	order := ent.Desc
	if q.IsOldestFirst {
		order = ent.Asc
	}
	query := r.ent.Job.Query().Order(order(job.FieldID)).Limit(limit)
	if q.IDs != nil {
		query.Where(job.IDIn(xslices.Map(q.IDs, func(id model.JobID) int64 { return int64(id) })...))
	}
	if q.Kinds != nil {
		query.Where(job.KindIn(xslices.Map(q.Kinds, func(kind model.JobKind) string { return string(kind) })...))
	}
	if q.IsRunning {
		query.Where(job.FinishedAt(0))
	}
	rows, err := query.All(r.ctx)
	jobs := make([]*model.Job, len(rows))
	for i, row := range rows {
		jobs[i] = &model.Job{
			ID: model.JobID(row.ID), Kind: model.JobKind(row.Kind), Actor: row.Actor,
			StartedAt: model.Instant(row.StartedAt), FinishedAt: model.Instant(row.FinishedAt),
		}
		if err := json.Unmarshal(row.State, &jobs[i].JobState); err != nil {
			return nil, rowError{"job", row.ID, err}
		}
	}
	return jobs, err
}

var reviewRows = &bulk{
	table: review.Table, columns: []string{review.FieldID, review.FieldJobID, review.FieldRecordID},
	conflict: []string{review.FieldJobID, review.FieldRecordID}, update: []string{review.FieldRecordID},
}

// AddReviews lists records for review after an undo.
func (tx *Tx) AddReviews(undo model.JobID, records []model.RecordID) error {
	var values []any
	for _, id := range records {
		values = append(values, tx.nextRowID(), int64(undo), int64(id))
	}
	return reviewRows.write(tx, values)
}

// Reviews returns a page of the records that an undo has listed, rising.
func (r *Reader) Reviews(undo model.JobID, after model.RecordID, limit int) ([]model.RecordID, error) {
	return collect(r, r.sql().Select(review.FieldRecordID).From(entsql.Table(review.Table)).
		Where(entsql.And(entsql.EQ(review.FieldJobID, undo), entsql.GT(review.FieldRecordID, after))).
		OrderBy(review.FieldRecordID).Limit(limit), scanOne[model.RecordID])
}
