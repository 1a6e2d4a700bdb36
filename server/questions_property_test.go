package server_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

var admin = hub.Caller{Role: hub.Admin}

func each[T any](count int, item func(int) T) (items []T) {
	for i := range count {
		items = append(items, item(i))
	}
	return items
}

// load sends messages from erp that must all be accepted.
func load(t testing.TB, h *hub.Hub, shape string, count int, data func(int) string) {
	t.Helper()
	for from := 0; from < count; from += model.MaxBatch {
		messages, err := h.Ingest(t.Context(), admin, each(min(model.MaxBatch, count-from), func(i int) model.Payload {
			return model.Payload{Meta: model.Meta{IntegrationKey: "erp", Shape: shape}, Data: data(from + i)}
		}))
		if err != nil {
			t.Fatal(err)
		}
		for _, message := range messages {
			if message.Status != model.Accepted {
				t.Fatalf("%s: %+v", message.Data, message.Problems)
			}
		}
	}
}

// awkward has, for each type, values on which a database's own ways of comparing go wrong.
var awkward = map[string][]string{
	"text":    {`"a"`, `"A"`, `"a b"`, `"ab"`, `"é"`, `"z"`, `"10"`, `"9"`, `"%"`, `"_"`, `"it's \"\\\n"`, `"😀"`, `"\uff5e"`, `"null"`},
	"email":   {`"ana@x.org"`, `" Ana@X.org\u00a0"`, `"É@x.org"`, `"e\u0301@x.org"`, `"bo@x.org"`, `"x.org"`},
	"phone":   {`"+49 30 12"`, `"+4930/12"`, `"tel: (+49) 3012"`, `"4930+12"`, `"++1"`, `"030"`, `"none"`, `"+"`},
	"integer": {`0`, `-1`, `9`, `10`, `9007199254740992`, `9007199254740993`, `9223372036854775807`, `-9223372036854775808`},
	"decimal": {
		`"0"`, `"-0.00"`, `"19.9"`, `"19.90"`, `"1.99e1"`, `"+.5"`, `"5."`, `"007"`, `"100"`, `"1E2"`, `"-1.2"`, `"-1.25"`, `"-12"`, `"1e-90"`, `"-1e90"`,
		`"0.1"`, `"0.10000000000000000001"`, `"0.09999999999999999999"`, `"123456789012345678901234567890.5"`,
	},
	"boolean":   {`true`, `false`},
	"date":      {`"2024-12-31"`, `"2025-01-01"`, `"2025-01-31"`, `"0999-01-01"`},
	"timestamp": {`"2025-01-01T00:00:00Z"`, `"2025-01-01T13:00:00+13:00"`, `"2025-01-01T00:00:00.000000001Z"`, `"2024-12-31T23:59:59.5Z"`},
}

var awkwardTypes = slices.Sorted(maps.Keys(awkward))

// chance makes records and questions at random. Each type has a plain field, an indexed one and a list.
type chance struct {
	*rand.Rand
	hub     *hubtest.Hub
	scope   filter.Scope
	things  []*model.Record
	records map[model.RecordID]*model.Record
}

const thingCount = 60

func newChance(t *testing.T) *chance {
	t.Helper()
	var fields string
	for _, name := range awkwardTypes {
		fields += strings.ReplaceAll("T: T, TIndexed: {type: T, indexed: true}, TList: {type: T, list: true}, ", "T", name)
	}
	h := hubtest.Start(t, `{integrations: {erp: {}}, shapes: {Part: {fields: {`+fields+`one: {ref: Thing}}},
		Thing: {fields: {`+fields+`one: {ref: Thing}, many: {ref: Thing, list: true}, parts: {ref: Part, list: true, owned: true}}}}}`)
	c := &chance{Rand: rand.New(rand.NewPCG(1, 2)), hub: h, scope: filter.Scope{Shape: h.Core.Config().Shape("Thing"), HiveIDs: h.Core.HiveIDs()}}
	load(t, h.Core, "Thing", thingCount, func(i int) string {
		parts := each(c.IntN(3), func(i int) string { return fmt.Sprintf(`{"externalId": %d %s}`, i, c.values()) })
		return fmt.Sprintf(`{"externalId": %d, "many": [%s], "parts": [%s] %s}`, i, c.some(c.thing), strings.Join(parts, ","), c.values())
	})
	load(t, h.Core, "Thing", 5, func(i int) string { return fmt.Sprintf(`{"externalId": %d, "isDeleted": true}`, i*7) })
	c.loadRecords(t)
	return c
}

func (c *chance) loadRecords(t *testing.T) {
	t.Helper()
	c.records = map[model.RecordID]*model.Record{}
	_, err := c.hub.Core.Browse(t.Context(), admin, c.hub.Core.Config(), hub.RecordQuestion{}, func(b *hub.Browser) (string, error) {
		records, err := b.Load(each(4*thingCount, func(i int) model.RecordID { return model.RecordID(i) }))
		for _, record := range records {
			if c.records[record.ID] = record; record.Owner == 0 && !record.IsDeleted {
				c.things = append(c.things, record)
			}
		}
		return "", err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (c *chance) find(id model.RecordID) *model.Record { return c.records[id] }
func (c *chance) oneOf(choices ...string) string       { return choices[c.IntN(len(choices))] }
func (c *chance) thing() string                        { return fmt.Sprint(c.IntN(thingCount)) }

func (c *chance) some(one func() string) string {
	return strings.Join(each(c.IntN(4), func(int) string { return one() }), ",")
}

func (c *chance) valueOf(typeName string) func() string {
	return func() string { return c.oneOf(awkward[typeName]...) }
}

func (c *chance) values() (members string) {
	add := func(name, text string) {
		if c.IntN(4) > 0 {
			members += fmt.Sprintf(`, %q: %s`, name, text)
		}
	}
	for _, name := range awkwardTypes {
		add(name, c.valueOf(name)())
		add(name+"Indexed", c.valueOf(name)())
		add(name+"List", "["+c.some(c.valueOf(name))+"]")
	}
	add("one", c.thing())
	return members
}

func (c *chance) where(depth int, references ...string) string {
	inner := func() string { return c.where(depth-1, references...) }
	switch kind := c.IntN(10); {
	case depth == 0 || kind < 3:
		return c.comparison()
	case kind < 5:
		return `{"` + c.oneOf("and", "or") + `": [` + c.some(inner) + `]}`
	case kind == 5:
		return `{"not": ` + inner() + `}`
	case kind == 6:
		return c.oneOf(`{"`+c.oneOf(references...)+`": {"isNull": `+c.oneOf("true", "false")+`}}`,
			`{"hiveId": {"`+c.oneOf("eq", "neq")+`": "`+c.scope.HiveIDs.Format(c.things[c.IntN(len(c.things))].ID)+`"}}`)
	}
	if name := c.oneOf(references...); name != "parts" {
		return `{"` + name + `": ` + c.where(depth-1, "one", "many", "parts") + `}`
	}
	return `{"parts": ` + c.where(depth-1, "one") + `}`
}

func (c *chance) comparison() string {
	name := c.oneOf(awkwardTypes...)
	t, _ := value.TypeNamed(name)
	operators := filter.Operators(t)
	oneOperand := c.valueOf(name)
	if t == value.Timestamp {
		oneOperand = func() string { return c.valueOf(c.oneOf("timestamp", "date"))() }
	}
	var tests []string
	for _, at := range c.Perm(len(operators))[:1+c.IntN(5)/4] {
		operand := oneOperand()
		switch operators[at] {
		case filter.In:
			operand = "[" + c.some(oneOperand) + "]"
		case filter.IsNull:
			operand = c.oneOf("true", "false")
		}
		tests = append(tests, fmt.Sprintf("%q: %s", operators[at], operand))
	}
	return fmt.Sprintf(`{%q: {%s}}`, name+c.oneOf("", "Indexed", "List"), strings.Join(tests, ","))
}

func (c *chance) singlePath() string {
	return c.oneOf("", "", "", "one.") + c.oneOf(awkwardTypes...) + c.oneOf("", "Indexed")
}

func (c *chance) valueAt(record *model.Record, path filter.Path) value.Value {
	for _, field := range path[:len(path)-1] {
		targets := record.Targets(field.ID)
		if len(targets) == 0 {
			return value.Value{}
		}
		record = c.find(targets[0])
	}
	return record.Value(path.Last().ID)
}

func (c *chance) fitting(t *testing.T, where string) []*model.Record {
	t.Helper()
	f, err := c.scope.Where(where)
	if err != nil {
		t.Fatalf("%s: %v", where, err)
	}
	return slices.DeleteFunc(slices.Clone(c.things), func(thing *model.Record) bool { return !f.Holds(thing, c.find) })
}

// listed pages through a question.
func (c *chance) listed(t *testing.T, question hub.RecordQuestion, pageSize int) (ids []model.RecordID) {
	t.Helper()
	for page := (hub.Page[*hub.Record]{HasNext: true}); page.HasNext && len(ids) <= thingCount; {
		var err error
		if page, err = c.hub.Core.Records(t.Context(), admin, question, hub.PageRequest{First: pageSize, After: page.EndCursor}); err != nil {
			t.Fatalf("%+v: %v", question, err)
		}
		for _, record := range page.Items {
			ids = append(ids, c.hub.Core.RecordID(record.HiveID))
		}
	}
	return ids
}

func idsOf(records []*model.Record) []model.RecordID {
	return each(len(records), func(i int) model.RecordID { return records[i].ID })
}

func TestTheDatabaseFiltersAsSubscriptionsDo(t *testing.T) {
	c := newChance(t)
	for range 600 {
		where := c.where(3, "one", "many", "parts")
		got, want := c.listed(t, hub.RecordQuestion{Shape: "Thing", Where: where}, 40), idsOf(c.fitting(t, where))
		if slices.Sort(got); !slices.Equal(got, want) {
			t.Fatalf("%s\nthe database finds %v\nthe filter fits    %v", where, got, want)
		}
	}
}

func TestPagesInAnyOrderMissAndRepeatNothing(t *testing.T) {
	c := newChance(t)
	for range 100 {
		orders := each(1+c.IntN(3), func(int) filter.Order { return filter.Order{Field: c.singlePath(), Descending: c.IntN(2) == 0} })
		keys, err := c.scope.OrderBy(orders)
		if err != nil {
			t.Fatal(err)
		}
		want := slices.SortedFunc(slices.Values(c.things), func(a, b *model.Record) int { return c.rank(a, b, keys) })
		if got := c.listed(t, hub.RecordQuestion{Shape: "Thing", OrderBy: orders}, 4+c.IntN(9)); !slices.Equal(got, idsOf(want)) {
			t.Fatalf("%+v\ngot  %v\nwant %v", orders, got, idsOf(want))
		}
	}
}

func (c *chance) rank(a, b *model.Record, keys []filter.SortKey) int {
	sign := map[bool]int{false: 1, true: -1}
	for _, key := range keys {
		first, second := c.valueAt(a, key.Path), c.valueAt(b, key.Path)
		if first.IsNull() != second.IsNull() {
			return sign[second.IsNull()]
		}
		if order := filter.Rank(first, second); order != 0 {
			return order * sign[key.Descending]
		}
	}
	return cmp.Compare(a.ID, b.ID) * sign[keys[0].Descending]
}

func TestSumsEqualThoseOfFractions(t *testing.T) {
	c := newChance(t)
	const formula = "parts.decimal * (parts.integer - 0.5) + decimal"
	fraction := func(text string) *big.Rat {
		number, _ := new(big.Rat).SetString(cmp.Or(text, "0"))
		return number
	}
	number := func(record *model.Record, name string) *big.Rat {
		return fraction(record.Value(c.hub.Core.Config().ShapeByID(record.Shape).Field(name).ID).Text())
	}
	for range 50 {
		where, groupBy := c.where(1, "one"), []string{c.singlePath()}
		groupings, _ := c.scope.GroupBy(groupBy)
		counts, sums := map[string]int{}, map[string]*big.Rat{}
		for _, thing := range c.fitting(t, where) {
			key := c.valueAt(thing, groupings[0].Path).Canonical()
			counts[key], sums[key] = counts[key]+1, cmp.Or(sums[key], new(big.Rat))
			for _, id := range thing.Targets(c.scope.Shape.Field("parts").ID) {
				term := new(big.Rat).Sub(number(c.find(id), "integer"), fraction("0.5"))
				sums[key].Add(sums[key], term.Add(term.Mul(term, number(c.find(id), "decimal")), number(thing, "decimal")))
			}
		}
		groups, err := c.hub.Core.Aggregate(t.Context(), admin, hub.GroupQuestion{
			RecordQuestion: hub.RecordQuestion{Shape: "Thing", Where: where}, GroupBy: groupBy, Measures: map[filter.Function][]string{filter.Sum: {formula}},
		})
		if err != nil || len(groups) != len(counts) {
			t.Fatalf("%s by %s: %d groups, want %d; %v", where, groupBy, len(groups), len(counts), err)
		}
		for _, group := range groups {
			shared, _ := value.Read(groupings[0].Path.Last().Type, gjson.GetBytes(group.Values, "@values.0"), nil)
			key, sum := shared.Canonical(), gjson.GetBytes(group.Results[filter.Sum], "@values.0").Str
			if group.Count != counts[key] || fraction(sum).Cmp(sums[key]) != 0 {
				t.Fatalf("%s, group %s: %d and %s, want %d and %v", where, group.Values, group.Count, sum, counts[key], sums[key])
			}
		}
	}
}
