package hub

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// redecide starts the job of judging stored claims again wherever a field's authority or type has changed.
// It returns 0 if none has.
func (w *work) redecide(previous *config.Config, actor string) (model.JobID, error) {
	var state model.JobState
	for _, shape := range w.config.Shapes {
		fields := fieldsToRedecide(previous, shape)
		if len(fields) == 0 {
			continue
		}
		count, err := w.Count(store.Selection{Shape: shape, Where: filter.All{}, IncludeDeleted: true})
		if err != nil {
			return 0, err
		}
		state.Shapes, state.Total = append(state.Shapes, model.ShapeFields{Shape: shape.ID, Fields: fields}), state.Total+int64(count)
	}
	if len(state.Shapes) == 0 {
		return 0, nil
	}
	job := w.newJob(model.RedecideJob, actor, state)
	return job.ID, w.start(job)
}

// fieldsToRedecide returns the fields of a shape that were judged otherwise before, or could hold other claims.
func fieldsToRedecide(previous *config.Config, shape *config.Shape) []config.FieldID {
	var fields []config.FieldID
	for _, field := range shape.Fields {
		if old := previous.FieldByID(field.ID); hasNewType(previous, field) || old != nil && !old.Authority.Equal(field.Authority) {
			fields = append(fields, field.ID)
		}
	}
	return fields
}

// redecideSome judges the next page of records, under the configuration of the moment.
func (w *work) redecideSome(job *model.Job) (isDone bool, err error) {
	for room := pageSize; room > 0 && len(job.Shapes) > 0; {
		next := job.Shapes[0]
		var ids []model.RecordID
		if w.config.ShapeByID(next.Shape) != nil {
			if ids, err = w.AllRecordIDs(next.Shape, model.RecordID(job.Cursor), room); err != nil {
				return false, err
			}
		}
		w.world.LoadRecords(ids)
		for _, id := range ids {
			if len(w.world.Redecide(id, next.Fields, job.Actor)) > 0 {
				job.Effect.RecordsChanged++
			}
			job.Cursor, job.Done = int64(id), job.Done+1
		}
		if room -= len(ids); len(ids) == 0 {
			job.Shapes, job.Cursor = job.Shapes[1:], 0
		}
		if err := w.flush(); err != nil {
			return false, err
		}
	}
	return len(job.Shapes) == 0, nil
}
