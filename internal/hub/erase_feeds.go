package hub

import "github.com/skephub/skep/internal/model"

// eraseFromFeeds removes the text of records from all trails and payloads, and has the notices of messages written anew.
func (w *work) eraseFromFeeds(records []model.RecordID, messages []model.MessageID) error {
	isTainted := map[model.RecordID]bool{}
	var keys []model.FeedKey
	for _, subscriber := range allIntegrations(w.config) {
		for _, id := range records {
			isTainted[id], keys = true, append(keys, model.FeedKey{Subscriber: subscriber, Record: id})
		}
		for _, id := range messages {
			keys = append(keys, model.FeedKey{Subscriber: subscriber, Message: id})
		}
	}
	forget := func(keys []model.FeedKey) { w.desk.Forget(keys, isTainted) }
	forget(keys)
	if err := w.flush(); err != nil {
		return err
	}
	// A feed may quote a record that it has stopped referring to, so no link leads to it.
	for after := (model.FeedKey{}); ; after = keys[len(keys)-1] {
		var err error
		if keys, err = w.QuotingFeeds(after, pageSize); err != nil || len(keys) == 0 {
			return err
		}
		if err := w.changeFeeds(keys, forget); err != nil {
			return err
		}
	}
}
