package hub

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/share"
	"github.com/skephub/skep/internal/store"
)

// Options say how to open a hub. Only Database is required.
type Options struct {
	Database   string        // an SQLite file, or a postgres:// address
	AdminToken string        // if set, a valid admin token
	Retention  time.Duration // 0 for DefaultRetention
	Logger     *slog.Logger
	// Courier posts to webhooks. Without one, all deliveries wait to be claimed.
	Courier Courier
	// Now is the clock. With a clock of its own, the hub runs no background work: the caller runs it with CatchUp.
	Now func() time.Time
}

// Hub is a running hub. It is safe for concurrent use.
type Hub struct {
	store     *store.Store
	hiveIDs   model.HiveIDs
	options   Options
	logger    *slog.Logger
	published atomic.Pointer[config.Config] // On PostgreSQL another process may have outdated it.
	keyCache  keyCache
	traffic   traffic

	questions chan struct{} // has an entry for each one that is running

	metrics  *metrics
	draining context.Context // ended by Drain
	drain    context.CancelFunc

	backlog  *share.Pool[config.IntegrationID] // of objects
	intake   *intake
	retries  *worker
	indexer  *indexer
	jobs     *jobRunner
	scrubber *scrubber
	scorer   *scorer
	workers  []*worker
	stop     context.CancelFunc
	running  sync.WaitGroup

	deliveries deliveries
}

// Open opens the database and starts the background work.
func Open(ctx context.Context, options Options) (*Hub, error) {
	db, err := store.Open(ctx, options.Database)
	if err != nil {
		return nil, err
	}
	h := &Hub{store: db, options: options, logger: cmp.Or(options.Logger, slog.Default()), intake: newIntake()}
	h.draining, h.drain = context.WithCancel(context.WithoutCancel(ctx))
	h.backlog, h.metrics = share.NewPool[config.IntegrationID](mostObjectsWaiting), newMetrics(h)
	db.Observer = h.metrics
	h.keyCache.forget()
	err = h.write(ctx, func(w *work) (err error) {
		w.skipLostNumbers()
		h.hiveIDs, err = w.HiveIDs()
		return err
	})
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	h.retries = h.addWorker("retries", h.retryDue)
	h.startDeliveries()
	h.addWorker("retention", (&retention{hub: h}).round)
	h.jobs, h.scrubber = newJobRunner(h), newScrubber(h)
	h.indexer, h.questions = newIndexer(h), make(chan struct{}, mostQuestions)
	h.addWorker("search index", h.indexer.followInLulls)
	h.scorer = newScorer(h)

	ctx, h.stop = context.WithCancel(context.WithoutCancel(ctx))
	h.running.Go(func() { h.writeIntake(context.WithoutCancel(ctx)) })
	if options.Now == nil {
		for _, w := range h.workers {
			h.running.Go(func() { h.keepWorking(ctx, w) })
		}
	}
	return h, nil
}

// Close answers the messages that have come in, and then closes the database.
func (h *Hub) Close() error {
	h.Drain()
	h.intake.close()
	h.stop()
	h.running.Wait()
	h.scorer.duty.Release()
	return h.store.Close()
}

// HiveIDs turns this hub's record numbers into hiveIds and back.
func (h *Hub) HiveIDs() model.HiveIDs { return h.hiveIDs }

func (h *Hub) now() model.Instant {
	if h.options.Now != nil {
		return model.InstantOf(h.options.Now())
	}
	return model.InstantOf(time.Now())
}
