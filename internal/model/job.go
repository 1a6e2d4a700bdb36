package model

import "github.com/skephub/skep/internal/config"

// JobID is a job's number. Numbers rise in the order in which jobs start.
type JobID int64

// JobKind is what a job does.
type JobKind string

// The kinds of job.
const (
	UndoJob     JobKind = "UNDO"
	RedecideJob JobKind = "REDECIDE"
	// ScrubJob clears the database's files of what an erasure deleted.
	ScrubJob JobKind = "SCRUB"
)

// Job is long work that is done in steps, each in a transaction of its own.
type Job struct {
	ID         JobID
	Kind       JobKind
	Actor      string
	StartedAt  Instant
	FinishedAt Instant // 0 while it runs
	JobState
}

// Progress is how far the job has come, from 0 to 1. Total was counted at the start, so Done may pass it.
func (j *Job) Progress() float64 {
	if j.FinishedAt != 0 {
		return 1
	}
	return min(float64(j.Done)/float64(max(j.Total, 1)), 0.99)
}

// JobState is what a job is to do, and how far it has come. It is stored as JSON.
type JobState struct {
	Done, Total int64
	Effect      Effect

	Withdrawal Withdrawal    `json:",omitzero"` // for an undo
	Shapes     []ShapeFields `json:",omitzero"` // what a redecide has yet to finish
	// Cursor is the last revision that an undo has read, or the last record of Shapes[0] that was judged again.
	Cursor int64
}

// ShapeFields is some fields of one shape.
type ShapeFields struct {
	Shape  config.ShapeID
	Fields []config.FieldID
}
