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
