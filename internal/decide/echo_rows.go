package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
)

// A file's row is an echo if it repeats its sender's last row. Mostly that is the sender's own claim.
// But a subscriber's row that was itself an echo has left no claim, so its trails keep a token of it.

// isRow reports whether an object is a snapshot with no timestamp, as a file's rows are.
func (d *decision) isRow(o *object) bool { return d.message.payload.Meta.IsSnapshot && !o.isStamped }

func (h *hearing) hasLastRow() bool {
	return slices.ContainsFunc(h.trails, func(trail heardTrail) bool { return trail.LastRow != 0 })
}

// repeatsLastRow also knows a reference whose target was merged since, by the entry that the last row echoed.
func (w *World) repeatsLastRow(h *hearing) bool {
	return slices.ContainsFunc(h.trails, func(trail heardTrail) bool {
		isEchoed := func(entry model.TrailEntry) bool {
			return w.isSame(entry.Value, h.said) && model.TokenOfValue(entry.Value) == trail.LastRow
		}
		return trail.LastRow != 0 && (model.TokenOfValue(h.said) == trail.LastRow || slices.ContainsFunc(trail.Entries, isEchoed))
	})
}

// noteRow keeps a row's echo on the trails. One that equals the sender's own claim needs no keeping.
func (s *step) noteRow(h *hearing, isOwnClaim bool) {
	var row model.Token
	if !isOwnClaim {
		row = model.TokenOfValue(h.said)
	}
	for i := range h.trails {
		if trail := &h.trails[i]; trail.LastRow != row {
			trail.LastRow = row
			s.keepTrail(trail.feed, h.record.ID, trail.Trail)
		}
	}
}

// toneOfExport is for a row with a hiveId, which has come from the hub's own export. What it repeats of that is no claim of its sender's,
// or the sender's next file would seem to change it back. It reports false where the row is as any other.
func (d *decision) toneOfExport(o *object, cell *model.Cell, heard *hearing) (model.Tone, bool) {
	own := cell.ClaimOf(d.sender.ID)
	if !d.isRow(o) || o.outermost().hiveID == "" || len(heard.trails) > 0 || !own.Counts() {
		return 0, false
	}
	isOwn := own.Value.Equal(heard.said)
	if cell.Agreed.Value.Equal(heard.said) {
		return model.Echoed, !isOwn
	}
	var last model.Saying
	for _, statement := range d.saidBefore(heard.record) {
		if at := slices.IndexFunc(statement.Says, func(saying model.Saying) bool { return saying.Field == cell.Field }); at >= 0 {
			last = statement.Says[at]
		}
	}
	if d.isSame(last.Value, heard.said) {
		return model.Echoed, last.Tone == model.Echoed
	}
	return model.Edit, last.Tone == model.Echoed && isOwn
}
