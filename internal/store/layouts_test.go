package store

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// fill gives every field under v a random value, so that one which a layout forgets shows.
func fill(random *rand.Rand, v reflect.Value) {
	if v.Type() == reflect.TypeFor[value.Value]() {
		if n := random.IntN(3); n > 0 {
			v.Set(reflect.ValueOf(value.FromStored(value.Text, strconv.Quote(`a"b,`+strconv.Itoa(n)))))
		}
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(random, field)
		}
		if via, is := reflect.TypeAssert[*model.Via](v.Addr()); is && via.Integration == 0 { // It has an ID or keys, never both.
			via.ExternalID = ""
		} else if is {
			via.Keys = nil
		}
	case reflect.Slice:
		if length := random.IntN(3); length > 0 {
			v.Set(reflect.MakeSlice(v.Type(), length, length))
			for i := range length {
				fill(random, v.Index(i))
			}
		}
	case reflect.String:
		v.SetString([]string{"", "é\x00"}[random.IntN(2)])
	case reflect.Bool:
		v.SetBool(random.IntN(2) == 0)
	case reflect.Uint8:
		v.SetUint(random.Uint64N(5))
	default:
		v.SetInt([]int64{0, 1, -7, 1 << (v.Type().Bits() - 6)}[random.IntN(4)])
	}
}

// survives writes random rows and reads them back. columns copies what a row keeps outside its body.
func survives[Row any](t *testing.T, layout func(*codec, *Row, *Row), columns func(*Row) Row) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		var written Row
		fill(random, reflect.ValueOf(&written).Elem())
		body, _ := encode(nil, func(c *codec) { layout(c, &written, &written) })
		read := columns(&written)
		if err := decode(string(body), func(c *codec) { layout(c, &read, &written) }); err != nil {
			t.Fatal(err)
		}
		if difference := cmp.Diff(written, read, cmp.AllowUnexported(value.Value{})); difference != "" {
			t.Fatal(difference)
		}
		if decode(string(body[:len(body)-1]), func(c *codec) { layout(c, new(columns(&written)), &written) }) == nil {
			t.Fatal("a body that was cut short was read")
		}
	}
}

// Random rows never have what makes the usual ones short.
func TestWhatARowRepeatsIsNotWrittenAgain(t *testing.T) {
	sizeOf := func(fields int) int {
		var record, readRecord model.Record
		revision := model.Revision{Cause: model.Cause{Kind: model.ByMessage}, Statements: []model.Statement{{Sender: 2}}}
		for field := range config.FieldID(fields) {
			claim := model.Claim{Sender: 2, Message: 900, Value: value.FromStored(value.Integer, "7"), Time: 1 << 50, Since: 1 << 50, Verdict: model.Written}
			record.Cells = append(record.Cells, model.Cell{Field: field, Agreed: claim, Claims: []model.Claim{claim}})
			revision.Statements[0].Says = append(revision.Statements[0].Says, model.Saying{Field: field, Value: claim.Value})
			revision.Changes = append(revision.Changes, model.Change{Field: field, After: claim.Value})
		}
		state, _ := encode(nil, func(c *codec) { c.record(&record, "") })
		body, _ := encode(nil, func(c *codec) { c.revision(&revision) })
		var readRevision model.Revision
		err := errors.Join(
			decode(string(state), func(c *codec) { c.record(&readRecord, string(appendData(nil, &record))) }),
			decode(string(body), func(c *codec) { c.revision(&readRevision) }))
		if difference := cmp.Diff([]any{record, revision}, []any{readRecord, readRevision}, cmp.AllowUnexported(value.Value{})); difference != "" || err != nil {
			t.Fatal(difference, err)
		}
		return len(state) + len(body)
	}
	if more := sizeOf(3) - sizeOf(2); more != 9 {
		t.Errorf("a further field takes %d bytes, want 9", more)
	}
}

func TestRowsAreReadAsTheyWereWritten(t *testing.T) {
	survives(t, func(c *codec, r, written *model.Record) { c.record(r, string(appendData(nil, written))) }, func(r *model.Record) model.Record {
		return model.Record{ID: r.ID, Shape: r.Shape, Owner: r.Owner, Version: r.Version, IsDeleted: r.IsDeleted, MergedInto: r.MergedInto}
	})
	survives(t, func(c *codec, r, _ *model.Revision) { c.revision(r) }, func(r *model.Revision) model.Revision {
		return model.Revision{
			ID: r.ID, Record: r.Record, Version: r.Version, At: r.At, IsNewVersion: r.IsNewVersion, IsRepeat: r.IsRepeat,
			Cause: model.Cause{Sender: r.Cause.Sender, Message: r.Cause.Message},
		}
	})
	survives(t, func(c *codec, m, _ *model.Message) { c.logged(m) }, func(m *model.Message) model.Message {
		return model.Message{
			ID: m.ID, Sender: m.Sender, Shape: m.Shape, ReceivedAt: m.ReceivedAt, Status: m.Status,
			Payload: model.Payload{Data: m.Data}, Gaps: m.Gaps, Remarks: m.Remarks, IsDuplicate: m.IsDuplicate,
		}
	})
}
