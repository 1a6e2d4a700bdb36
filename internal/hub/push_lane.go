package hub

import (
	"context"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/fault"
)

const (
	postTimeout = 30 * time.Second
	// postLease leaves time to store the reply.
	postLease = postTimeout + 15*time.Second
	// A lane starts with few requests in flight. Each success allows one more, and each failure half as many.
	leastInFlight, mostInFlight = 4, 64
	// mostBytesInFlight is the size of the payloads from which a lane waits for replies.
	mostBytesInFlight = 16 << 20
	// An endpoint that is gone or busy this many times in a row is only probed now and then, so that a long queue does not fail whole.
	turnedAwayToRest = 16
	longestProbeRest = 10 * time.Second
	gatherReplies    = 10 * time.Millisecond
	// shutdownGrace is how long requests in flight may take once the hub closes.
	shutdownGrace = 3 * time.Second
)

// lane posts one integration's deliveries. Each commit stores the replies so far, and leases the next deliveries.
type lane struct {
	hub        *Hub
	subscriber config.IntegrationID

	window, inFlight int
	bytesInFlight    int
	replies          chan reply
	answers          []deliver.Answer // not stored yet
	turnedAway       int              // in a row
	restUntil        time.Time
}

type reply struct {
	id    deliver.ID
	bytes int // of the payload
	deliver.Reply
}

// run returns once the hub closes or the integration has no webhook.
func (l *lane) run(ctx context.Context) {
	posting, abort := context.WithCancel(context.WithoutCancel(ctx))
	defer abort()
	for ctx.Err() == nil && l.integration() != nil {
		signal := l.hub.deliveries.due.next(l.subscriber)
		rest, err := l.round(ctx, posting)
		if err != nil && ctx.Err() == nil {
			l.hub.logFailedWork("webhooks", err)
			rest, signal = restAfterError, nil
		}
		l.await(ctx, signal, rest)
	}
	if ctx.Err() != nil {
		defer time.AfterFunc(shutdownGrace, abort).Stop()
	}
	for l.inFlight > 0 {
		l.note(<-l.replies)
	}
	if len(l.answers) > 0 {
		_ = l.hub.runErrand(ctx, &errand{answers: l.answers}) // If it fails, the leases run out.
	}
}

// integration returns nil if there is no webhook any more.
func (l *lane) integration() *config.Integration {
	if integration := l.hub.Config().IntegrationByID(l.subscriber); integration != nil && integration.Webhook != "" {
		return integration
	}
	return nil
}

// round returns how long the lane can rest unless a reply or a signal comes.
func (l *lane) round(ctx, posting context.Context) (_ time.Duration, err error) {
	defer fault.Recover(&err)
	room, rest := max(0, l.window-l.inFlight), untilWoken
	if l.bytesInFlight >= mostBytesInFlight {
		room = 0
	}
	if resting := time.Until(l.restUntil); resting > 0 {
		room, rest = 0, resting
	}
	if len(l.answers) == 0 {
		if room == 0 {
			return rest, nil
		}
		if rest, err := l.hub.untilReady(ctx, l.subscriber); err != nil || rest > 0 {
			return rest, err
		}
	}
	var address deliver.Post
	e := &errand{answers: l.answers, subscriber: l.subscriber, count: room, lease: postLease}
	e.then = func(w *work) (err error) {
		if len(e.handed) > 0 {
			address, err = w.addressOf(l.subscriber)
		}
		return err
	}
	if err := l.hub.runErrand(ctx, e); err != nil {
		return 0, err
	}
	l.answers, l.inFlight = nil, l.inFlight+len(e.handed)
	for _, handed := range e.handed {
		l.bytesInFlight += len(handed.Payload)
		go func() {
			got, err := l.hub.postGuarded(posting, address, handed)
			if err != nil {
				l.hub.logFailedWork("webhooks", err)
				got.Failure = &deliver.Failure{Reason: "Skep failed on this delivery, and has logged why."}
			}
			l.replies <- reply{handed.ID, len(handed.Payload), got}
		}()
	}
	return 0, nil
}

func (h *Hub) postGuarded(ctx context.Context, address deliver.Post, handed deliver.Handed) (_ deliver.Reply, err error) {
	defer fault.Recover(&err)
	return h.post(ctx, address, handed.ID.Format(h.hiveIDs), handed), nil
}

func (h *Hub) post(ctx context.Context, post deliver.Post, id string, handed deliver.Handed) deliver.Reply {
	ctx, cancel := context.WithTimeout(ctx, postTimeout)
	defer cancel()
	post.ID, post.Body = id, deliver.PostBody(id, handed, h.hiveIDs)
	return h.options.Courier.Post(ctx, post)
}

// await rests, and takes in replies.
func (l *lane) await(ctx context.Context, signal <-chan struct{}, rest time.Duration) {
	if rest > 0 {
		select {
		case next := <-l.replies:
			l.note(next)
		case <-signal:
		case <-time.After(rest):
		case <-ctx.Done():
		}
	}
	if len(l.answers) == 0 {
		return
	}
	// Replies that come close together share a commit. It begins at half of them, so that it runs beside the other requests.
	for enough := time.After(gatherReplies); l.inFlight > len(l.answers); {
		select {
		case next := <-l.replies:
			l.note(next)
		case <-enough:
			return
		}
	}
}

func (l *lane) note(r reply) {
	l.inFlight, l.bytesInFlight = l.inFlight-1, l.bytesInFlight-r.bytes
	l.answers = append(l.answers, deliver.Answer{ID: r.id, GivenIDs: r.GivenIDs, Failure: r.Failure})
	if r.Failure == nil {
		l.window, l.turnedAway = min(l.window+1, mostInFlight), 0
		return
	}
	l.window = max(l.window/2, leastInFlight)
	if r.Failure.Kind != deliver.Unreached && r.Failure.Kind != deliver.Busy {
		l.turnedAway = 0
		return
	}
	if integration := l.integration(); integration != nil && time.Now().After(l.restUntil) {
		if l.turnedAway++; l.turnedAway >= turnedAwayToRest {
			rest := max(integration.Retry.Delay(l.turnedAway-turnedAwayToRest), r.Failure.RetryAfter)
			l.restUntil = time.Now().Add(min(rest, longestProbeRest))
		}
	}
}
