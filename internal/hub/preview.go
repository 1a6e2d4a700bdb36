package hub

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/value"
)

// Preview is what publishing a document would do.
type Preview struct {
	Refusal        string // why it would be refused, or ""
	NeedsAllowDrop bool
	// Published and Draft are the configurations that the messages were judged under. Draft is nil if it cannot be published.
	Published, Draft *config.Config
	MessagesTried    int
	Messages         []MessagePreview // those that would fare differently
	ValueCount       int              // how many stored values redecide would change
	Values           []ValuePreview   // the first of them
	valueBytes       int
}

// MessagePreview is a message as it stands in the log, and as each configuration would judge it now.
type MessagePreview struct{ Logged, Published, Draft *model.Message }

// ValuePreview is a stored value that redecide would change.
type ValuePreview struct {
	Record        model.RecordID
	Shape         config.ShapeID
	Field         config.FieldID
	Before, After model.Claim
}

const (
	mostValuesPreviewed = 100
	mostBytesPreviewed  = 8 << 20
)

// preview tries the latest messages under a document, and stores nothing.
func (h *Hub) preview(ctx context.Context, document *config.Document, messageCount int) (*Preview, error) {
	var preview Preview
	// Only a real publication builds the keys that the messages are then matched by.
	_, err := halveToFit(messageCount, func(count int) (int, error) {
		preview = Preview{}
		err := h.rehearse(ctx, func(w *work) error { return w.previewMessages(&preview, document, count) })
		return preview.MessagesTried, err
	})
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == fault.Invalid {
		return &Preview{Refusal: refusal.Message}, nil
	}
	if err != nil {
		return nil, err
	}
	return &preview, h.read(ctx, func(s *snapshot) error { return s.previewValues(&preview) })
}

func (w *work) previewMessages(preview *Preview, document *config.Document, count int) (err error) {
	preview.Published = w.config
	logged, err := w.Log(store.LogQuery{}, store.LogPage{Count: count, Bytes: mostBytesPreviewed, HasPayloads: true})
	if err != nil {
		return err
	}
	slices.Reverse(logged)
	preview.MessagesTried = len(logged)
	published, err := w.tryOut(logged)
	if err != nil {
		return err
	}
	preview.Draft, err = w.publish(document, PublishOptions{}, "")
	if drop, ok := errors.AsType[dropError](err); ok {
		preview.Refusal, preview.NeedsAllowDrop = drop.Error(), true
		preview.Draft, err = w.publish(document, PublishOptions{AllowDrop: true}, "")
	}
	if err != nil {
		return err
	}
	draft, err := w.tryOut(logged)
	if err != nil {
		return err
	}
	for i := range logged {
		if !fareAlike(published[i], draft[i]) {
			preview.Messages = append(preview.Messages, MessagePreview{logged[i], published[i], draft[i]})
		}
	}
	return nil
}

// tryOut decides copies of logged messages in a World that is thrown away.
func (w *work) tryOut(logged []*model.Message) ([]*model.Message, error) {
	cases := make([]*messageCase, len(logged))
	for i, message := range logged {
		fresh := *message
		fresh.Retries = 0
		cases[i] = &messageCase{message: &fresh}
		// Read as from the log, it would follow renames, which its sender's next message will not.
		cases[i].read(w.config, w.hub.logger, parseNew)
	}
	trial := w.court()
	trial.world = decide.NewWorld(w.Reader, w.config, w.hub.hiveIDs, model.FirstTrialID, w.world.Clock, w.world.HasErasures)
	err := w.InOnePortion(len(cases), func() error { return trial.hear(cases) })
	return answers(cases), err
}

func fareAlike(a, b *model.Message) bool {
	return a.Status == b.Status &&
		slices.EqualFunc(a.Problems, b.Problems, func(a, b model.Problem) bool { return a.Code == b.Code && a.Path == b.Path }) &&
		slices.EqualFunc(a.Objects, b.Objects, func(a, b model.ObjectResult) bool {
			return a.Outcome == b.Outcome && slices.Equal(a.Fields, b.Fields)
		})
}

func (s *snapshot) previewValues(preview *Preview) error {
	for _, shape := range preview.Draft.Shapes {
		fields, retyped := fieldsToRedecide(preview.Published, shape), withNewType(preview.Published, shape)
		if len(fields) == 0 {
			continue
		}
		err := eachPage(s.Reader, shape.ID, func(ids []model.RecordID) error {
			world := s.trialWorld()
			world.Config = preview.Draft
			world.LoadRecords(ids)
			for _, id := range ids {
				// Publishing converts the values first, with or without redecide.
				if world.Err() == nil && (len(retyped) == 0 || world.Retype(id, retyped, preview.Published.Catalog, "") == nil) {
					preview.addValues(world, id, fields)
				}
			}
			return world.Err()
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *Preview) addValues(world *decide.World, id model.RecordID, fields []config.FieldID) {
	record := world.Record(id)
	before := record.Clone()
	for _, change := range world.Redecide(id, fields, "") {
		if p.ValueCount++; len(p.Values) < mostValuesPreviewed && p.valueBytes < mostBytesPreviewed {
			changed := ValuePreview{Record: id, Shape: record.Shape, Field: change.Field, After: p.keep(record.Cell(change.Field).Agreed)}
			if cell := before.Cell(change.Field); cell != nil {
				changed.Before = p.keep(cell.Agreed)
			}
			p.Values = append(p.Values, changed)
		}
	}
}

// keep copies a claim's value, which would otherwise hold its record's whole row in memory.
func (p *Preview) keep(claim model.Claim) model.Claim {
	claim.Value = value.FromStored(claim.Value.Type(), strings.Clone(claim.Value.Stored()))
	p.valueBytes += len(claim.Value.Stored())
	return claim
}
