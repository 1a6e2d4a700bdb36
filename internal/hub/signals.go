package hub

import (
	"slices"
	"sync"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// signals tell any number of waiters in this process that a subscriber may have become due something.
type signals struct {
	mutex    sync.Mutex
	channels map[config.IntegrationID]chan struct{}
}

// next returns a channel that the subscriber's next signal closes.
func (s *signals) next(subscriber config.IntegrationID) <-chan struct{} {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.channels == nil {
		s.channels = map[config.IntegrationID]chan struct{}{}
	}
	if s.channels[subscriber] == nil {
		s.channels[subscriber] = make(chan struct{})
	}
	return s.channels[subscriber]
}

func (s *signals) send(subscriber config.IntegrationID) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if channel := s.channels[subscriber]; channel != nil {
		close(channel)
		delete(s.channels, subscriber)
	}
}

// announceDue wakes those who wait for these feeds' subscribers, once the transaction is durable.
func (w *work) announceDue(feeds []*model.Feed) {
	var subscribers []config.IntegrationID
	for _, feed := range feeds {
		if (feed.State == model.Due || feed.State == model.Failing) && !slices.Contains(subscribers, feed.Subscriber) {
			subscribers = append(subscribers, feed.Subscriber)
			w.thenSignal(feed.Subscriber)
		}
	}
}

func (w *work) thenSignal(subscriber config.IntegrationID) {
	w.afterCommit = append(w.afterCommit, func() { w.hub.deliveries.due.send(subscriber) })
}
