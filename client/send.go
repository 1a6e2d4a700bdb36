package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
)

// Message is what an integration says about one record and the records that it refers to.
type Message struct {
	Meta Meta `json:"meta"`
	// Data is anything that encoding/json writes as an object. Write decimals as strings or
	// json.Number, since a float64 has already lost digits.
	Data any `json:"data"`
}

// Meta says who sends a message, and what it is about.
type Meta struct {
	IntegrationKey string `json:"integrationKey"`
	Shape          string `json:"shape"`
	// MessageID makes resending safe. If it is empty, the client makes one up for its own
	// retries. Give your own to be safe across restarts of your program too.
	MessageID  string `json:"messageId,omitempty"`
	UpdatedAt  string `json:"updatedAt,omitempty"`
	IsSnapshot bool   `json:"isSnapshot,omitempty"`
}

// Status is a message's fate.
type Status string

// The fates of a message. Only one that waited can fail, and only an admin discards one.
const (
	Accepted  Status = "ACCEPTED"
	Waiting   Status = "WAITING"
	Rejected  Status = "REJECTED"
	Failed    Status = "FAILED"
	Discarded Status = "DISCARDED"
)

// Result is the hub's answer to a message.
type Result struct {
	ID          string // in the hub's message log
	MessageID   string // the sender's own; only in a notice
	Status      Status
	IsDuplicate bool   // the hub had this message already
	HiveID      string // of the root record, once accepted
	Problems    []Problem
}

// Problem is one reason why the hub did not accept something.
type Problem struct {
	Code       string
	Path       string // in the message's data, such as "lines[1].product"
	Message    string
	Candidates []string // the hiveIds of the records that are involved
}

const ingestBatch = `mutation($messages: [MessageInput!]!) {
  ingestBatch(messages: $messages) { id status isDuplicate hiveId problems { code path message candidates } }
}`

// The hub takes 1,000 messages and 16 MiB in one request.
const (
	batchMessages = 1000
	batchBytes    = 8 << 20
)

// Send sends one message. An error means that the call failed: the message's fate is in the Result.
func (c *Client) Send(ctx context.Context, message Message) (Result, error) {
	results, err := c.SendAll(ctx, []Message{message})
	if err != nil {
		return Result{}, err
	}
	return results[0], nil
}

// SendAll sends any number of messages in order, in as few requests as the hub's limits allow.
// Each stands or falls alone. With an error come the results of the messages that were answered.
func (c *Client) SendAll(ctx context.Context, messages []Message) ([]Result, error) {
	batches, err := encodeBatches(messages)
	if err != nil {
		return nil, err
	}
	results := make([]Result, 0, len(messages))
	for _, batch := range batches {
		var answer struct{ IngestBatch []Result }
		if err := c.Query(ctx, ingestBatch, Variables{"messages": batch}, &answer); err != nil {
			return results, err
		}
		if len(answer.IngestBatch) != len(batch) {
			return results, fmt.Errorf("%s answered %d of %d messages", c.url, len(answer.IngestBatch), len(batch))
		}
		results = append(results, answer.IngestBatch...)
	}
	return results, nil
}

func encodeBatches(messages []Message) ([][]json.RawMessage, error) {
	var batches [][]json.RawMessage
	idPrefix, size := rand.Text(), 0
	for i, message := range messages {
		if message.Meta.MessageID == "" {
			message.Meta.MessageID = fmt.Sprintf("%s-%d", idPrefix, i)
		}
		encoded, err := marshal(message)
		if err != nil {
			return nil, fmt.Errorf("message %d: %w", i, err)
		}
		if i == 0 || len(batches[len(batches)-1]) == batchMessages || size+len(encoded) > batchBytes {
			batches, size = append(batches, nil), 0
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], encoded)
		size += len(encoded)
	}
	return batches, nil
}
