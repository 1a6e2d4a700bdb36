package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// A sender has one claim on a field, but after a merge it can have two copies of the record that differ. Each repeats
// its own value night after night, which would pass for a change from the other's. So a cell keeps what each last said.

// mostCopiesInCell bounds a record's size, and the time to judge it, however many were merged into it.
const mostCopiesInCell = 100

func homeOf(record *model.Record, held *model.Copy) model.RecordID {
	return cmp.Or(held.Origin, record.ID)
}

// copyHome returns the CopyHome of a statement whose IDs are on its record. A sender's only copy also
// speaks for what it said under another home: before a split, or with no ID before a merge.
func copyHome(record *model.Record, statement *model.Statement) model.RecordID {
	home := commonHome(record, statement)
	isFromElsewhere := func(claim model.Claim) bool {
		return claim.Sender == statement.Sender && claim.CopyHome != home && claim.CopyHome != model.NoHome
	}
	if slices.ContainsFunc(record.Cells, func(cell model.Cell) bool { return slices.ContainsFunc(cell.Claims, isFromElsewhere) }) &&
		commonHome(record, &model.Statement{Sender: statement.Sender}) != model.NoHome {
		return model.NoHome
	}
	return home
}

// commonHome returns the home of the copies that a statement speaks of, or NoHome if they have several.
func commonHome(record *model.Record, statement *model.Statement) model.RecordID {
	home, isKnown := record.ID, false
	copyFinder{Record: record}.eachAbout(statement, func(held *model.Copy) {
		if !isKnown {
			home, isKnown = homeOf(record, held), true
		} else if home != homeOf(record, held) {
			home = model.NoHome
		}
	})
	return home
}

func (d *decision) homeOfObject(o *object) model.RecordID {
	return d.matches[o.outermost().index].copyHome
}

// hasOtherCopies reports whether a subscriber has live copies of an object's record, or of its owner, beside those of one home.
func (d *decision) hasOtherCopies(o *object, home model.RecordID) bool {
	root := d.matches[o.outermost().index].record
	return root != nil && slices.ContainsFunc(root.Copies, func(held model.Copy) bool {
		return held.Integration == d.sender.ID && !held.IsDeleted && homeOf(root, &held) != home
	})
}

// repeatedClaim returns the claim that a new one only says again, or nil. Between the sender's own copies
// its later message counts, unless that is a snapshot, whose rows come in no telling order.
func repeatedClaim(cell *model.Cell, own *model.Claim, claim model.Claim, tone model.Tone) *model.Claim {
	last := cmp.Or(cell.ClaimOfCopy(claim.Sender, claim.CopyHome), own)
	if claim.CopyHome == model.NoHome && tone == model.Snapshot { // An old row of any of them must undo no edit.
		last = cmp.Or(cell.ClaimWith(claim.Sender, claim.Value), last)
	}
	switch {
	case !last.Value.Equal(claim.Value):
		return nil
	case own.Value.Equal(claim.Value):
		return own
	case tone == model.Snapshot && claim.CopyHome != model.NoHome || isAnothersValue(cell, claim.Sender):
		return last
	default:
		return nil
	}
}

// isAnothersValue reports whether another sender gave a cell its value, even if this one has said the same since.
func isAnothersValue(cell *model.Cell, sender config.IntegrationID) bool {
	return cell.Agreed.Sender != sender || slices.ContainsFunc(cell.Claims, func(claim model.Claim) bool {
		return claim.Sender != sender && claim.Verdict == model.Written && claim.Value.Equal(cell.Agreed.Value)
	})
}

// setClaim makes a claim its sender's own. The one that it replaces stays if it is another copy's.
func setClaim(cell *model.Cell, claim model.Claim) {
	switch own := cell.ClaimOf(claim.Sender); {
	case own == nil:
		cell.Claims = append(cell.Claims, claim)
	case own.CopyHome == claim.CopyHome && claim.CopyHome != model.NoHome:
		*own = claim
	default:
		copies := 1
		cell.Claims = slices.Insert(slices.DeleteFunc(cell.Claims, func(other model.Claim) bool {
			if other.Sender != claim.Sender {
				return false
			}
			if claim.CopyHome == model.NoHome || other.CopyHome == model.NoHome || other.CopyHome == claim.CopyHome || !other.Counts() {
				return true
			}
			copies++
			return copies > mostCopiesInCell
		}), 0, claim)
	}
}

// noteForCopy keeps a claim that leaves its sender's own in place, if it is the newest of another copy.
func noteForCopy(authority config.Authority, cell *model.Cell, own *model.Claim, claim model.Claim) {
	switch last := cell.ClaimOfCopy(claim.Sender, claim.CopyHome); {
	case claim.CopyHome == model.NoHome || last == own || last == nil && len(cell.Claims) >= mostCopiesInCell:
	case last == nil:
		cell.Claims = append(cell.Claims, claim)
	case !last.Value.Equal(claim.Value) && !isOlder(authority, claim, *last):
		*last = claim
	}
}

// noteEcho keeps that a snapshot has repeated a claim. If it speaks for all copies, that claim is now the only one.
func noteEcho(authority config.Authority, cell *model.Cell, own *model.Claim, claim, repeated model.Claim) {
	if claim.CopyHome != model.NoHome {
		noteForCopy(authority, cell, own, claim)
		return
	}
	repeated.CopyHome = model.NoHome
	setClaim(cell, repeated)
}

// lastOfCopy returns what a copy last said in a cell, which may be nil. Until it has spoken, that is its sender's own claim.
func lastOfCopy(cell *model.Cell, sender config.IntegrationID, home model.RecordID) value.Value {
	if cell == nil {
		return value.Value{}
	}
	return cmp.Or(cell.ClaimOfCopy(sender, home), cell.ClaimOf(sender), &model.Claim{}).Value
}

// isOfGoneCopy reports whether a cell has its value from another of the sender's copies, which that has since deleted or merged away.
func (d *decision) isOfGoneCopy(o *object, cell *model.Cell) bool {
	root, home := &d.matches[o.outermost().index], cell.Agreed.CopyHome
	if home == model.NoHome || home == root.copyHome || isAnothersValue(cell, d.sender.ID) {
		return false
	}
	isFromThere := func(held model.Copy) bool {
		return held.Integration == d.sender.ID && homeOf(root.record, &held) == home
	}
	if !slices.ContainsFunc(root.record.Copies, isFromThere) {
		return false // A split has moved this very copy.
	}
	isLive := slices.ContainsFunc(root.record.Copies, func(held model.Copy) bool { return isFromThere(held) && !held.IsDeleted })
	return !isLive || d.sender.Merges && d.Record(home).MergedInto != 0 && d.mergeOf(home).Cause.Sender == d.sender.ID
}

// choosesBetweenCopies reports whether a subscriber that had two values for a field, and is left with one copy, gives
// that one's. It is on the trail, but no echo: the duplicate's value would otherwise win everywhere.
func (d *decision) choosesBetweenCopies(o *object, cell *model.Cell, heard *hearing, at model.Instant) bool {
	if len(heard.trails) == 0 || cell.Agreed.Value.Equal(heard.said) {
		return false
	}
	root := o.outermost()
	isMerging := d.sender.Merges && len(root.externalIDs) > 1 && len(d.matches[root.index].thing.found) > 1
	hadAgreed := func(entry model.TrailEntry) bool {
		isStored := !entry.WasHanded() || entry.FirstAcknowledged != 0 && entry.FirstAcknowledged <= at
		return isStored && d.isSame(entry.Value, cell.Agreed.Value)
	}
	return isMerging && slices.ContainsFunc(heard.trails[0].Entries, hadAgreed) || d.isOfGoneCopy(o, cell)
}
