package deliver

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/skephub/skep/internal/model"
)

// Notify makes a notice due for each message that has come to a fate that its sender has not been told of.
// before has their statuses until now, or is nil for new messages.
func (d *Desk) Notify(messages []*model.Message, before []model.Status) {
	var keys []model.FeedKey
	for i, message := range messages {
		isNews := message.Status == model.Rejected || message.Status == model.Failed
		if before != nil {
			isNews = message.Status != before[i] && (isNews || message.Status == model.Accepted)
		}
		if isNews && message.Sender != 0 {
			keys = append(keys, model.FeedKey{Subscriber: message.Sender, Message: message.ID})
		}
	}
	d.world.LoadFeeds(keys)
	for _, key := range keys {
		feed := d.world.EditFeed(key)
		feed.IsOwed = true
		d.reviewNotice(feed)
	}
}

func (d *Desk) reviewNotice(feed *model.Feed) {
	if feed.Out == nil {
		if feed.State, feed.Action, feed.DueAt = model.Current, 0, d.world.Clock; feed.IsOwed {
			feed.State, feed.Action = model.Due, model.Notice
		}
	}
}

func (d *Desk) loadMessages(keys []model.FeedKey) map[model.MessageID]*model.Message {
	var ids []model.MessageID
	for _, key := range keys {
		if key.Message != 0 {
			ids = append(ids, key.Message)
		}
	}
	messages, err := d.source.MessagesWithoutPayloads(ids)
	d.note(err)
	byID := make(map[model.MessageID]*model.Message, len(messages))
	for _, message := range messages {
		byID[message.ID] = message
	}
	return byID
}

// prepareNotice drops the notice of a message that has left the log, or that waits again and so will have another.
func (d *Desk) prepareNotice(feed *model.Feed, message *model.Message) bool {
	if feed.Out != nil && feed.Out.Payload != "" {
		return true
	}
	d.world.EditFeed(feed.FeedKey).IsOwed = false
	if message == nil || message.Status == model.Waiting {
		feed.Out = nil
		d.reviewNotice(feed)
		return false
	}
	if feed.Out == nil {
		feed.Out = &model.Delivery{Action: model.Notice, HandedAt: d.world.Tick()}
	}
	feed.Out.Record, feed.Out.Payload, feed.LastHanded = message.Record, d.noticeOf(message), feed.Out.HandedAt
	return true
}

type notice struct {
	ID        string          `json:"id"`
	MessageID *string         `json:"messageId"`
	Status    string          `json:"status"`
	HiveID    *string         `json:"hiveId"`
	Problems  []noticeProblem `json:"problems"`
}

type noticeProblem struct {
	Code        model.ProblemCode `json:"code"`
	Path        string            `json:"path"`
	Message     string            `json:"message"`
	Identifiers jsontext.Value    `json:"identifiers"`
	Candidates  []string          `json:"candidates"`
}

// noticeOf says no more than the answer to the message would. It has no verdicts, which could give a hidden value away.
func (d *Desk) noticeOf(message *model.Message) string {
	n := notice{ID: strconv.FormatInt(int64(message.ID), 10), Status: message.Status.String()}
	if message.Meta.MessageID != "" {
		n.MessageID = &message.Meta.MessageID
	}
	if message.Record != 0 {
		n.HiveID = new(d.world.HiveIDs.Format(message.Record))
	}
	for _, problem := range message.Problems {
		shown := noticeProblem{Code: problem.Code, Path: problem.Path, Message: problem.Message}
		if problem.Identifiers != "" {
			shown.Identifiers = jsontext.Value(problem.Identifiers)
		}
		for _, id := range problem.Candidates {
			shown.Candidates = append(shown.Candidates, d.world.HiveIDs.Format(id))
		}
		n.Problems = append(n.Problems, shown)
	}
	text, err := json.Marshal(n, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	d.note(err)
	return string(text)
}
