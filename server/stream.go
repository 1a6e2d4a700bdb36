package server

import (
	"net/http"
	"time"
)

// stream is an answer of any length. Each write goes out at once, and has its own time limit.
type stream struct {
	http.ResponseWriter
	controller *http.ResponseController
}

func newStream(w http.ResponseWriter, contentType string) stream {
	header := w.Header()
	header.Set("Content-Type", contentType)
	header.Set("X-Accel-Buffering", "no") // for nginx
	header["Cache-Control"], header["X-Content-Type-Options"] = noStore, noSniff
	return stream{w, http.NewResponseController(w)}
}

func (s stream) Write(piece []byte) (int, error) {
	_ = s.controller.SetWriteDeadline(time.Now().Add(bodyTimeout)) // Only a test's recorder cannot.
	n, err := s.ResponseWriter.Write(piece)
	if err == nil {
		err = s.controller.Flush()
	}
	return n, err
}
