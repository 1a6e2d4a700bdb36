package decide

import (
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// A reference that was made with an ID follows it when it is judged again. One that was made with key values
// does not, since those pass from record to record. So it is rewritten when a merge is taken back.

// keyReferences tells which of the references to a merged record were made with a key value of the side that leaves.
type keyReferences struct {
	merged, absorbed *model.Record
	joinedAt         joinings
	sides
}

// redirect rewrites the references that were made to merged records, but meant ones that have returned.
func (s *step) redirect(returned ...*keyReferences) {
	returned = slices.DeleteFunc(returned, func(k *keyReferences) bool { return k == nil })
	var referrers []*model.Record
	for _, merged := range xslices.Distinct(xslices.Map(returned, func(k *keyReferences) *model.Record { return k.merged })) {
		referrers = append(referrers, s.liveReferrers(merged)...)
	}
	for _, referrer := range xslices.Distinct(referrers) {
		statements, hasAny := s.statements(referrer), false
		for i := range statements {
			for _, k := range returned {
				hasAny = k.redirect(&statements[i]) || hasAny
			}
		}
		if hasAny {
			s.edit(referrer).replaceStatements(statements)
		}
	}
}

// redirect reports whether it has moved any of a statement's references. It leaves the journal's own sayings as they are.
func (k *keyReferences) redirect(statement *model.Statement) (hasMoved bool) {
	for at, saying := range statement.Says {
		for place, via := range saying.Via {
			if k.sideWith(via.Keys) != k.leavers {
				continue
			}
			targets := value.Targets[model.RecordID](statement.Says[at].Value)
			if place >= len(targets) || !k.wasMerged(targets[place], statement.ReceivedAt) {
				continue
			}
			if !hasMoved {
				statement.Says, hasMoved = slices.Clone(statement.Says), true
			}
			targets[place] = k.absorbed.ID
			statement.Says[at].Value = value.Refs(targets, saying.Value.IsList())
		}
	}
	return hasMoved
}

// wasMerged reports whether the leaving side was one with a record at some time.
func (k *keyReferences) wasMerged(target model.RecordID, at model.Instant) bool {
	if target == k.merged.ID {
		target = 0
	}
	return k.joinedAt.wasOneWith(target, at)
}
