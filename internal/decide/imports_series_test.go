package decide_test

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/testkit"
)

// file is rows of one shape, from erp.
type file struct {
	shape string
	rows  []string
}

// sendEach sends the rows as they are, and reports whether all were accepted.
func (s *script) sendEach(f file) bool {
	areAccepted := true
	for _, row := range f.rows {
		areAccepted = s.send("erp", f.shape, row, snapshot).Status == model.Accepted && areAccepted
	}
	return areAccepted
}

// imports is sendEach without the outdated values. As in an import, a batch is trimmed before any of it is sent.
func (s *script) imports(f file, batchSize int) bool {
	series := decide.NewSeries()
	var numbers []int64
	var messages []*decide.Parsed
	for i, row := range f.rows {
		payload := model.Payload{Meta: model.Meta{IntegrationKey: "erp", Shape: f.shape, IsSnapshot: true}, Data: row}
		numbers, messages = append(numbers, int64(i+1)), append(messages, decide.Parse(s.world.Config, payload))
	}
	series.Survey(s.world, numbers, messages)
	disputed := series.Disputed()
	for i, number := range numbers {
		if disputed[number] {
			series.Note(s.world, number, messages[i])
		}
	}
	areAccepted := true
	for batch := range slices.Chunk(numbers, batchSize) {
		trimmed := file{shape: f.shape}
		for _, number := range batch {
			row := f.rows[number-1]
			if disputed[number] {
				row, _ = series.Trim(s.world, number, messages[number-1])
			}
			trimmed.rows = append(trimmed.rows, row)
		}
		areAccepted = s.sendEach(trimmed) && areAccepted
	}
	return areAccepted
}

var reference = regexp.MustCompile(`\{"hiveId":"(\w+)"\}`)

// outermost returns the records that are no parts, in the order of their creation.
func (s *script) outermost() (records []stored) {
	for id := range s.world.LastRecordID {
		if record := s.world.Record(id + 1); record.Owner == 0 && record.MergedInto == 0 {
			records = append(records, stored{s, id + 1})
		}
	}
	return records
}

// contents describes the live records without their hiveIds, which depend on how many parts came and went.
func (s *script) contents() string {
	records := s.outermost()
	var lines []string
	for _, r := range records {
		data := reference.ReplaceAllStringFunc(r.data(), func(found string) string {
			id, _ := s.world.HiveIDs.Parse(reference.FindStringSubmatch(found)[1])
			return fmt.Sprint(slices.IndexFunc(records, func(other stored) bool { return other.record() == s.world.Survivor(id) }))
		})
		if !r.record().IsDeleted {
			lines = append(lines, fmt.Sprintln(r.record().ExternalIDs(s.world.Config.Integration("erp").ID), data))
		}
	}
	return "\n" + strings.Join(lines, "")
}

func object(members string) string { return "{" + strings.TrimPrefix(members, ", ") + "}" }

// drawRows draws rows about a few records. With areTangled, these share their keys, and go by ID or key at random.
func drawRows(t *rapid.T, shape string, areTangled bool) file {
	named := func(key string, values ...string) string {
		id := rapid.IntRange(1, 2).Draw(t, "id")
		if areTangled {
			return maybe(t, "externalId", "1", "2") + maybe(t, key, values...)
		}
		return fmt.Sprintf(`, "externalId": %d`, id) + maybe(t, key, values[id-1], values[id+1])
	}
	product := func() string {
		return object(named("sku", `"A"`, `"B"`, `"C"`, `"D"`) + maybe(t, "name", `"a"`, `"b"`, "null"))
	}
	customer := func() string {
		return named("email", `"a@x.test"`, `"b@x.test"`, `"c@x.test"`, `"d@x.test"`) + maybe(t, "name", `"a"`, `"b"`) +
			maybe(t, "address", `{"city": "a"}`, `{"city": "b", "street": "b"}`, `{"street": null}`)
	}
	f := file{shape: shape}
	for range rapid.IntRange(1, 6).Draw(t, "rows") {
		var row string
		switch shape {
		case "Customer":
			row = customer() + maybe(t, "isDeleted", "false", "true")
			if areTangled {
				row += maybe(t, "phone", `"+64 3 111 2345"`, `"+64 3 222 2345"`)
			}
		case "Stock":
			row = fmt.Sprintf(`, "product": %s, "site": "a"`, product()) + maybe(t, "count", "1", "2")
		case "Employee":
			row = named("name", "1", "2", "3", "4") + maybe(t, "manager", object(named("name", "1", "2", "3", "4")), "1")
		default:
			var lines []string
			haveIDs := rapid.Bool().Draw(t, "haveIDs")
			for _, id := range rapid.SliceOfNDistinct(rapid.IntRange(1, 3), 1, 2, rapid.ID).Draw(t, "lines") {
				line := maybe(t, "quantity", "1", "2") + maybe(t, "product", product())
				if haveIDs {
					line += fmt.Sprintf(`, "externalId": %d`, id)
				}
				lines = append(lines, object(line))
			}
			row = fmt.Sprintf(`, "externalId": %d`, rapid.IntRange(1, 2).Draw(t, "id")) + maybe(t, "note", `"a"`, `"b"`) +
				maybe(t, "customer", object(customer())) + maybe(t, "lines", "["+strings.Join(lines, ",")+"]")
		}
		f.rows = append(f.rows, object(row))
	}
	return f
}

var fileShapes = rapid.SampledFrom([]string{"Customer", "Stock", "Employee", "Order"})

func TestLeavingOutWhatIsOutdatedEndsInTheSameValues(t *testing.T) {
	testkit.SeedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		shape, areTangled := fileShapes.Draw(t, "shape"), rapid.Bool().Draw(t, "areTangled")
		earlier, later := drawRows(t, shape, areTangled), drawRows(t, shape, areTangled)
		if rapid.Bool().Draw(t, "endsAsBefore") {
			later.rows = append(later.rows, earlier.rows...)
		}
		plain, trimmed := newScript(t, nil), newScript(t, nil)
		plain.sendEach(earlier)
		trimmed.sendEach(earlier)
		if !plain.sendEach(later) {
			return
		}
		// A row that restores a record with another's key can be rejected, since it alone speaks of its record and is not rehearsed.
		if !trimmed.imports(later, rapid.IntRange(1, 6).Draw(t, "batchSize")) && areTangled && shape == "Customer" {
			return
		}
		if trimmed.contents() != plain.contents() {
			t.Fatalf("after\n%s\nthe rows\n%s\ngive %swant %s", strings.Join(earlier.rows, "\n"), strings.Join(later.rows, "\n"), trimmed.contents(), plain.contents())
		}
	})
}

func TestImportingRowsAgainChangesNoRecord(t *testing.T) {
	testkit.SeedRapid(t)
	rapid.Check(t, func(t *rapid.T) {
		s, f := newScript(t, nil), drawRows(t, fileShapes.Draw(t, "shape"), false)
		for _, row := range f.rows {
			for _, object := range s.send("erp", f.shape, row, snapshot).Objects {
				if slices.ContainsFunc(object.Fields, func(field model.FieldResult) bool { return field.Verdict == model.Stale }) {
					t.Skip("the row contradicts itself")
				}
			}
		}
		versions := map[stored]int{}
		for _, r := range s.outermost() {
			shape := s.world.Config.ShapeByID(r.record().Shape).Name
			edit := map[string]string{"Order": `"note": "edited"`, "Stock": `"count": 9`}[shape]
			s.put("shop", shape, fmt.Sprintf(`{"hiveId": %q, %s}`, r.hiveID(), cmp.Or(edit, `"name": "edited"`)))
		}
		for _, r := range s.outermost() {
			versions[r] = r.record().Version
		}
		s.imports(f, rapid.IntRange(1, 6).Draw(t, "batchSize"))
		for _, r := range s.outermost() {
			equal(t, strings.Join(f.rows, "\n")+"\nthe version of "+r.data(), r.record().Version, versions[r])
		}
	})
}

func TestImportingTheRowsOfMergedCopiesAgainUndoesNoEdit(t *testing.T) {
	s := newScript(t, nil)
	f := file{"Customer", []string{`{"externalId": "a", "name": "Robert"}`, firstCopy, secondCopy}}
	s.sendEach(f)
	customer := s.outermost()[0]
	s.merge(customer, s.outermost()[1])
	s.put("shop", "Customer", `{"hiveId": "`+customer.hiveID()+`", "name": "Rob"}`)

	s.imports(f, len(f.rows))
	customer.has(`{"name": "Rob", "address": {"city": "Köln"}}`)
}
