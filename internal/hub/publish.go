package hub

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
)

// PublishOptions are an admin's choices for one publication.
type PublishOptions struct {
	Redecide  bool // judge stored claims again wherever a field's authority or type changed
	AllowDrop bool // drop shapes and integrations that are in use
}

// publish makes a document the next version, unless stored data contradicts it.
func (w *work) publish(document *config.Document, options PublishOptions, actor string) (*config.Config, error) {
	previous := w.config
	next, err := config.Compile(document, previous.Catalog)
	if err != nil {
		return nil, err
	}
	if err := filter.CheckSubscriptions(next); err != nil {
		return nil, err
	}
	next.Version = previous.Version + 1
	if !options.AllowDrop {
		if err := w.refuseDrops(next); err != nil {
			return nil, err
		}
	}
	now := w.world.Tick()
	next.NoteWhatEnds(previous, int64(now))
	if options.Redecide {
		for _, shape := range next.Shapes {
			next.ForgetAuthorities(fieldsToRedecide(previous, shape))
		}
	}
	if err := w.AddConfig(next, now, actor); err != nil {
		return nil, err
	}
	w.config = next
	if err := w.flush(); err != nil {
		return nil, err
	}
	if err := w.DropFieldIndexes(previous, next); err != nil {
		return nil, err
	}
	if err := w.adoptRecords(previous, actor); err != nil {
		return nil, err
	}
	if err := w.adoptIndexes(previous); err != nil {
		return nil, err
	}
	if err := w.revokeKeysOfDropped(previous, actor); err != nil {
		return nil, err
	}
	entry := model.AuditEntry{Action: model.AuditPublish, Summary: fmt.Sprintf("Published version %d of the configuration.", next.Version)}
	if options.Redecide {
		if entry.Job, err = w.redecide(previous, actor); err != nil {
			return nil, err
		}
	}
	if err := w.audit(actor, entry); err != nil {
		return nil, err
	}
	if err := w.desk.Resubscribe(previous); err != nil {
		return nil, err
	}
	w.afterCommit = append(w.afterCommit, func() { w.hub.remember(next) })
	w.thenWake(w.hub.deliveries.dispatcher)
	w.thenWake(w.hub.retries)
	return next, w.WakeAll()
}

// refuseDrops refuses to drop a shape that has records, or an integration that is in use.
func (w *work) refuseDrops(next *config.Config) error {
	var inUse []string
	for _, shape := range w.config.Shapes {
		if next.ShapeByID(shape.ID) != nil {
			continue
		}
		if ids, err := w.RecordIDs(shape.ID, false, 0, 1); err != nil {
			return err
		} else if len(ids) > 0 {
			inUse = append(inUse, fmt.Sprintf("the shape %s, which has records", fault.Quote(shape.Name)))
		}
	}
	for _, integration := range w.config.Integrations {
		if next.IntegrationByID(integration.ID) != nil {
			continue
		}
		if isInUse, err := w.IsIntegrationInUse(integration.ID); err != nil {
			return err
		} else if isInUse {
			inUse = append(inUse, fmt.Sprintf("the integration %s, which has identities or waiting messages", fault.Quote(integration.Key)))
		}
	}
	if len(inUse) == 0 {
		return nil
	}
	return dropError{fault.New(fault.Invalid,
		"This would drop %s. To keep what was set up in the app, add it to this document. To rename, write `was:` with the old name. To drop, set allowDrop (--allow-drop). "+
			"Dropping revokes an integration's API keys and webhook secret, but erases nothing: if the name is added again, its earlier IDs and claims count again, "+
			"so a different system or kind of record needs a different name.", strings.Join(inUse, ", and "))}
}

// dropError is a refusal that AllowDrop lifts.
type dropError struct{ error }

func (e dropError) Unwrap() error { return e.error }
