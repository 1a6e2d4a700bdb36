package webhook

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/value"
)

// longestExcerpt is how much of a refusal's body is kept for an admin to read.
const longestExcerpt = 300

func readAnswer(response *http.Response, body []byte) deliver.Reply {
	reply := deliver.Reply{Status: response.StatusCode}
	if response.StatusCode/100 != 2 {
		reply.Failure = &deliver.Failure{
			Kind: kindOf(response.StatusCode), Reason: describe(response.StatusCode, body), RetryAfter: retryAfter(response.Header.Get("Retry-After")),
		}
		return reply
	}
	var err error
	if reply.GivenIDs, err = readIDs(body); err != nil {
		// To acknowledge it all the same would lose the ID for good.
		reply.Failure = &deliver.Failure{Kind: deliver.Unanswered, Reason: fmt.Sprintf("The answer was %d, but %s.", response.StatusCode, err)}
	}
	return reply
}

// kindOf takes a server's error as saying nothing about how far it got.
func kindOf(status int) deliver.FailureKind {
	switch {
	case status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable:
		return deliver.Busy
	case status >= http.StatusInternalServerError:
		return deliver.Unanswered
	default:
		return deliver.Declined
	}
}

func describe(status int, body []byte) string {
	reason := strings.TrimSpace(fmt.Sprintf("The answer was %d %s", status, http.StatusText(status)))
	if status/100 == 3 {
		return reason + ". No redirect is followed: give the final URL as the webhook."
	}
	if excerpt := strings.Join(strings.Fields(strings.ToValidUTF8(string(body[:min(len(body), longestExcerpt)]), "")), " "); excerpt != "" {
		return reason + ": " + excerpt
	}
	return reason + "."
}

// retryAfter reads seconds or a date. What is neither asks for no wait.
func retryAfter(header string) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return time.Until(date)
	}
	return 0
}

// readIDs takes a body that is no JSON object, such as "OK", as giving none.
func readIDs(body []byte) (given decide.GivenIDs, err error) {
	body = bytes.TrimSpace(bytes.TrimPrefix(body, []byte("\uFEFF")))
	if !bytes.HasPrefix(body, []byte("{")) {
		return given, nil
	}
	if !jsontext.Value(body).IsValid() {
		return given, errors.New("its body is not valid JSON")
	}
	answer := gjson.ParseBytes(body)
	if given.ExternalIDs, err = readIDList(answer.Get("externalId")); err != nil {
		return given, err
	}
	for _, part := range answer.Get("parts").Array() {
		ids, err := readIDList(part.Get("externalId"))
		if err != nil {
			return given, err
		}
		given.Parts = append(given.Parts, decide.GivenPartIDs{HiveID: part.Get("hiveId").String(), ExternalIDs: ids})
	}
	return given, nil
}

// readIDList reads one ID or a list of them, as a message's externalId is read.
func readIDList(list gjson.Result) (ids []string, err error) {
	for _, entry := range list.Array() {
		id, err := value.TextOfID(entry)
		if err != nil {
			return nil, fmt.Errorf("its externalId %w", err)
		}
		if id != "" {
			ids = append(ids, id)
		}
	}
	return ids, nil
}
