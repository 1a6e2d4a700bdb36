package deliver_test

import (
	"encoding/json"
	"maps"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/deliver"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
)

// system is a business system with its connector. Each step of the connector is a step of the simulation, so all can cross.
type system struct {
	*simulation
	key string
	// echoes and losesAcknowledgements are in percent.
	echoes, losesAcknowledgements    int
	stamps, shuffles, sendsWholeRows bool

	rows    map[string]*row
	outbox  []model.Payload
	inbox   []deliver.Handed
	replies []hub.Acknowledgement
	done    map[string]hub.Acknowledgement // by delivery
}

// row is a system's copy of a product or an order. The field "product" holds the ID of another row.
type row struct {
	id, shape string
	fields    map[string]string
	lines     []line
}

type line struct {
	ID       string `json:"externalId"`
	Label    string `json:"label"`
	Quantity string `json:"quantity"`
}

func (r *row) lineLabels() (labels []string) {
	for _, line := range r.lines {
		labels = append(labels, line.Label)
	}
	return labels
}

func (s *system) rowsWhere(fits func(*row) bool) (rows []*row) {
	for _, id := range slices.Sorted(maps.Keys(s.rows)) {
		if fits(s.rows[id]) {
			rows = append(rows, s.rows[id])
		}
	}
	return rows
}

func (s *system) rowsLabelled(label string) []*row {
	return s.rowsWhere(func(r *row) bool { return r.fields["label"] == label })
}

// announce queues a row as it is now: one field of it, or for "" all.
func (s *system) announce(r *row, only string) {
	data := map[string]any{"externalId": r.id}
	for name, value := range r.fields {
		if only == "" || name == only {
			data[name] = value
		}
	}
	if len(r.lines) > 0 && (only == "" || only == "lines") {
		data["lines"] = r.lines
	}
	s.queue(r.shape, data)
}

func (s *system) queue(shape string, data map[string]any) {
	text, err := json.Marshal(data)
	testkit.Must(s.t, err)
	payload := model.Payload{Meta: model.Meta{IntegrationKey: s.key, Shape: shape}, Data: string(text)}
	if s.stamps {
		payload.Meta.UpdatedAt = s.now().Format(time.RFC3339Nano)
	}
	s.outbox = append(s.outbox, payload)
}

func (s *system) remove(r *row, announces bool) {
	delete(s.rows, r.id)
	if announces {
		s.queue(r.shape, map[string]any{"externalId": r.id, "isDeleted": true})
	}
}

// take removes the first of a queue or, with isAny, any.
func take[T any](s *system, queue *[]T, isAny bool) (item T, ok bool) {
	if len(*queue) == 0 {
		return item, false
	}
	at := 0
	if isAny {
		at = s.dice.IntN(len(*queue))
	}
	item, *queue = (*queue)[at], slices.Concat((*queue)[:at], (*queue)[at+1:])
	return item, true
}

func (s *system) send() bool {
	payload, ok := take(s, &s.outbox, s.shuffles)
	if ok {
		s.tell("%s sends %s of %s", s.key, payload.Data, payload.Meta.UpdatedAt)
		messages, err := s.hub.Ingest(s.t.Context(), admin, []model.Payload{payload})
		testkit.Must(s.t, err)
		s.noteFate(messages[0])
	}
	return ok
}

func (s *system) claim() bool {
	handed, err := s.hub.Claim(s.t.Context(), admin, hub.DeliveryRequest{IntegrationKey: s.key, Count: 10, Lease: leaseInSeeds})
	testkit.Must(s.t, err)
	for _, delivery := range handed {
		s.tell("%s is handed %s %s %s", s.key, s.idOf(delivery), delivery.Action, gjson.Get(delivery.Payload, "data").Raw)
	}
	s.inbox = append(s.inbox, handed...)
	return len(handed) > 0
}

func (s *system) idOf(delivery deliver.Handed) string { return delivery.ID.Format(s.hub.HiveIDs()) }

// store acts on a delivery, once.
func (s *system) store() bool {
	delivery, ok := take(s, &s.inbox, true)
	if !ok {
		return false
	}
	id := s.idOf(delivery)
	if _, isDone := s.done[id]; !isDone {
		s.tell("%s stores %s", s.key, id)
		s.seen[delivery.Action.String()]++
		s.done[id] = hub.Acknowledgement{ID: id, GivenIDs: s.act(delivery.Action, gjson.Parse(delivery.Payload))}
	}
	s.replies = append(s.replies, s.done[id])
	return true
}

func (s *system) act(action model.Action, payload gjson.Result) (given decide.GivenIDs) {
	data := payload.Get("data")
	r := s.rows[data.Get("externalId.0").Str]
	switch {
	case action == model.Notice:
		if payload.Get("status").Str != "ACCEPTED" {
			s.fail("%s is told %s", s.key, payload.Raw)
		}
		return given
	case action == model.Create:
		r = &row{id: s.fresh(s.key), shape: payload.Get("meta.shape").Str, fields: map[string]string{}}
		s.rows[r.id], given.ExternalIDs = r, []string{r.id}
	case r == nil: // It has deleted the row, and the hub does not know yet.
		return given
	case action == model.Delete:
		s.remove(r, s.chance(s.echoes))
		return given
	}
	given.Parts = s.overwrite(r, data)
	if s.chance(s.echoes) {
		s.announce(r, "")
	}
	return given
}

func (s *system) overwrite(r *row, data gjson.Result) (parts []decide.GivenPartIDs) {
	for _, name := range []string{"label", "name", "colour", "price", "note"} {
		if value := data.Get(name); value.Exists() {
			r.fields[name] = value.Str
		}
	}
	if product := data.Get("product"); product.Exists() {
		if r.fields["product"] = product.Get("externalId.0").Str; r.fields["product"] == "" {
			s.fail("%s got an order before it had given the product an ID", s.key)
		}
	}
	if data.Get("lines").Exists() {
		r.lines = nil
	}
	for _, entry := range data.Get("lines").Array() {
		id := entry.Get("externalId.0").Str
		if id == "" {
			id = s.fresh(s.key)
			parts = append(parts, decide.GivenPartIDs{HiveID: entry.Get("hiveId").Str, ExternalIDs: []string{id}})
		}
		r.lines = append(r.lines, line{id, entry.Get("label").Str, entry.Get("quantity").Str})
	}
	return parts
}

func (s *system) acknowledge(isLost bool) bool {
	reply, ok := take(s, &s.replies, true)
	switch {
	case !ok:
	case isLost:
		s.tell("%s loses the acknowledgement of %s", s.key, reply.ID)
		s.seen["lost acknowledgement"]++
	default:
		s.tell("%s acknowledges %v", s.key, reply)
		problems, err := s.hub.Acknowledge(s.t.Context(), admin, []hub.Acknowledgement{reply})
		if testkit.Must(s.t, err); len(problems[0]) > 0 {
			s.fail("an acknowledgement was refused: %v", problems[0])
		}
	}
	return ok
}

// work does all that the connector has to do, and reports whether there was anything.
func (s *system) work() (hasWorked bool) {
	repeat := func(step func() bool) {
		for s.pass(time.Millisecond); step(); s.pass(time.Millisecond) {
			hasWorked = true
		}
	}
	repeat(s.send)
	hasWorked = s.claim() || hasWorked
	repeat(s.store)
	repeat(func() bool { return s.acknowledge(false) })
	return hasWorked
}
