package store

import (
	"reflect"
	"testing"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// staysTheSame reads a body and, unless it is found damaged, writes it and reads it again.
func staysTheSame[Row any](t *testing.T, body string, layout func(*codec, *Row)) {
	t.Helper()
	var first, second Row
	if decode(body, func(c *codec) { layout(c, &first) }) != nil {
		return
	}
	written, _ := encode(nil, func(c *codec) { layout(c, &first) })
	if err := decode(string(written), func(c *codec) { layout(c, &second) }); err != nil || !reflect.DeepEqual(first, second) {
		t.Errorf("%+v was read back as %+v (%v)", first, second, err)
	}
}

func FuzzAStoredBodyIsReadOrFoundDamaged(f *testing.F) {
	claim := model.Claim{Sender: 1, Message: 7, Value: value.FromStored(value.Text, `"Jug"`), Time: 1e15, Verdict: model.Written}
	via := []model.Via{{Identity: model.Identity{Integration: 1, ExternalID: "c"}}, {Keys: []model.KeyMark{"k"}}}
	statement := model.Statement{Sender: 1, ExternalIDs: []string{"p"}, UnsaidKeys: via[1].Keys, Says: []model.Saying{{Field: 1, Value: claim.Value, Via: via}}}
	for _, layout := range []func(*codec){
		func(c *codec) {
			c.record(&model.Record{Copies: []model.Copy{{ExternalID: "p"}}, Cells: []model.Cell{{Field: 1, Agreed: claim, Claims: []model.Claim{claim, claim}}}}, "")
		},
		func(c *codec) {
			c.revision(&model.Revision{Statements: []model.Statement{statement}, Changes: []model.Change{{Field: 1, After: claim.Value}}})
		},
		func(c *codec) {
			c.logged(&model.Message{Objects: []model.ObjectResult{{Record: 1, Fields: []model.FieldResult{{}}}}, Problems: []model.Problem{{Code: model.NotFound}}})
		},
	} {
		body, _ := encode(nil, layout)
		f.Add(string(body))
	}
	f.Fuzz(func(t *testing.T, body string) {
		staysTheSame(t, body, func(c *codec, r *model.Record) { c.record(r, `{"f1":"Jug","f2":[1]}`) })
		staysTheSame(t, body, (*codec).revision)
		staysTheSame(t, body, (*codec).logged)
	})
}
