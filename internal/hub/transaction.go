package hub

import (
	"cmp"
	"context"
	"errors"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// snapshot is the database at one moment, with the configuration that was published then.
type snapshot struct {
	*store.Reader
	hub    *Hub
	state  store.State
	config *config.Config
	moment *model.Instant // if set, Records gives them as they stood then
}

func (h *Hub) read(ctx context.Context, read func(*snapshot) error) error {
	return h.store.Read(ctx, func(r *store.Reader) error {
		state, err := r.ReadState()
		if err != nil {
			return err
		}
		cfg, err := h.configAt(r, state.ConfigVersion)
		if err != nil {
			return err
		}
		return read(&snapshot{Reader: r, hub: h, state: state, config: cfg})
	})
}

// trialWorld returns a World for looking at records and trying things out. Nothing in it is ever stored.
func (s *snapshot) trialWorld() *decide.World {
	return decide.NewWorld(s.Reader, s.config, s.hub.hiveIDs, model.FirstTrialID, max(s.state.Clock, s.hub.now()))
}

// currentConfig returns the published configuration, without a query where no other process can publish.
func (h *Hub) currentConfig(ctx context.Context) (*config.Config, error) {
	if !h.store.IsShared() {
		return h.published.Load(), nil
	}
	var cfg *config.Config
	err := h.read(ctx, func(s *snapshot) error {
		cfg = s.config
		return nil
	})
	return cfg, err
}

func (h *Hub) configAt(r *store.Reader, version int) (*config.Config, error) {
	if cfg := h.published.Load(); cfg != nil && cfg.Version == version {
		return cfg, nil
	}
	cfg, err := r.Config(version)
	if err == nil {
		h.remember(cfg)
	}
	return cfg, err
}

// remember keeps the newest configuration that this process has seen.
func (h *Hub) remember(cfg *config.Config) {
	for {
		known := h.published.Load()
		if known != nil && known.Version >= cfg.Version || h.published.CompareAndSwap(known, cfg) {
			return
		}
	}
}

// work is a write transaction. What is decided in its World is stored when it ends.
type work struct {
	*store.Tx
	hub      *Hub
	config   *config.Config
	world    *decide.World
	desk     *deliver.Desk // on the same World
	hasWoken bool          // its changes have made waiting messages due
	// afterCommit runs once all is durable.
	afterCommit []func()
}

// write runs do under the hub-wide write lock, and returns once its changes are durable.
func (h *Hub) write(ctx context.Context, do func(*work) error) (err error) {
	defer fault.Recover(&err)
	w := &work{hub: h}
	err = h.store.Write(ctx, func(tx *store.Tx) (err error) {
		w.Tx = tx
		if w.config, err = h.configAt(tx.Reader, tx.State.ConfigVersion); err != nil {
			return err
		}
		w.renewWorld()
		// A World that could not read goes on as if nothing had been found. That can end in a refusal or a panic, and neither is the cause.
		defer func() { err = firstError(w.world, err) }()
		defer fault.Recover(&err)
		if err := do(w); err != nil {
			return err
		}
		return w.flush()
	})
	if err == nil {
		for _, then := range w.afterCommit {
			then()
		}
	}
	return err
}

var errRehearsed = errors.New("the rehearsal is over")

// rehearse is write, but it stores nothing. It holds up ingest, so prefer a trialWorld.
func (h *Hub) rehearse(ctx context.Context, do func(*work) error) error {
	err := h.write(ctx, func(w *work) error {
		if err := do(w); err != nil {
			return err
		}
		return errRehearsed
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// flush saves the World's changes with the deliveries that they make due, and starts a new one, so that long work needs little memory.
func (w *work) flush() error {
	sweeps, err := w.save()
	if err != nil {
		return err
	}
	return w.sweep(sweeps)
}

// save returns the sweeps that the changes call for.
func (w *work) save() ([]model.Sweep, error) {
	if err := w.world.Err(); err != nil {
		return nil, err
	}
	changes := w.world.Changes()
	sweeps, err := w.desk.Close(changes)
	if err != nil {
		return nil, err
	}
	w.announceDue(changes.Feeds)
	w.State.LastRecordID, w.State.Clock = w.world.LastRecordID, w.world.Clock
	hasWoken, err := w.Save(changes)
	if hasWoken {
		w.hasWoken = true
		w.thenWake(w.hub.retries)
	}
	w.renewWorld()
	return sweeps, err
}

func (w *work) renewWorld() {
	w.world = decide.NewWorld(w.Reader, w.config, w.hub.hiveIDs, w.State.LastRecordID, max(w.State.Clock, w.hub.now()))
	w.desk = w.hub.deskOn(w.world, w.Reader)
}

func (w *work) thenWake(worker *worker) { w.afterCommit = append(w.afterCommit, worker.wake) }

// pageSize is how many records long work loads at once.
const pageSize = 500

// eachPage visits all of a shape's records, live and deleted, a page at a time.
func eachPage(r *store.Reader, shape config.ShapeID, visit func([]model.RecordID) error) error {
	for _, isDeleted := range []bool{false, true} {
		for after := model.RecordID(0); ; {
			ids, err := r.RecordIDs(shape, isDeleted, after, pageSize)
			if err != nil {
				return err
			}
			if len(ids) == 0 {
				break
			}
			after = ids[len(ids)-1]
			if err := visit(ids); err != nil {
				return err
			}
		}
	}
	return nil
}

// changeEachPage is eachPage with each page loaded before change, and saved after it.
func (w *work) changeEachPage(shape config.ShapeID, change func([]model.RecordID)) error {
	return eachPage(w.Reader, shape, func(ids []model.RecordID) error {
		if w.world.LoadRecords(ids); w.world.Err() == nil {
			change(ids)
		}
		return w.flush()
	})
}

// firstError prefers the World's own error, after which any other may only say that nothing was found.
func firstError(world *decide.World, err error) error {
	return cmp.Or(world.Err(), err)
}

// snapshot reads what the transaction has flushed.
func (w *work) snapshot() *snapshot {
	return &snapshot{Reader: w.Reader, hub: w.hub, state: w.State, config: w.config}
}
