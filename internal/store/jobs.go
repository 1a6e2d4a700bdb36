package store

import (
	"encoding/json"
	"fmt"
	"slices"

	entsql "entgo.io/ent/dialect/sql"

	"github.com/skephub/skep/ent"
	"github.com/skephub/skep/ent/job"
	"github.com/skephub/skep/ent/review"
	"github.com/skephub/skep/ent/revision"
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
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
		query.Where(job.IDIn(mapped(q.IDs, func(id model.JobID) int64 { return int64(id) })...))
	}
	if q.Kinds != nil {
		query.Where(job.KindIn(mapped(q.Kinds, func(kind model.JobKind) string { return string(kind) })...))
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
			return nil, fmt.Errorf("job %d: %w", row.ID, err)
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

// FirstRevisionSince is FirstMessageSince for revisions.
func (r *Reader) FirstRevisionSince(at model.Instant, last int64) (int64, error) {
	return r.firstSince(revision.Table, revision.FieldAt, at, last)
}

// RevisionsBy returns the first revisions after one and up to another that a sender caused, or an admin.
func (r *Reader) RevisionsBy(sender config.IntegrationID, after, through int64, limit int) ([]*model.Revision, error) {
	return collect(r, r.sql().Select(revisionColumns...).From(entsql.Table(revision.Table)).
		Where(entsql.And(entsql.GT(revision.FieldID, after), entsql.LTE(revision.FieldID, through), entsql.In(revision.FieldSenderID, sender, 0))).
		OrderBy(revision.FieldID).Limit(limit), scanRevision)
}

// AllRecordIDs is RecordIDs for live and deleted records alike, so that none is missed for changing between two pages.
func (r *Reader) AllRecordIDs(shape config.ShapeID, after model.RecordID, limit int) ([]model.RecordID, error) {
	live, err := r.RecordIDs(shape, false, after, limit)
	if err != nil {
		return nil, err
	}
	deleted, err := r.RecordIDs(shape, true, after, limit)
	ids := slices.Concat(live, deleted)
	slices.Sort(ids)
	return ids[:min(len(ids), limit)], err
}
