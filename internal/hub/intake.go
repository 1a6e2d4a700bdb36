package hub

import (
	"sync"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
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
// Each sender has a queue of its own and the queues take turns, so that a flood holds up only its sender.
type intake struct {
	mutex    sync.Mutex
	arrival  *sync.Cond
	queues   map[config.IntegrationID][]*request
	turns    []config.IntegrationID // the senders whose queues are not empty
	isClosed bool
}

func newIntake() *intake {
	in := &intake{queues: map[config.IntegrationID][]*request{}}
	in.arrival = sync.NewCond(&in.mutex)
	return in
}

// submit queues a request for writeIntake, and returns once each message's result is durable, or it has a failure.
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
	if len(in.queues[r.sender]) == 0 {
		in.turns = append(in.turns, r.sender)
	}
	in.queues[r.sender] = append(in.queues[r.sender], r)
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
		queue := in.queues[sender]
		group, objects, bytes = append(group, queue[0]), objects+queue[0].objects, bytes+queue[0].bytes
		queue[0], in.queues[sender], in.turns = nil, queue[1:], in.turns[1:]
		if len(queue) > 1 {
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
