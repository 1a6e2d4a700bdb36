package server

import (
	"io"
	"net/http"

	"github.com/skephub/skep/graph"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/share"
)

const (
	// mostBytesInFlight bounds the requests that are being answered. One caller gets half: two of the largest, or 1,200 small ones.
	mostBytesInFlight = 80 << 20
	// requestBytes is about what a request takes apart from its body.
	requestBytes = 32 << 10
	// Messages take several times their text once they are read, but a long batch is read a piece at a time.
	readFactor, mostBytesRead = 5, 3 << 20
)

var errTooMany = fault.New(fault.Overloaded, "The hub has too many requests under way. Nothing was done; send it again shortly.")

// withBody reads a request's body, which counts against its caller's share of memory until use returns.
func (s *server) withBody(w http.ResponseWriter, r *http.Request, use func(body []byte)) {
	room := &loan{ReadCloser: r.Body, pool: s.inFlight, holder: shareOf(r)}
	defer room.end()
	body, err := room.readAll(w, r)
	if room.isRefused {
		s.hub.CountOverload()
		// A client that is still sending would see a broken connection in place of the answer.
		_, _ = io.CopyN(io.Discard, room.ReadCloser, maxBodyBytes)
		err = errTooMany
	}
	if err != nil {
		s.writeError(w, r, err)
		return
	}
	use(body)
}

// shareOf gives all of an integration's keys one share.
func shareOf(r *http.Request) hub.Caller {
	caller := graph.CallerOf(r.Context())
	if caller.Role == hub.Integration {
		return hub.Caller{Integration: caller.Integration}
	}
	return caller
}

// loan is a body that borrows room for all that is read from it.
type loan struct {
	io.ReadCloser
	pool           *share.Pool[hub.Caller]
	holder         hub.Caller
	borrowed, read int
	isRefused      bool
}

func (l *loan) readAll(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	switch {
	case r.ContentLength < 0: // Its room grows as it comes.
		r.Body = l
	case r.ContentLength <= maxBodyBytes && !l.cover(int(r.ContentLength)):
		return nil, errTooMany
	}
	return readBody(w, r, maxBodyBytes)
}

func (l *loan) Read(buffer []byte) (int, error) {
	count, err := l.ReadCloser.Read(buffer)
	if l.read += count; !l.cover(l.read) {
		return count, errTooMany
	}
	return count, err
}

// cover borrows what is missing for a body of this size.
func (l *loan) cover(size int) bool {
	more := requestBytes + size + min(readFactor*size, mostBytesRead) - l.borrowed
	if l.isRefused = !l.pool.Take(l.holder, more); !l.isRefused {
		l.borrowed += more
	}
	return !l.isRefused
}

func (l *loan) end() { l.pool.Return(l.holder, l.borrowed) }
