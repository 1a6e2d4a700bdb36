package hub

import (
	"context"
	"strconv"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
)

// Revision is one version of a record.
type Revision struct {
	Version        int
	At             model.Instant
	Cause          model.Cause
	IntegrationKey string // "" for an admin's work
	Changes        []Change
}

// Change is one value that changed. Before and After are JSON.
type Change struct {
	Field         string // for a part's field, its path
	Before, After []byte
}

// history is some versions of the members of a set, with what changed in their parts at those moments.
type history struct {
	*recordSet
	versions map[model.RecordID][]*model.Revision
	parts    map[store.Moment]*model.Revision
	places   map[model.RecordID]map[model.RecordID]string // by owner and part
}

// History returns the record's versions below one, newest first.
func (r *Record) History(ctx context.Context, count, before int) ([]Revision, error) {
	return whole(r, func(s *recordSet) ([]Revision, error) {
		if err := checkPageSize(count); err != nil {
			return nil, err
		}
		past, err := memo(s, [2]int{count, before}, func() (*history, error) {
			return readResult(ctx, s.hub, func(later *snapshot) (*history, error) {
				return loadAtOnce(later, func() (*history, error) { return s.loadHistory(later.Reader, count, before) })
			})
		})
		if err != nil {
			return nil, err
		}
		var revisions []Revision
		for _, stored := range past.versions[r.stored.ID] {
			revisions = append(revisions, Revision{
				Version: stored.Version, At: stored.At, Cause: stored.Cause,
				IntegrationKey: s.config.IntegrationKey(stored.Cause.Sender), Changes: past.appendChanges(nil, "", stored),
			})
		}
		return revisions, nil
	})
}

func (s *recordSet) loadHistory(r *store.Reader, count, before int) (*history, error) {
	past := &history{s, map[model.RecordID][]*model.Revision{}, map[store.Moment]*model.Revision{}, map[model.RecordID]map[model.RecordID]string{}}
	ranges := make([]store.VersionRange, len(s.members))
	for i, member := range s.members {
		newest := min(member.Version, before-1)
		ranges[i] = store.VersionRange{Record: member.ID, From: newest - count + 1, To: newest}
	}
	revisions, err := r.Versions(ranges)
	for _, revision := range revisions {
		past.versions[revision.Record] = append(past.versions[revision.Record], revision)
	}
	for len(revisions) > 0 { // once for each level of parts
		var moments []store.Moment
		for _, revision := range revisions {
			for _, part := range revision.ChangedParts {
				moments = append(moments, store.Moment{Record: part, At: revision.At})
			}
		}
		revisions, err = r.VersionsAt(moments)
		for _, revision := range revisions {
			past.parts[store.Moment{Record: revision.Record, At: revision.At}] = revision
		}
	}
	return past, err
}

func (h *history) appendChanges(changes []Change, prefix string, revision *model.Revision) []Change {
	writer := h.writer(nil)
	for _, change := range revision.Changes {
		changes = append(changes, Change{prefix + h.config.FieldName(change.Field), writer.Value(change.Before), writer.Value(change.After)})
	}
	if was, is := revision.WasDeleted, revision.IsDeleted; was != is {
		changes = append(changes, Change{prefix + config.IsDeleted, strconv.AppendBool(nil, was), strconv.AppendBool(nil, is)})
	}
	for _, id := range revision.ChangedParts {
		// A part that is new shows in its list's own change.
		if part := h.parts[store.Moment{Record: id, At: revision.At}]; part != nil && part.Version > 1 {
			changes = h.appendChanges(changes, prefix+h.placeOf(revision.Record, id)+".", part)
		}
	}
	return changes
}

// placeOf names a part by where it stands in its owner today, or by its hiveId if it has left.
func (h *history) placeOf(owner, part model.RecordID) string {
	if h.places[owner] == nil {
		h.places[owner] = h.placesIn(h.loaded[owner])
	}
	if place := h.places[owner][part]; place != "" {
		return place
	}
	return h.hub.hiveIDs.Format(part)
}

func (h *history) placesIn(owner *model.Record) map[model.RecordID]string {
	places := map[model.RecordID]string{}
	if owner == nil {
		return places
	}
	for _, field := range h.config.ShapeByID(owner.Shape).Fields {
		for i, id := range owner.Targets(field.ID) {
			if places[id] = field.Name; field.IsList {
				places[id] += "[" + strconv.Itoa(i) + "]"
			}
		}
	}
	return places
}
