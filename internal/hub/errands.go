package hub

import (
	"context"
	"sync"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// mostInErrands bounds a transaction, as mostObjectsInGroup does for messages.
const mostInErrands = 4000

// errand is one call's answers to deliveries, its claim of more, or both.
type errand struct {
	answers []deliver.Answer
	results []deliver.Result

	subscriber config.IntegrationID
	count      int
	lease      time.Duration
	handed     []deliver.Handed

	// then runs last in the transaction, if it is set.
	then func(*work) error
	done chan error
}

// errands lets the calls that arrive during one commit share the next. Whoever gets the turn runs them all.
type errands struct {
	mutex sync.Mutex
	queue []*errand
	turn  chan struct{}
}

// runErrand returns once the errand is durable. It does not give up on it, as it would be carried out all the same.
func (h *Hub) runErrand(ctx context.Context, e *errand) error {
	all := &h.deliveries.errands
	e.done = make(chan error, 1)
	all.mutex.Lock()
	all.queue = append(all.queue, e)
	all.mutex.Unlock()
	for {
		select {
		case err := <-e.done:
			return err
		case all.turn <- struct{}{}:
			if len(e.done) == 0 {
				h.runQueued(context.WithoutCancel(ctx))
			}
			<-all.turn
		}
	}
}

func (q *errands) take() (group []*errand) {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for size := 0; len(q.queue) > 0 && size < mostInErrands; {
		next := q.queue[0]
		group, size = append(group, next), size+len(next.answers)+next.count
		q.queue[0], q.queue = nil, q.queue[1:]
	}
	return group
}

func (h *Hub) runQueued(ctx context.Context) {
	group := sync.OnceValue(h.deliveries.errands.take) // only under the write lock, so that all who came meanwhile are in it
	err := h.commitErrands(ctx, group)
	for _, e := range group() {
		if err != nil && len(group()) > 1 && !isOutage(err) {
			e.done <- h.commitErrands(ctx, func() []*errand { return []*errand{e} }) // Only the one that is to blame fails.
		} else {
			e.done <- err
		}
	}
}

func (h *Hub) commitErrands(ctx context.Context, group func() []*errand) error {
	_, err := halveToFit(retriesInRound, func(mostWoken int) (int, error) {
		return mostWoken, h.write(ctx, func(w *work) error { return w.runErrands(group(), mostWoken) })
	})
	return err
}

// runErrands also retries up to mostWoken of the messages that the answers wake. The worker does the rest.
func (w *work) runErrands(group []*errand, mostWoken int) error {
	if err := w.settleDeliveries(group); err != nil {
		return err
	}
	if w.hasWoken { // The messages that awaited these acknowledgements go in before their sender's next ones can.
		woken, err := w.DueMessages(w.world.Clock, mostWoken, retryBytesInRound)
		if err == nil {
			err = w.retry(woken)
		}
		if err != nil {
			return err
		}
	}
	for _, e := range group {
		if err := w.lease(e); err != nil {
			return err
		}
		if e.then != nil {
			if err := e.then(w); err != nil {
				return err
			}
		}
	}
	return nil
}

func (w *work) settleDeliveries(group []*errand) error {
	var answers []deliver.Answer
	for _, e := range group {
		answers = append(answers, e.answers...)
	}
	results := make([]deliver.Result, 0, len(answers))
	keys := xslices.Map(answers, func(answer deliver.Answer) model.FeedKey { return answer.ID.FeedKey })
	err := w.changeFeeds(keys, func(some []model.FeedKey) {
		results = append(results, w.desk.Settle(answers[len(results):][:len(some)])...)
	})
	if err != nil {
		return err
	}
	for _, e := range group {
		e.results, results = results[:len(e.answers)], results[len(e.answers):]
	}
	return nil
}
