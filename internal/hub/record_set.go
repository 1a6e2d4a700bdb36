package hub

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
)

// recordSet is records that one caller was given together. What is asked of one is loaded for all,
// so that a page costs no more queries than a single record.
type recordSet struct {
	hub     *Hub
	caller  Caller
	config  *config.Config
	members []*model.Record
	moment  *model.Instant // nil for the present

	mutex  sync.Mutex
	loaded map[model.RecordID]*model.Record // nil for one that does not exist
	memos  map[any]any
}

// show hands records to a caller who may read them. Their shapes must be in the configuration.
// Their parts are loaded at once, so that nobody sees an order from before a message with lines from after it.
func (s *snapshot) show(caller Caller, records []*model.Record) ([]*Record, error) {
	return s.showFrom(caller, records, s.Records)
}

// showFrom is show with the parts from elsewhere than the snapshot.
func (s *snapshot) showFrom(caller Caller, records []*model.Record, fetch func([]model.RecordID) ([]*model.Record, error)) ([]*Record, error) {
	set := &recordSet{hub: s.hub, caller: caller, config: s.config, members: records, moment: s.moment, loaded: map[model.RecordID]*model.Record{}}
	shown := make([]*Record, len(records))
	for i, record := range records {
		set.loaded[record.ID] = record
		shown[i] = &Record{
			HiveID: s.hub.hiveIDs.Format(record.ID), Shape: s.config.ShapeByID(record.Shape),
			Version: record.Version, IsDeleted: record.IsDeleted, IsErased: record.IsErased, stored: record, set: set,
		}
	}
	return shown, set.load(fetch, func(record *model.Record, find filter.Finder) { set.writer(find).Reach(record, nil) })
}

func (s *recordSet) writer(find filter.Finder) view.Writer {
	return view.Writer{Config: s.config, HiveIDs: s.hub.hiveIDs, Find: find}
}

func (s *recordSet) find(id model.RecordID) *model.Record { return s.loaded[id] }

// load fetches, level by level, whatever visit looks for on any member.
func (s *recordSet) load(fetch func([]model.RecordID) ([]*model.Record, error), visit func(*model.Record, filter.Finder)) error {
	for {
		var missing []model.RecordID
		find := func(id model.RecordID) *model.Record {
			if _, isKnown := s.loaded[id]; !isKnown {
				s.loaded[id], missing = nil, append(missing, id)
			}
			return s.loaded[id]
		}
		for _, member := range s.members {
			visit(member, find)
		}
		if len(missing) == 0 {
			return nil
		}
		records, err := fetch(missing)
		if err != nil {
			for _, id := range missing {
				delete(s.loaded, id)
			}
			return err
		}
		for _, record := range records {
			s.loaded[record.ID] = record
		}
	}
}

// loadOnce is load, for after the set's own snapshot has ended. The caller holds the mutex.
func (s *recordSet) loadOnce(ctx context.Context, key any, visit func(*model.Record, filter.Finder)) error {
	_, err := memo(s, key, func() (bool, error) {
		return true, s.load(func(ids []model.RecordID) ([]*model.Record, error) {
			return readResult(ctx, s.hub, func(later *snapshot) ([]*model.Record, error) {
				fetch := func() ([]*model.Record, error) { return later.asOf(s.moment).Records(ids) }
				if len(s.members) == 1 { // There is no asking for fewer.
					return fetch()
				}
				return loadAtOnce(later, fetch)
			})
		}, visit)
	})
	return err
}

// memo works something out once for the whole set. The caller holds the mutex.
func memo[T any](s *recordSet, key any, workOut func() (T, error)) (T, error) {
	if known, isKnown := s.memos[key].(func() (T, error)); isKnown {
		return known()
	}
	if s.memos == nil {
		s.memos = map[any]any{}
	}
	once := sync.OnceValues(workOut)
	s.memos[key] = once
	return once()
}

// related returns, as one new set, the records that any member names. The caller holds the mutex.
func (s *recordSet) related(ctx context.Context, relation string, names func(*model.Record) []model.RecordID) (map[model.RecordID]*Record, error) {
	return s.relatedAsOf(ctx, s.moment, relation, names)
}

func (s *recordSet) relatedAsOf(ctx context.Context, moment *model.Instant, relation string, names func(*model.Record) []model.RecordID) (map[model.RecordID]*Record, error) {
	return memo(s, relation, func() (map[model.RecordID]*Record, error) {
		byID := map[model.RecordID]*Record{}
		var ids []model.RecordID
		for _, member := range s.members {
			for _, id := range names(member) {
				if _, isListed := byID[id]; !isListed && id != 0 {
					byID[id], ids = nil, append(ids, id)
				}
			}
		}
		shown, err := readResult(ctx, s.hub, func(later *snapshot) ([]*Record, error) { return later.asOf(moment).showByID(s.caller, ids) })
		for _, record := range shown {
			byID[record.stored.ID] = record
		}
		return byID, err
	})
}

// showByID is show for records by their distinct numbers, in any order. It leaves out those of dropped shapes.
func (s *snapshot) showByID(caller Caller, ids []model.RecordID) ([]*Record, error) {
	return loadAtOnce(s, func() ([]*Record, error) {
		records, err := s.Records(ids)
		if err != nil {
			return nil, err
		}
		return s.show(caller, slices.DeleteFunc(records, func(record *model.Record) bool { return s.config.ShapeByID(record.Shape) == nil }))
	})
}

// showInOrder is showByID, oldest first.
func (s *snapshot) showInOrder(caller Caller, ids []model.RecordID) ([]*Record, error) {
	shown, err := s.showByID(caller, ids)
	slices.SortFunc(shown, func(a, b *Record) int { return cmp.Compare(a.stored.ID, b.stored.ID) })
	return shown, err
}
