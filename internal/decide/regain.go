package decide

import (
	"slices"

	"github.com/skephub/skep/internal/view"
)

// oweRest has a record sent to a subscriber that has brought its deleted copy back with a part of its view.
// The trails say that it has the rest, but that may have gone with the copy.
func (d *decision) oweRest(t *touch, o *object) {
	if key, ok := d.feedOf(o); ok && t.record.RegainsCopy(t.before, d.sender.ID) && d.leavesOut(o, view.SightOf(o.shape(), d.sender)) {
		d.editFeed(key).IsOwed = true
	}
}

// leavesOut reports whether an object, or one inside it, lacks a value that a sight shows.
func (d *decision) leavesOut(o *object, sight view.Sight) bool {
	record := d.matches[o.index].record
	for field := range sight.Fields() {
		if record == nil || record.Value(field.ID).IsBlank() {
			continue
		}
		p := o.property(field)
		if p == nil || p.isBlank() ||
			slices.ContainsFunc(p.targets, func(inner *object) bool { return d.leavesOut(inner, sight.Into(field)) }) {
			return true
		}
	}
	return false
}
