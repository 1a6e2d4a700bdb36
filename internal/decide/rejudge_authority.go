package decide

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// authorities finds, while one record is judged again, the authority under which each claim first met the field's value.
// That is the one of its own day or, if the two began on different records, the one of their merge.
type authorities struct {
	*step
	isPresent bool                              // only the present authority counts, as in redecide
	origins   map[config.FieldID]model.RecordID // of the values so far
	mergedAt  map[model.RecordID]model.Instant
}

func (a *authorities) over(field *config.Field, statement *model.Statement) config.Authority {
	if a.isPresent || !a.Config.HasEarlierAuthority(field) {
		return field.Authority
	}
	metAt := statement.JudgedAt()
	if origin, hasValue := a.origins[field.ID]; hasValue && origin != statement.Origin {
		metAt = max(metAt, a.timeOfMerge(origin), a.timeOfMerge(statement.Origin))
	}
	return a.Config.AuthorityAt(field, int64(metAt))
}

func (a *authorities) note(field *config.Field, statement *model.Statement, verdict model.Verdict) {
	if verdict != model.Written && verdict != model.Same || !a.Config.HasEarlierAuthority(field) {
		return
	}
	if a.origins == nil {
		a.origins, a.mergedAt = map[config.FieldID]model.RecordID{}, map[model.RecordID]model.Instant{}
	}
	a.origins[field.ID] = statement.Origin
}

func (a *authorities) timeOfMerge(origin model.RecordID) model.Instant {
	at, isKnown := a.mergedAt[origin]
	if isKnown {
		return at
	}
	if t := a.touched[origin]; t != nil && (t.before == nil || t.before.MergedInto == 0) {
		at = a.at // This step merges it.
	} else if a.Record(origin) != nil {
		at = a.mergeOf(origin).At
	}
	a.mergedAt[origin] = at
	return at
}

// authorityOver returns the authority that a stored statement was judged by.
func (w *World) authorityOver(field *config.Field, statement *model.Statement) config.Authority {
	return w.Config.AuthorityAt(field, int64(statement.JudgedAt()))
}
