package client_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/skephub/skep/client"
)

// line stands between a client and a hub that answers as the test says, on the test's clock.
type line struct {
	answer func(attempt int, w http.ResponseWriter, body string) error
	bodies []string
}

func (l *line) RoundTrip(request *http.Request) (*http.Response, error) {
	body, _ := io.ReadAll(request.Body)
	l.bodies = append(l.bodies, string(body))
	recorder := httptest.NewRecorder()
	if err := l.answer(len(l.bodies), recorder, string(body)); err != nil {
		return nil, err
	}
	return recorder.Result(), nil
}

func (l *line) client() *client.Client {
	return client.New("http://hub.test", "token", client.WithHTTPClient(&http.Client{Transport: l}))
}

func acceptAll(_ int, w http.ResponseWriter, body string) error {
	results := strings.Repeat(`,{"status": "ACCEPTED"}`, strings.Count(body, `"meta"`))
	_, err := fmt.Fprintf(w, `{"data": {"ingestBatch": [%s]}}`, results[1:])
	return err
}

func product(data any) client.Message {
	return client.Message{Meta: client.Meta{IntegrationKey: "shop", Shape: "Product"}, Data: data}
}

func TestAURLThatCannotBeAHubsIsNotTriedAgain(t *testing.T) {
	for _, url := range []string{"", "hub.test", "hub.test:8080"} {
		hub := &line{answer: acceptAll}
		_, err := client.New(url, "token", client.WithHTTPClient(&http.Client{Transport: hub})).Send(t.Context(), product(nil))
		if err == nil || !strings.Contains(err.Error(), "http://") || len(hub.bodies) > 0 {
			t.Errorf("%q gave %v after %d requests", url, err, len(hub.bodies))
		}
	}
}

func TestALostAnswerIsAskedForAgainUnderTheSameMessageID(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := &line{answer: func(attempt int, w http.ResponseWriter, body string) error {
			if attempt == 1 {
				return io.ErrUnexpectedEOF
			}
			return acceptAll(attempt, w, body)
		}}
		result, err := hub.client().Send(t.Context(), product(map[string]any{"sku": "T-2"}))
		if err != nil || result.Status != client.Accepted {
			t.Fatalf("got %v, %v", result, err)
		}
		if len(hub.bodies) != 2 || hub.bodies[0] != hub.bodies[1] || !strings.Contains(hub.bodies[0], `"messageId":"`) {
			t.Errorf("sent %q", hub.bodies)
		}
	})
}

func TestAMutationIsRepeatedOnlyIfTheHubDidNotAct(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := &line{answer: func(attempt int, w http.ResponseWriter, _ string) error {
			if attempt > 1 {
				return io.ErrUnexpectedEOF
			}
			w.Header().Set("Retry-After", "7")
			w.WriteHeader(http.StatusTooManyRequests)
			return nil
		}}
		start := time.Now()
		err := hub.client().Mutate(t.Context(), "mutation { publishDraft { version } }", nil, nil)
		if !errors.Is(err, io.ErrUnexpectedEOF) || len(hub.bodies) != 2 || time.Since(start) < 7*time.Second {
			t.Errorf("got %v after %d attempts and %v", err, len(hub.bodies), time.Since(start))
		}
	})
}

func TestMutationsAreNotRepeatedIfOnlyOneOfThemWasTurnedAway(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := &line{answer: func(_ int, w http.ResponseWriter, _ string) error {
			_, err := io.WriteString(w, `{"data": null, "errors": [{"message": "Busy.", "path": ["b"], "extensions": {"code": "OVERLOADED"}}]}`)
			return err
		}}
		err := hub.client().Mutate(t.Context(), "mutation { a: publishDraft { version } b: publishDraft { version } }", nil, nil)
		if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Code != "OVERLOADED" || len(hub.bodies) != 1 {
			t.Errorf("got %v after %d attempts", err, len(hub.bodies))
		}
	})
}

func TestRetriesEndWithTheLastError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		hub := &line{answer: func(_ int, w http.ResponseWriter, _ string) error {
			http.Error(w, "<html>", http.StatusBadGateway)
			return nil
		}}
		start := time.Now()
		err := hub.client().Query(t.Context(), "{ config { version } }", nil, nil)
		if took := time.Since(start); err == nil || !strings.Contains(err.Error(), "502") || took < 4*time.Minute || took > 5*time.Minute {
			t.Errorf("got %v after %v", err, took)
		}
	})
}

func TestARefusalComesAtOnceWithItsCode(t *testing.T) {
	hub := &line{answer: func(_ int, w http.ResponseWriter, _ string) error {
		_, err := io.WriteString(w, `{"errors": [{"message": "not yours", "extensions": {"code": "FORBIDDEN"}}]}`)
		return err
	}}
	_, err := hub.client().Send(t.Context(), product(nil))
	if refusal, ok := errors.AsType[*client.Error](err); !ok || refusal.Code != "FORBIDDEN" || len(hub.bodies) != 1 {
		t.Errorf("got %#v after %d attempts", err, len(hub.bodies))
	}
}

func TestNumbersStayExact(t *testing.T) {
	const number = json.Number("9007199254740993.10")
	hub := &line{answer: func(_ int, w http.ResponseWriter, body string) error {
		_, err := fmt.Fprintf(w, `{"data": %s}`, body)
		return err
	}}
	var echo struct{ Variables map[string]any }
	if err := hub.client().Query(t.Context(), "", client.Variables{"n": number}, &echo); err != nil || echo.Variables["n"] != number {
		t.Errorf("got %v, %v", echo, err)
	}
}

func TestManyMessagesAreSplitToFitTheHubsLimits(t *testing.T) {
	messages := make([]client.Message, 1003)
	for i := range messages {
		messages[i] = product(i)
	}
	messages[1001] = product(strings.Repeat("x", 5<<20))
	messages[1002] = messages[1001]
	hub := &line{answer: acceptAll}
	results, err := hub.client().SendAll(t.Context(), messages)
	if err != nil || len(results) != len(messages) || len(hub.bodies) != 3 {
		t.Errorf("got %d results in %d requests, %v", len(results), len(hub.bodies), err)
	}
}
