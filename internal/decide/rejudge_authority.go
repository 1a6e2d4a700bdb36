package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// A new authority judges only what comes after it, unless it is published with redecide.
// So a repair takes each stored claim under the authority of its day, or it would redecide unasked.

// retrial is a stored saying that is to be judged again.
type retrial struct {
	utterance
	field *config.Field
}

// authorityOfItsDay returns the authority that a stored statement was judged by.
func (w *World) authorityOfItsDay(field *config.Field, statement *model.Statement) config.Authority {
	authority, _ := w.Config.AuthorityAt(field, int64(statement.JudgedAt()))
	return authority
}

// sortByAuthority keeps the order of receipt, but a message that waited across a change of authority comes after all that the earlier one judged.
func (w *World) sortByAuthority(retrials []retrial) {
	place := func(r retrial) model.Instant {
		_, since := w.Config.AuthorityAt(r.field, int64(r.statement.JudgedAt()))
		return max(r.statement.ReceivedAt, model.Instant(since))
	}
	if slices.ContainsFunc(retrials, func(r retrial) bool { return r.statement.AcceptedAt != 0 && place(r) != r.statement.ReceivedAt }) {
		slices.SortStableFunc(retrials, func(a, b retrial) int { return cmp.Compare(place(a), place(b)) })
	}
}

// meetings knows, while one record is judged again, when each claim first met its field's value.
// That is on its own day or, if the two began on different records, at their merge.
type meetings struct {
	step     *step
	origins  map[config.FieldID]model.RecordID // of the values so far
	mergedAt map[model.RecordID]model.Instant
}

func (s *step) newMeetings() meetings {
	return meetings{s, map[config.FieldID]model.RecordID{}, map[model.RecordID]model.Instant{}}
}

func (m meetings) authorityOver(r retrial) config.Authority {
	cfg, metAt := m.step.Config, r.statement.JudgedAt()
	if origin, hasValue := m.origins[r.Field]; hasValue && origin != r.statement.Origin && cfg.HasEarlierAuthority(r.field) {
		metAt = max(metAt, m.timeOfMerge(origin), m.timeOfMerge(r.statement.Origin))
	}
	authority, _ := cfg.AuthorityAt(r.field, int64(metAt))
	return authority
}

func (m meetings) timeOfMerge(origin model.RecordID) model.Instant {
	at, isKnown := m.mergedAt[origin]
	if isKnown {
		return at
	}
	if t := m.step.touched[origin]; t != nil && (t.before == nil || t.before.MergedInto == 0) {
		at = m.step.at // This step merges it.
	} else if m.step.Record(origin) != nil {
		at = m.step.mergeOf(origin).At
	}
	m.mergedAt[origin] = at
	return at
}
