package hub

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/go-json-experiment/json"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/duplicates"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

const (
	// suggestionStep is how many suggestions one transaction writes or drops. A message can wait that long.
	suggestionStep = 256
	// A round scores up to changeStep changed records of a shape, and looks for them in up to revisionStep revisions.
	changeStep   = 64
	revisionStep = 20_000
	scoringRest  = 500 * time.Millisecond
)

// scorer is the background work that finds duplicates. It reads and compares outside any write transaction.
type scorer struct {
	hub     *Hub
	worker  *worker
	duty    *store.Duty
	indexes map[config.ShapeID]*shapeIndex
}

// shapeIndex finds a changed record's candidates without a look at the rest of the shape.
type shapeIndex struct {
	*duplicates.Index
	weights *weights
	// scoring is the state that it is up to date with. Another process may have gone further.
	scoring model.Scoring
	// changes is how many records were entered again. Each left its old terms behind.
	changes int
}

func newScorer(h *Hub) *scorer {
	s := &scorer{hub: h, duty: h.store.Duty("scoring"), indexes: map[config.ShapeID]*shapeIndex{}}
	s.worker = h.addWorker("duplicates", s.round)
	return s
}

var errOvertaken = errors.New("another process has taken over the scoring")

func (s *scorer) round(ctx context.Context) (rest time.Duration, err error) {
	var scorings []model.Scoring
	var cfg *config.Config
	var lastRevision int64
	err = s.hub.read(ctx, func(snap *snapshot) (err error) {
		cfg, lastRevision = snap.config, snap.state.LastRevisionID
		scorings, err = snap.Scorings()
		return err
	})
	if err != nil || len(scorings) == 0 {
		return untilWoken, err
	}
	if isMine, err := s.duty.Take(ctx); !isMine {
		clear(s.indexes)
		return untilWoken, err
	}
	rest = scoringRest
	for _, scoring := range scorings {
		hasMore := false
		switch shape := cfg.ShapeByID(scoring.Shape); {
		case shape == nil:
			delete(s.indexes, scoring.Shape)
		case scoring.IsPending():
			hasMore, err = true, s.scoreAll(ctx, shape, scoring, lastRevision)
		case scoring.Revision < lastRevision:
			hasMore, err = s.scoreChanges(ctx, scoring, lastRevision)
		}
		if err != nil {
			return 0, err
		}
		if hasMore {
			rest = 0
		}
	}
	return rest, nil
}

// scoreAll learns new weights and replaces the shape's suggestions. If it is cut short, it starts again.
// What changes while it runs comes after lastRevision, and is scored next.
func (s *scorer) scoreAll(ctx context.Context, shape *config.Shape, scoring model.Scoring, lastRevision int64) error {
	delete(s.indexes, shape.ID)
	learnt := blankWeights(shape)
	set := duplicates.NewSet(learnt.Model.Fields)
	if err := s.eachRecord(ctx, shape.ID, learnt, set.Add); err != nil {
		return err
	}
	learnt.Model = set.Learn()
	pairs, err := learnt.Model.Pairs(set.Index(), set.Records(), func(ids []int64) ([]*duplicates.Record, error) {
		return set.Load(ids), ctx.Err()
	})
	if err != nil {
		return err
	}
	index := &shapeIndex{Index: set.Index(), weights: learnt, scoring: scoring}
	if err := s.replaceSuggestions(ctx, index, pairs); err != nil {
		return err
	}
	index.scoring.ScoredAt, index.scoring.Revision = scoring.AskedAt, lastRevision
	if index.scoring.Weights, err = json.Marshal(learnt); err != nil {
		return err
	}
	s.indexes[shape.ID] = index
	return s.write(ctx, scoring, func(w *work) error { return w.SaveScoring(index.scoring) })
}

func (s *scorer) replaceSuggestions(ctx context.Context, index *shapeIndex, pairs []duplicates.Pair) error {
	shape := index.scoring.Shape
	for dropped := suggestionStep; dropped == suggestionStep; {
		err := s.write(ctx, index.scoring, func(w *work) (err error) {
			dropped, err = w.DropShapeSuggestions(shape, suggestionStep)
			return err
		})
		if err != nil {
			return err
		}
	}
	for some := range slices.Chunk(pairs, suggestionStep) {
		suggestions := index.weights.suggestions(some)
		if err := s.write(ctx, index.scoring, func(w *work) error { return w.Suggest(shape, suggestions) }); err != nil {
			return err
		}
	}
	return nil
}

// eachRecord visits a shape's live records.
func (s *scorer) eachRecord(ctx context.Context, shape config.ShapeID, w *weights, visit func(*duplicates.Record)) error {
	return eachLoadedPage(ctx, s.hub, shape, false, w.read, func(records []*duplicates.Record) error {
		for _, record := range records {
			visit(record)
		}
		return nil
	})
}

// write is a write transaction that is void unless the scoring still stands where it did.
func (s *scorer) write(ctx context.Context, from model.Scoring, do func(*work) error) error {
	return s.hub.write(ctx, func(w *work) error {
		stored, err := w.Scoring(from.Shape)
		if err != nil {
			return err
		}
		if !standTogether(stored, from) {
			return errOvertaken
		}
		return do(w)
	})
}

func standTogether(a, b model.Scoring) bool {
	return a.ScoredAt == b.ScoredAt && a.Revision == b.Revision
}
