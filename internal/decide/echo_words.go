package decide

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A view shows a stored value as it is, also one that reads like a word in the integration's `nulls` or `values`.
// When that comes back, it means the stored value and not the word.

// fieldAt is one field of one object of a message.
type fieldAt struct {
	object int
	field  *config.Field
}

// wording is a property that has one of its sender's words, as it was written.
type wording struct {
	fieldAt
	written string
}

// hasWord reports whether a value, or an item of a list, is one of the sender's words.
func (p *parser) hasWord(mapping *config.Mapping, field *config.Field, node gjson.Result) bool {
	if field.Type == value.Ref || len(p.Sender.Nulls) == 0 && !mapping.Translates(field) {
		return false
	}
	isWord := func(item gjson.Result) bool {
		_, isTranslated := mapping.Inbound(field, spelling(item))
		return isTranslated || item.Type == gjson.String && p.Sender.IsNull(item)
	}
	if field.IsList {
		return slices.ContainsFunc(node.Array(), isWord)
	}
	return isWord(node)
}

// spelling is the text by which a JSON value is looked up among the words.
func spelling(node gjson.Result) string {
	if node.Type == gjson.String {
		return node.Str
	}
	return node.Raw
}

// isShownAs reports whether the sender's view of a value is what it wrote.
func (d *decision) isShownAs(o *object, field *config.Field, v value.Value, written string) bool {
	node := gjson.Parse(written)
	if v.IsNull() || v.IsList() != node.IsArray() {
		return false
	}
	return slices.EqualFunc(v.Items(), node.Array(), func(item value.Value, said gjson.Result) bool {
		shown, isTranslated := d.sender.Mapping(o.shape()).Outbound(field, item)
		if !isTranslated {
			shown = spelling(gjson.ParseBytes(item.AppendJSON(nil)))
		}
		return shown == spelling(said)
	})
}

// withViewsRecognized returns the message, read again if an object with a hiveId repeats such a value of its record.
func (d *decision) withViewsRecognized() *Parsed {
	var repeated map[fieldAt]value.Value
	for _, worded := range d.message.wordings {
		o := d.message.objects[worded.object]
		record := d.byHiveID(o)
		if record == nil || !d.maySee(o, worded.field) {
			continue
		}
		stored, said := record.Value(worded.field.ID), o.property(worded.field)
		if (said == nil || !said.value.Equal(stored)) && d.isShownAs(o, worded.field, stored, worded.written) {
			if repeated == nil {
				repeated = map[fieldAt]value.Value{}
			}
			repeated[worded.fieldAt] = stored
		}
	}
	if repeated == nil {
		return d.message
	}
	m := d.message
	again := parser{Parsed: &Parsed{Config: m.Config, Sender: m.Sender, Shape: m.Shape, payload: m.payload, knowsFormerNames: m.knowsFormerNames}, repeated: repeated}
	return again.read()
}

// hearAsHanded is hear, but takes a subscriber's word for the value that it was handed in that spelling, if that makes it an echo.
// A value that the subscriber wrote itself, before the word was listed, does mean the word.
func (d *decision) hearAsHanded(o *object, p *property, said value.Value, statement *model.Statement) hearing {
	heard := d.hear(o, p.field, said, statement)
	if p.worded == "" || heard.isEcho() {
		return heard
	}
	var own value.Value
	if cell := heard.record.Cell(p.field.ID); cell != nil && cell.ClaimOf(d.sender.ID).Counts() { // A READ_ONLY claim may be an echo itself.
		own = lastOfCopy(cell, d.sender.ID, statement.CopyHome)
	}
	for _, trail := range heard.trails {
		for _, entry := range slices.Backward(trail.Entries) {
			if entry.WasHanded() && !entry.Value.Equal(own) && d.isShownAs(o, p.field, entry.Value, p.worded) {
				if again := d.hear(o, p.field, entry.Value, statement); again.isEcho() {
					return again
				}
			}
		}
	}
	return heard
}

// repeatsWord reports whether a part of a record that the sender subscribes to has a stored value as it is shown.
func (d *decision) repeatsWord(part *object, p *property, stored value.Value) bool {
	return p != nil && p.worded != "" && isSubscribed(d.sender, part.outermost().shape()) && d.isShownAs(part, p.field, stored, p.worded)
}
