package store

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// appendData appends a record's data column: its values in the order of its cells.
func appendData(out []byte, record *model.Record) []byte {
	out = append(out, '{')
	for i := range record.Cells {
		if cell := &record.Cells[i]; !cell.Agreed.Value.IsNull() {
			if out[len(out)-1] != '{' {
				out = append(out, ',')
			}
			out = strconv.AppendInt(append(out, `"f`...), int64(cell.Field), 10)
			out = append(append(out, `":`...), cell.Agreed.Value.Stored()...)
		}
	}
	return append(out, '}')
}

// record is the layout of a record's state. The agreed values stand in data alone, which only reading needs.
func (c *codec) record(r *model.Record, data string) {
	c.usualHome = cmp.Or(r.Owner, r.ID)
	c.flags(&r.IsPlaceholder, &r.IsErased, &r.IsLooping)
	c.instant(&r.CreatedAt)
	c.instant(&r.ChangedAt)
	number(c, &r.DeletedBy)
	c.instant(&r.DeletedAt)
	c.instant(&r.RestoredAt)
	for i := range sized(c, &r.Copies) {
		c.copy(&r.Copies[i])
	}

	var stored []string
	if c.isReading {
		gjson.Parse(data).ForEach(func(_, member gjson.Result) bool {
			stored = append(stored, member.Raw)
			return true
		})
	}
	var previous model.Claim
	for i := range sized(c, &r.Cells) {
		cell := &r.Cells[i]
		kind := cell.Agreed.Value.Type()
		if number(c, &kind); c.isReading && kind != 0 {
			if len(stored) == 0 {
				c.isDamaged = true
				return
			}
			cell.Agreed.Value, stored = value.FromStored(kind, stored[0]), stored[1:]
		}
		c.cell(cell, previous)
		previous = cell.Agreed
	}
}

func (c *codec) copy(held *model.Copy) {
	number(c, &held.Integration)
	text(c, &held.ExternalID)
	c.flags(&held.IsDeleted, &held.IsMissing)
	c.instant(&held.DeletedAt)
	c.instant(&held.HeardAt)
	c.instant(&held.AliveAt)
	number(c, &held.Origin)
}

// cell is given the agreed claim of the cell before it.
func (c *codec) cell(cell *model.Cell, previous model.Claim) {
	number(c, &cell.Field)
	agreed := &cell.Agreed
	// Nearly every cell has one claim, which won, and came with the one before it.
	isPlain := len(cell.Claims) == 1 && cell.PinnedBy == "" && len(cell.Dormant) == 0 && cell.Claims[0] == *agreed
	inData := agreed.Value
	previous.Value = inData
	isAlike := *agreed == previous
	hasOtherHomes := agreed.CopyHome != c.usualHome || slices.ContainsFunc(cell.Claims, func(claim model.Claim) bool { return claim.CopyHome != c.usualHome })
	if c.flags(&isPlain, &isAlike, &hasOtherHomes); !isAlike {
		c.claim(agreed, inData, hasOtherHomes)
	} else if c.isReading {
		*agreed = previous
	}
	if agreed.Value != inData {
		c.isDamaged = true // Queries would see another value than readers.
	}
	if isPlain {
		if c.isReading {
			cell.Claims = []model.Claim{*agreed}
		}
		return
	}
	text(c, &cell.PinnedBy)
	number(c, &cell.PinOrigin)
	c.recordIDs(&cell.Dormant)
	for i := range sized(c, &cell.Claims) {
		c.claim(&cell.Claims[i], agreed.Value, hasOtherHomes)
	}
}

func (c *codec) claim(claim *model.Claim, agreed value.Value, hasHome bool) {
	number(c, &claim.Sender)
	c.message(&claim.Message)
	c.value(&claim.Value, agreed)
	c.instant(&claim.Time)
	c.instant(&claim.Since)
	number(c, &claim.Verdict)
	c.copyHome(&claim.CopyHome, hasHome)
}

func (c *codec) copyHome(home *model.RecordID, isWritten bool) {
	if usual := c.usualHome; isWritten {
		difference(c, home, &usual)
	} else if c.isReading {
		*home = usual
	}
}

// revision is the layout of a revision's body. Its columns are known in both directions.
func (c *codec) revision(r *model.Revision) {
	c.lastInstant, c.lastMessage, c.usualHome = r.At, r.Cause.Message, r.Record
	// Most revisions are a message's, and many are a first one, whose changes follow from what it says.
	isByMessage := r.Cause.Kind == model.ByMessage && r.Cause.Actor == "" && r.SplitFrom == 0
	fillsBlanks := slices.EqualFunc(r.Changes, lastSayings(r), func(change model.Change, saying model.Saying) bool { return change == filling(saying) })
	if c.flags(&r.WasDeleted, &r.IsDeleted, &r.Restates, &isByMessage, &fillsBlanks); !isByMessage {
		text(c, &r.Cause.Kind)
		text(c, &r.Cause.Actor)
		number(c, &r.SplitFrom)
	} else if c.isReading {
		r.Cause.Kind = model.ByMessage
	}
	for i := range sized(c, &r.Statements) {
		c.statement(&r.Statements[i])
	}
	if !fillsBlanks {
		c.changes(&r.Changes, lastSayings(r))
	} else if c.isReading {
		for _, saying := range lastSayings(r) {
			r.Changes = append(r.Changes, filling(saying))
		}
	}
	c.recordIDs(&r.ChangedParts)
}

func lastSayings(r *model.Revision) []model.Saying {
	if len(r.Statements) == 0 {
		return nil
	}
	return r.Statements[len(r.Statements)-1].Says
}

func filling(saying model.Saying) model.Change {
	return model.Change{Field: saying.Field, After: saying.Value}
}

func (c *codec) changes(changes *[]model.Change, sayings []model.Saying) {
	for i := range sized(c, changes) {
		change := &(*changes)[i]
		number(c, &change.Field)
		c.value(&change.Before, value.Value{})
		var said value.Value
		if at := slices.IndexFunc(sayings, func(saying model.Saying) bool { return saying.Field == change.Field }); at >= 0 {
			said = sayings[at].Value
		}
		c.value(&change.After, said)
	}
}

func (c *codec) statement(s *model.Statement) {
	number(c, &s.Sender)
	c.message(&s.Message)
	c.instant(&s.ReceivedAt)
	c.instant(&s.Time)
	hasOtherHome, hasUnsaidKeys, isLate := s.CopyHome != c.usualHome, len(s.UnsaidKeys) > 0, s.AcceptedAt != 0
	c.flags(&s.IsStamped, &s.IsRoot, &s.IsMissing, &s.IsUnnamed, &hasOtherHome, &s.FollowsDeletion, &hasUnsaidKeys, &isLate)
	if isLate {
		c.instant(&s.AcceptedAt)
	}
	if hasUnsaidKeys {
		c.keyMarks(&s.UnsaidKeys)
	}
	number(c, &s.Presence)
	number(c, &s.Origin)
	c.copyHome(&s.CopyHome, hasOtherHome)
	for i := range sized(c, &s.ExternalIDs) {
		text(c, &s.ExternalIDs[i])
	}
	for i := range sized(c, &s.Says) {
		saying := &s.Says[i]
		number(c, &saying.Field)
		c.value(&saying.Value, value.Value{})
		number(c, &saying.Tone)
		for j := range sized(c, &saying.Via) {
			c.via(&saying.Via[j])
		}
	}
}

func (c *codec) via(via *model.Via) {
	number(c, &via.Integration)
	number(c, &via.Shape)
	if via.Integration == 0 {
		c.keyMarks(&via.Keys)
	} else {
		text(c, &via.ExternalID)
	}
}

func (c *codec) keyMarks(marks *[]model.KeyMark) {
	for i := range sized(c, marks) {
		text(c, &(*marks)[i])
	}
}

// logged is the layout of a message's body.
func (c *codec) logged(m *model.Message) {
	text(c, &m.Meta.IntegrationKey)
	text(c, &m.Meta.Shape)
	text(c, &m.Meta.MessageID)
	text(c, &m.Meta.UpdatedAt)
	c.flags(&m.Meta.IsSnapshot, &m.IsErased, &m.Meta.IsMissing, &m.Meta.IsExportTime, &m.Meta.IsSupplement)
	number(c, &m.ConfigVersion)
	number(c, &m.Retries)
	c.instant(&m.NextRetryAt)
	var lastRecord model.RecordID
	difference(c, &m.Record, &lastRecord)
	for i := range sized(c, &m.Objects) {
		object := &m.Objects[i]
		text(c, &object.Path)
		number(c, &object.Shape)
		difference(c, &object.Record, &lastRecord)
		number(c, &object.Outcome)
		for j := range sized(c, &object.Fields) {
			number(c, &object.Fields[j].Field)
			number(c, &object.Fields[j].Verdict)
		}
	}
	for i := range sized(c, &m.Problems) {
		problem := &m.Problems[i]
		text(c, &problem.Code)
		text(c, &problem.Path)
		text(c, &problem.Message)
		text(c, &problem.Identifiers)
		c.recordIDs(&problem.Candidates)
	}
}
