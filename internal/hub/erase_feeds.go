package hub

import "github.com/skephub/skep/internal/model"

// eraseFromFeeds removes the text of records from all trails and payloads, and has the notices of messages written anew.
func (w *work) eraseFromFeeds(records []model.RecordID, messages []model.MessageID) error {
	isTainted := map[model.RecordID]bool{}
	var keys []model.FeedKey
	for _, subscriber := range allSenders(w.config)[1:] {
		for _, id := range records {
			isTainted[id], keys = true, append(keys, model.FeedKey{Subscriber: subscriber, Record: id})
		}
		for _, id := range messages {
			keys = append(keys, model.FeedKey{Subscriber: subscriber, Message: id})
		}
	}
	// A feed may quote a record that it has stopped referring to, so no link leads to it.
	for after := (model.FeedKey{}); len(keys) > 0; {
		w.desk.Forget(keys, isTainted)
		err := w.flush()
		if err == nil {
			keys, err = w.QuotingFeeds(after, pageSize)
		}
		if err != nil {
			return err
		}
		if len(keys) > 0 {
			after = keys[len(keys)-1]
		}
	}
	return nil
}
