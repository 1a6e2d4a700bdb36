package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// A file's row is an echo if it repeats its sender's last row. Mostly that is the sender's own claim.
// But a subscriber's row that was itself an echo has left no claim, so its trails keep a token of it.

// isRow reports whether an object is a snapshot with no timestamp, as a file's rows are.
func (d *decision) isRow(o *object) bool { return d.message.payload.Meta.IsSnapshot && !o.isStamped }

// repeats reports whether a row has the value of a claim, which may be nil, and no row that left none has come since.
func (h *hearing) repeats(claim *model.Claim) bool {
	hasLastRow := slices.ContainsFunc(h.trails, func(trail heardTrail) bool { return trail.LastRow != 0 })
	return !hasLastRow && claim.Counts() && claim.Value.Equal(h.said)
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

// A row with a hiveId has come from the hub's own export. If what it repeats of that became its sender's claim, the sender's
// next file would seem to change it back. So it is an echo, and the journal remembers it. A busy record's cannot, and gets the claim.

func (d *decision) mayBeExported(o *object, cell *model.Cell) bool {
	return d.isRow(o) && o.outermost().hiveID != "" && cell.PinnedBy == ""
}

// repeatsExport is for a value that differs from its sender's own claim.
func (d *decision) repeatsExport(o *object, cell *model.Cell, heard *hearing) bool {
	if !d.mayBeExported(o, cell) {
		return false
	}
	last := d.lastSaying(heard.record, cell.Field)
	return last != nil && (cell.Agreed.Value.Equal(heard.said) || last.Tone == model.Echoed && d.isSame(last.Value, heard.said))
}

// returnsFromExport is for a value that equals its sender's own claim. After an echo of another, it is a change back.
func (d *decision) returnsFromExport(o *object, cell *model.Cell, heard *hearing) bool {
	if !d.mayBeExported(o, cell) || cell.Agreed.Value.Equal(heard.said) {
		return false
	}
	last := d.lastSaying(heard.record, cell.Field)
	return last != nil && last.Tone == model.Echoed && !d.isSame(last.Value, heard.said)
}

// lastSaying returns the sender's last word on a field, or nil if the record is busy.
func (d *decision) lastSaying(record *model.Record, field config.FieldID) *model.Saying {
	for _, statement := range slices.Backward(d.saidBefore(record)) {
		if saying := statement.Saying(field); saying != nil {
			return saying
		}
	}
	return nil
}
