package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

const (
	// restFactor times the length of a rebuild, or of a wait for reads, is the pause before the next,
	// so that a run of erasures holds up ingest for a tenth of the time at most.
	restFactor = 9
	// leastPatience is the first wait for reads to end. It doubles, or reads that overlap could keep the log for ever.
	leastPatience = 100 * time.Millisecond
)

// scrubber clears the database's files of what erasures have deleted. One pass serves all that came before it.
type scrubber struct {
	*worker
	hub *Hub
	// rebuiltFor are the jobs that only wait for the log to be emptied.
	rebuiltFor []*model.Job
	notBefore  model.Instant
	patience   time.Duration // of the last wait for reads; 0 if that succeeded
}

func newScrubber(h *Hub) *scrubber {
	s := &scrubber{hub: h}
	s.worker = h.addWorker("scrubbing", s.scrub)
	return s
}

// thenScrub returns 0 where the files are not the hub's to scrub.
func (w *work) thenScrub(actor string) (model.JobID, error) {
	if !w.hub.store.OwnsItsFiles() {
		return 0, nil
	}
	job := w.newJob(model.ScrubJob, actor, model.JobState{})
	w.thenWake(w.hub.scrubber.worker)
	return job.ID, w.SaveJob(job)
}

// scrubAgain is for what an erasure had to leave until now. It goes on in the name of the admin, with whom the record's history begins.
func (w *work) scrubAgain(erased model.RecordID) error {
	journal, err := w.Journal(erased)
	if len(journal) > 0 {
		_, err = w.thenScrub(journal[0].Cause.Actor)
	}
	return err
}

func (s *scrubber) scrub(ctx context.Context) (time.Duration, error) {
	if len(s.rebuiltFor) == 0 {
		return s.rebuild(ctx)
	}
	s.patience = min(max(2*s.patience, leastPatience), store.LongestWaitForReads)
	if isEmpty, err := s.hub.store.EmptyWAL(ctx, s.patience); !isEmpty {
		return restFactor * s.patience, err
	}
	s.patience = 0
	err := s.hub.write(ctx, func(w *work) error {
		for _, job := range s.rebuiltFor {
			if err := w.finish(job); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil {
		s.rebuiltFor = nil
	}
	return 0, err
}

func (s *scrubber) rebuild(ctx context.Context) (time.Duration, error) {
	h := s.hub
	if !h.store.OwnsItsFiles() {
		return untilWoken, nil
	}
	jobs, err := readResult(ctx, h, func(s *snapshot) ([]*model.Job, error) {
		return s.Jobs(store.JobQuery{Kinds: []model.JobKind{model.ScrubJob}, IsRunning: true}, model.MaxPage)
	})
	if len(jobs) == 0 {
		return untilWoken, err
	}
	began := h.now()
	if began < s.notBefore {
		return s.notBefore.Time().Sub(began.Time()), nil
	}
	if err = h.store.Rebuild(ctx); err == nil {
		s.rebuiltFor = jobs
	}
	s.notBefore = h.now() + restFactor*(h.now()-began) // also after a failure, such as a full disk
	return 0, err
}
