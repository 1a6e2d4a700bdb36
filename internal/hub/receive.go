package hub

import "github.com/skephub/skep/internal/model"

// receive decides new messages and logs them.
func (w *work) receive(cases []*messageCase) error {
	return w.decideAndFlush(len(cases), func() error {
		if err := w.court().decideNew(cases, &w.State.LastMessageID); err != nil {
			return err
		}
		messages := make([]*model.Message, 0, len(cases))
		for _, c := range cases {
			if c.original == nil {
				messages = append(messages, c.logEntry())
			}
		}
		w.watchWaiting(messages)
		w.desk.Notify(messages, nil)
		return w.AddMessages(messages)
	})
}
