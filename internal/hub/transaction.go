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

var errRollBack = errors.New("roll back")

// writeAndRollBack holds up ingest, so prefer a trialWorld.
func (h *Hub) writeAndRollBack(ctx context.Context, do func(*work) error) error {
	err := h.write(ctx, func(w *work) error {
		if err := do(w); err != nil {
			return err
		}
		return errRollBack
	})
	if errors.Is(err, errRollBack) {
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

// decideAndFlush runs do, which works on count messages, and flushes. One portion must hold what they and their deliveries need.
// If it does not, the transaction cannot go on.
func (w *work) decideAndFlush(count int, do func() error) error {
	var sweeps []model.Sweep
	err := w.InOnePortion(count, func() (err error) {
		if err = do(); err == nil {
			sweeps, err = w.save()
		}
		return err
	})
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
	w.State.LastRecordID, w.State.Clock, w.State.HasErasures = w.world.LastRecordID, w.world.Clock, w.world.HasErasures
	hasWoken, err := w.Save(changes)
	w.noteWoken(hasWoken)
	if err == nil && w.desk.Forgotten != 0 {
		err = w.scrubAgain(w.desk.Forgotten)
	}
	w.renewWorld()
	return sweeps, err
}

func (w *work) renewWorld() {
	w.world = decide.NewWorld(w.Reader, w.config, w.hub.hiveIDs, w.State.LastRecordID, max(w.State.Clock, w.hub.now()), w.State.HasErasures)
	w.desk = w.hub.deskOn(w.world, w.Reader)
}

func (w *work) thenWake(worker *worker) { w.afterCommit = append(w.afterCommit, worker.wake) }

// firstError prefers the World's own error, after which any other may only say that nothing was found.
func firstError(world *decide.World, err error) error {
	return cmp.Or(world.Err(), err)
}

// snapshot reads what the transaction has flushed.
func (w *work) snapshot() *snapshot {
	return &snapshot{Reader: w.Reader, hub: w.hub, state: w.State, config: w.config}
}

// isOutage tells the database's troubles, which pass, from Skep's own, which come again with the same message.
func isOutage(err error) bool { return fault.CodeOf(err) == fault.Unavailable }
