package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// revisionsOf returns a record's revisions, stored or not, oldest first.
func (w *World) revisionsOf(id model.RecordID) []*model.Revision {
	revisions, err := w.source.Journal(id)
	w.note(err)
	return append(revisions, w.records[id].revisions...)
}

// unreplaced returns the statements of revisions that no later one has replaced.
func unreplaced(revisions []*model.Revision) []model.Statement {
	var statements []model.Statement
	for _, revision := range revisions {
		if revision.Restates {
			statements = nil
		}
		statements = append(statements, revision.Statements...)
	}
	return statements
}

// said returns all that was said about a record and still stands, in the order of receipt.
func (w *World) said(record *model.Record) []model.Statement {
	return inOrderOfReceipt(unreplaced(w.revisionsOf(record.ID)))
}

// statements is said, with what the step has added or restated.
func (s *step) statements(record *model.Record) []model.Statement {
	var revisions []*model.Revision
	t := s.touched[record.ID]
	if t == nil || !t.revision.Restates {
		revisions = s.revisionsOf(record.ID)
	}
	if t != nil {
		revisions = append(revisions, &t.revision)
	}
	return inOrderOfReceipt(unreplaced(revisions))
}

func inOrderOfReceipt(statements []model.Statement) []model.Statement {
	slices.SortStableFunc(statements, func(a, b model.Statement) int { return cmp.Compare(a.ReceivedAt, b.ReceivedAt) })
	return statements
}

// longestJournal bounds the revisions that a message may read of one record, and the statements that it may judge again.
// Each time costs as much as they all do, so without a limit a backlog about one record would take quadratic time.
const longestJournal = 200

func (w *World) hasLongJournal(record *model.Record) bool {
	isLong, err := w.source.IsJournalLonger(record.ID, longestJournal)
	w.note(err)
	return isLong || len(w.records[record.ID].revisions) > longestJournal
}

// past is a record's journal before a message.
type past struct {
	revisions []*model.Revision
	own       []model.Statement // the sender's, in the order of receipt
}

// pastOf reads a journal once for all of a message's objects. It passes over a busy record, whose journal would be read for every message.
func (d *decision) pastOf(record *model.Record) past {
	found, isRead := d.pasts[record.ID]
	if isRead {
		return found
	}
	if !d.hasLongJournal(record) {
		found.revisions = d.revisionsOf(record.ID)
		found.own = inOrderOfReceipt(slices.DeleteFunc(unreplaced(found.revisions), func(said model.Statement) bool { return said.Sender != d.sender.ID }))
	}
	if d.pasts == nil {
		d.pasts = map[model.RecordID]past{}
	}
	d.pasts[record.ID] = found
	return found
}

func (d *decision) saidBefore(record *model.Record) []model.Statement { return d.pastOf(record).own }

// saidValues is a value for each of some fields.
type saidValues map[config.FieldID]value.Value

func (v saidValues) of(field config.FieldID) value.Value { return v[field] }

// take lays a statement's values over the earlier ones.
func (v saidValues) take(statement model.Statement) {
	for _, saying := range statement.Says {
		v[saying.Field] = saying.Value
	}
}

func sayingOn(statement model.Statement, field config.FieldID) value.Value {
	return cmp.Or(statement.Saying(field), &model.Saying{}).Value
}
