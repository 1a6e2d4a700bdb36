package decide_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/view"
)

// company is the configuration of most tests. Each `+name` takes a test's additions.
const company = `
shapes:
  Product:
    fields:
      sku: text
      name: {type: text, +name}
      price: decimal
      stock: integer
      tags: {type: text, list: true}
    keys: [{fields: [sku], ignore: ["N/A"]}]
    deletedBy: [pim]
  Customer:
    fields: {email: email, phone: phone, name: text, address: {ref: Address, owned: true, +address}, +Customer}
    keys: [{fields: [email]}, {fields: [phone]}]
  Address: {fields: {street: text, city: text, +Address}}
  Line: {fields: {product: {ref: Product}, quantity: integer}, +Line}
  Order:
    fields: {note: text, customer: {ref: Customer}, lines: {ref: Line, list: true, owned: true}}
  Stock:
    fields: {product: {ref: Product}, site: text, count: integer}
    keys: [{fields: [product, site]}]
  Employee: {fields: {name: text, manager: {ref: Employee}}}
integrations: {crm: {+crm}, erp: {+erp}, pim: {}, shop: {+shop}}`

type with map[string]string

func companyWith(additions with) string {
	return regexp.MustCompile(`(, )?\+\w+`).ReplaceAllStringFunc(company, func(mark string) string {
		comma, name, _ := strings.Cut(mark, "+")
		if additions[name] == "" {
			return ""
		}
		return comma + additions[name]
	})
}

// reporter is the part of a test that scripts need, so that property tests can run them too.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
}

// script plays messages into a World that has nothing stored behind it.
type script struct {
	t     reporter
	world *decide.World
	last  model.MessageID
}

type nothingStored struct{}

func (nothingStored) Records([]model.RecordID) ([]*model.Record, error) { return nil, nil }
func (nothingStored) Identities([]model.Identity) (map[model.Identity]model.RecordID, error) {
	return nil, nil
}

func (nothingStored) KeyHolders([]model.KeyDigest) (map[model.KeyDigest]model.KeyHolder, error) {
	return nil, nil
}
func (nothingStored) Referrers(model.RecordID) ([]model.RecordID, error) { return nil, nil }
func (nothingStored) Journal(model.RecordID) ([]*model.Revision, error)  { return nil, nil }
func (nothingStored) IsJournalLonger(model.RecordID, int) (bool, error)  { return false, nil }
func (nothingStored) EachRevisionQuoting([]string, func(*model.Revision, config.ShapeID)) error {
	return nil
}
func (nothingStored) Feeds([]model.FeedKey) ([]*model.Feed, error) { return nil, nil }
func (nothingStored) LastLeasedCreate(config.IntegrationID, config.ShapeID, model.Instant, model.Instant) (*model.Feed, error) {
	return nil, nil
}

func (nothingStored) FirstWaiting([]model.Token) (map[model.Token]model.MessageID, error) {
	return nil, nil
}

func newScript(t reporter, additions with) *script {
	t.Helper()
	now := model.InstantOf(time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))
	return &script{t: t, world: decide.NewWorld(nothingStored{}, compile(t, additions, config.Catalog{}), model.NewHiveIDs([16]byte{}), 0, now, false)}
}

func compile(t reporter, additions with, catalog config.Catalog) *config.Config {
	t.Helper()
	document, err := config.Parse([]byte(companyWith(additions)))
	if err != nil {
		t.Fatalf("%v", err)
	}
	cfg, err := config.Compile(document, catalog)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return cfg
}

// at stamps a message with a minute in the past.
func at(minute int) func(*model.Meta) {
	return func(meta *model.Meta) {
		meta.UpdatedAt = time.Date(2025, 1, 1, 10, minute, 0, 0, time.UTC).Format(time.RFC3339)
	}
}

func snapshot(meta *model.Meta) { meta.IsSnapshot = true }

type sent struct {
	*script
	decide.Result
}

func (s *script) send(sender, shape, data string, options ...func(*model.Meta)) sent {
	payload := model.Payload{Meta: model.Meta{IntegrationKey: sender, Shape: shape}, Data: data}
	for _, option := range options {
		option(&payload.Meta)
	}
	s.last++
	parsed := decide.Parse(s.world.Config, payload)
	s.world.Preload(parsed)
	return sent{s, s.world.Decide(parsed, decide.Receipt{Message: s.last, At: s.world.Tick(), IsNew: true})}
}

// put sends a message that must be accepted, and returns its root.
func (s *script) put(sender, shape, data string, options ...func(*model.Meta)) stored {
	s.t.Helper()
	return s.send(sender, shape, data, options...).root()
}

func (m sent) root() stored {
	m.t.Helper()
	if m.Status != model.Accepted {
		m.t.Fatalf("the message is %s: %+v", m.Status, m.Problems)
	}
	return stored{m.script, m.Record}
}

func (m sent) object(path string) model.ObjectResult {
	m.t.Helper()
	m.root()
	at := slices.IndexFunc(m.Objects, func(o model.ObjectResult) bool { return o.Path == path })
	if at < 0 {
		m.t.Fatalf("the message has no object at %q", path)
	}
	return m.Objects[at]
}

// wants checks the verdict on a field, given by its path in the message.
func (m sent) wants(path string, verdict model.Verdict) sent {
	m.t.Helper()
	cut := strings.LastIndex(path, ".")
	for _, result := range m.object(path[:max(cut, 0)]).Fields {
		if m.world.Config.FieldName(result.Field) == path[cut+1:] {
			equal(m.t, path, result.Verdict, verdict)
			return m
		}
	}
	m.t.Fatalf("%s has no verdict", path)
	return m
}

// is checks the status, and all problems, each written as "CODE@path".
func (m sent) is(status model.Status, problems ...string) sent {
	m.t.Helper()
	var got []string
	for _, problem := range m.Problems {
		got = append(got, fmt.Sprintf("%s@%s", problem.Code, problem.Path))
	}
	equal(m.t, "result", fmt.Sprint(m.Status, slices.Sorted(slices.Values(got))), fmt.Sprint(status, slices.Sorted(slices.Values(problems))))
	return m
}

type stored struct {
	*script
	id model.RecordID
}

func (r stored) record() *model.Record { return r.world.Survivor(r.id) }

func (r stored) hiveID() string { return r.world.HiveIDs.Format(r.id) }

var partsHiveID = regexp.MustCompile(`"hiveId":"\w+",`)

// data is the record's values. Parts stand without their hiveIds.
func (r stored) data() string {
	writer := view.Writer{Config: r.world.Config, HiveIDs: r.world.HiveIDs, Find: r.world.Record}
	return partsHiveID.ReplaceAllString(string(writer.Data(r.record())), "")
}

func (r stored) has(data string, args ...any) stored {
	r.t.Helper()
	if got, want := r.data(), fmt.Sprintf(data, args...); value.CanonicalJSON(got) != value.CanonicalJSON(want) {
		r.t.Fatalf("the record has %s, want %s", got, want)
	}
	return r
}

func (r stored) ref() string { return `{"hiveId":"` + r.hiveID() + `"}` }

func (r stored) hasVersion(version int) stored {
	r.t.Helper()
	equal(r.t, "version", r.record().Version, version)
	return r
}

func (r stored) isDeleted(want bool) stored {
	r.t.Helper()
	equal(r.t, "isDeleted", r.record().IsDeleted, want)
	return r
}

func (r stored) is(other stored) stored {
	r.t.Helper()
	equal(r.t, "record", r.record().ID, other.record().ID)
	return r
}

func (s *script) hasLive(shape string, count int) {
	s.t.Helper()
	live := 0
	for id := range s.world.LastRecordID {
		if record := s.world.Record(id + 1); record.Shape == s.world.Config.Shape(shape).ID && !record.IsDeleted {
			live++
		}
	}
	equal(s.t, "live records of "+shape, live, count)
}

func equal[T comparable](t reporter, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
