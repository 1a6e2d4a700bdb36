package hub

import (
	"context"
	"sync"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// These bound a transaction's memory, and how long its first message waits for its last.
const (
	mostObjectsInGroup = 4000
	mostBytesInGroup   = 4 << 20
)

var errShuttingDown = fault.New(fault.Unavailable, "The hub is shutting down. Nothing was stored; send it again.")

// request is one call's messages on their way to the writer.
type request struct {
	sender  config.IntegrationID
	cases   []*messageCase
	objects int
	bytes   int
	done    chan struct{}
}

// intake queues requests, so that those that arrive during one commit share the next.
// Each sender has a lane of its own and the lanes take turns, so that a flood holds up only its sender.
type intake struct {
	mutex    sync.Mutex
	arrival  *sync.Cond
	lanes    map[config.IntegrationID][]*request
	turns    []config.IntegrationID // the senders whose lanes are not empty
	isClosed bool
}

func newIntake() *intake {
	in := &intake{lanes: map[config.IntegrationID][]*request{}}
	in.arrival = sync.NewCond(&in.mutex)
	return in
}

// submit returns once each message's result is durable, or it has a failure.
// It does not give up on them, as they would be stored all the same.
func (in *intake) submit(r *request) {
	r.done = make(chan struct{})
	if in.add(r) {
		<-r.done
	} else {
		fail(r.cases, errShuttingDown)
	}
}

func (in *intake) add(r *request) bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	if in.isClosed {
		return false
	}
	if len(in.lanes[r.sender]) == 0 {
		in.turns = append(in.turns, r.sender)
	}
	in.lanes[r.sender] = append(in.lanes[r.sender], r)
	in.arrival.Signal()
	return true
}

// await reports false once the intake is closed and empty.
func (in *intake) await() bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for len(in.turns) == 0 && !in.isClosed {
		in.arrival.Wait()
	}
	return len(in.turns) > 0
}

// take returns the next group, without waiting for company.
func (in *intake) take() (group []*request) {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for objects, bytes := 0, 0; len(in.turns) > 0 && objects < mostObjectsInGroup && bytes < mostBytesInGroup; {
		sender := in.turns[0]
		lane := in.lanes[sender]
		group, objects, bytes = append(group, lane[0]), objects+lane[0].objects, bytes+lane[0].bytes
		lane[0], in.lanes[sender], in.turns = nil, lane[1:], in.turns[1:]
		if len(lane) > 1 {
			in.turns = append(in.turns, sender)
		}
	}
	return group
}

func (in *intake) close() {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	in.isClosed = true
	in.arrival.Signal()
}

// takeIn is the writer's loop.
func (h *Hub) takeIn(ctx context.Context) {
	for h.intake.await() {
		var group []*request
		err := h.write(ctx, func(w *work) error {
			group = h.intake.take() // only now, so that all who came while the lock was taken are in it
			return w.receive(casesOf(group))
		})
		if group == nil {
			group = h.intake.take()
			fail(casesOf(group), err)
		} else if err != nil {
			_ = h.salvage(ctx, casesOf(group), err) // Each case has its failure.
		}
		for _, r := range group {
			close(r.done)
		}
	}
}

func casesOf(group []*request) (cases []*messageCase) {
	for _, r := range group {
		cases = append(cases, r.cases...)
	}
	return cases
}

// receive decides new messages and logs them.
func (w *work) receive(cases []*messageCase) error {
	return w.decideAndFlush(len(cases), func() error {
		if err := w.court().hearNew(cases, &w.State.LastMessageID); err != nil {
			return err
		}
		messages := make([]*model.Message, 0, len(cases))
		for _, c := range cases {
			if c.isRow && c.message.IsErased {
				discard(c.message)
			}
			if c.original == nil {
				messages = append(messages, c.message)
			}
		}
		w.watchWaiting(messages)
		w.desk.Notify(messages, nil)
		return w.AddMessages(messages)
	})
}
