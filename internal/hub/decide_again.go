package hub

import (
	"slices"

	"github.com/skephub/skep/internal/model"
)

// decideAgain decides messages from the log at their original places in time, and returns their answers.
func (w *work) decideAgain(messages []*model.Message) ([]*model.Message, error) {
	cases := make([]*messageCase, len(messages))
	for i, message := range messages {
		cases[i] = &messageCase{message: message}
	}
	return w.decideCasesAgain(cases)
}

func (w *work) decideCasesAgain(cases []*messageCase) ([]*model.Message, error) {
	before := make([]model.Status, len(cases))
	var awaiting []model.MessageID
	for i, c := range cases {
		before[i] = c.message.Status
		if c.message.WaitsAs(model.AwaitingAcknowledgement) {
			awaiting = append(awaiting, c.message.ID)
		}
	}
	// Those that go on waiting leave their marks anew.
	if err := w.DropGaps(awaiting); err != nil {
		return nil, err
	}
	if err := w.court().decideAll(cases); err != nil {
		return nil, err
	}
	messages := make([]*model.Message, len(cases))
	var passed []model.Token
	for i, c := range cases {
		messages[i] = c.message
		if c.original != nil {
			discard(c.message) // Its sender has sent it again since.
		}
		if !c.message.WaitsAs(model.AwaitingAcknowledgement) && slices.Contains(awaiting, c.message.ID) {
			passed = append(passed, c.message.ID.Token())
		}
	}
	w.watchWaiting(messages)
	w.desk.Notify(messages, before)
	if err := w.UpdateMessages(messages); err != nil {
		return nil, err
	}
	return repliesTo(cases), w.wake(passed)
}
