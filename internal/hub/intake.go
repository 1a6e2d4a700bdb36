package hub

import (
	"context"
	"sync"

	"github.com/skephub/skep/internal/fault"
)

// mostObjectsInGroup bounds a transaction's memory, and how long its first message waits for its last.
const mostObjectsInGroup = 4000

// request is one call's messages on their way to the writer.
type request struct {
	cases   []*messageCase
	objects int
	done    chan error
}

// intake queues requests, so that those that arrive during one commit share the next.
type intake struct {
	mutex    sync.Mutex
	arrival  *sync.Cond
	queue    []*request
	isClosed bool
}

func newIntake() *intake {
	in := &intake{}
	in.arrival = sync.NewCond(&in.mutex)
	return in
}

// submit returns once the messages' results are durable. It does not give up on them, as they would be stored all the same.
func (in *intake) submit(cases []*messageCase) error {
	r := &request{cases: cases, done: make(chan error, 1)}
	for _, c := range cases {
		r.objects += max(1, c.parsed.ObjectCount())
	}
	in.mutex.Lock()
	if in.isClosed {
		in.mutex.Unlock()
		return fault.New(fault.Unavailable, "The hub is shutting down. Nothing was stored; send it again.")
	}
	in.queue = append(in.queue, r)
	in.mutex.Unlock()
	in.arrival.Signal()
	return <-r.done
}

// await reports false once the intake is closed and empty.
func (in *intake) await() bool {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	for len(in.queue) == 0 && !in.isClosed {
		in.arrival.Wait()
	}
	return len(in.queue) > 0
}

// take returns the next group, without waiting for company.
func (in *intake) take() []*request {
	in.mutex.Lock()
	defer in.mutex.Unlock()
	count := 0
	for objects := 0; count < len(in.queue) && objects < mostObjectsInGroup; count++ {
		objects += in.queue[count].objects
	}
	group := in.queue[:count:count]
	in.queue = append([]*request(nil), in.queue[count:]...)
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
			var cases []*messageCase
			for _, r := range group {
				cases = append(cases, r.cases...)
			}
			return w.receive(cases)
		})
		if group == nil {
			group = h.intake.take()
		}
		for _, r := range group {
			r.done <- err
		}
	}
}
