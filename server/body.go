package server

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/skephub/skep/internal/fault"
)

const (
	maxBodyBytes = 16 << 20
	// maxReservedBytes is how far a Content-Length is believed before the bytes are there.
	maxReservedBytes = 1 << 20
)

// readBody returns a request's whole body, of at most limit bytes.
func readBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength > limit {
		// Most clients send all before they read. Hanging up would show them a broken connection in place of the reason.
		if r.ContentLength <= 4*limit && r.Header.Get("Expect") == "" {
			_, _ = io.Copy(io.Discard, r.Body)
		}
		return nil, bodyTooLarge(limit)
	}
	body := bytes.NewBuffer(make([]byte, 0, min(r.ContentLength, maxReservedBytes)+bytes.MinRead))
	if _, err := body.ReadFrom(http.MaxBytesReader(w, r.Body, limit)); err != nil {
		if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
			return nil, bodyTooLarge(limit)
		}
		return nil, fault.New(fault.Invalid, "The request's body broke off, or took longer than %s.", bodyTimeout)
	}
	return bytes.TrimPrefix(body.Bytes(), []byte("\ufeff")), nil
}

func bodyTooLarge(limit int64) error {
	return fault.New(fault.TooLarge, "The request's body is larger than the limit of %g MiB.", float64(limit)/(1<<20))
}

// patientBody is a request's body that may take any time, as long as it keeps coming.
type patientBody struct {
	io.ReadCloser
	controller *http.ResponseController
}

func (b patientBody) Read(p []byte) (int, error) {
	_ = b.controller.SetReadDeadline(time.Now().Add(bodyTimeout)) // Only a test's recorder cannot.
	return b.ReadCloser.Read(p)
}
