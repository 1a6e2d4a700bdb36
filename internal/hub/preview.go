package hub

import (
	"context"
	"errors"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// Preview is what publishing a document would do.
type Preview struct {
	Refusal        string // why it would be refused, or ""
	NeedsAllowDrop bool
	// Published and Draft are the configurations that the messages were judged under. Draft is nil if it cannot be published.
	Published, Draft *config.Config
	MessagesTried    int
	Messages         []MessagePreview // those that would fare differently
	ValueForecast
}

// MessagePreview is a message as it stands in the log, and as each configuration would judge it now.
type MessagePreview struct{ Logged, Published, Draft *model.Message }

const mostBytesPreviewed = 8 << 20

// preview tries the latest messages under a document, and stores nothing.
func (h *Hub) preview(ctx context.Context, document *config.Document, messageCount int) (*Preview, error) {
	var preview Preview
	// Only a real publication builds the keys that the messages are then matched by.
	_, err := halveToFit(messageCount, func(count int) (int, error) {
		preview = Preview{}
		err := h.writeAndRollBack(ctx, func(w *work) error { return w.previewMessages(&preview, document, count) })
		return preview.MessagesTried, err
	})
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == fault.Invalid {
		return &Preview{Refusal: refusal.Message}, nil
	}
	if err != nil {
		return nil, err
	}
	preview.ValueForecast, err = readResult(ctx, h, func(s *snapshot) (ValueForecast, error) { return s.previewValues(preview.Published, preview.Draft) })
	return &preview, err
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
	err := w.InOnePortion(len(cases), func() error { return trial.decideAll(cases) })
	return repliesTo(cases), err
}

func fareAlike(a, b *model.Message) bool {
	return a.Status == b.Status &&
		slices.EqualFunc(a.Problems, b.Problems, func(a, b model.Problem) bool { return a.Code == b.Code && a.Path == b.Path }) &&
		slices.EqualFunc(a.Objects, b.Objects, func(a, b model.ObjectResult) bool {
			return a.Outcome == b.Outcome && slices.Equal(a.Fields, b.Fields)
		})
}
