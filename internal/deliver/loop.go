package deliver

import (
	"slices"
	"time"

	"github.com/skephub/skep/internal/model"
)

// A record is looping when this many versions within this time only brought back earlier values.
const (
	loopVersions = 10
	loopTime     = 10 * time.Minute
	// rememberedVersions is how far back a value is looked for.
	rememberedVersions = 50
)

// freshRevisions are those that are not stored yet.
type freshRevisions struct {
	all      []*model.Revision
	versions map[model.RecordID][]*model.Revision
}

func (f *freshRevisions) versionsOf(id model.RecordID) []*model.Revision {
	if f.versions == nil {
		f.versions = map[model.RecordID][]*model.Revision{}
		for _, revision := range f.all {
			if revision.IsNewVersion {
				f.versions[revision.Record] = append(f.versions[revision.Record], revision)
			}
		}
	}
	return f.versions[id]
}

// watchLoop marks a record that has begun to loop, and lifts the mark when a new value arrives.
func (d *Desk) watchLoop(before, record *model.Record, fresh *freshRevisions) {
	switch {
	case before.Version == record.Version || record.Version <= loopVersions:
	case record.IsLooping:
		if !d.onlyReturns(record.ID, record.Version-before.Version, fresh) {
			d.world.SetLooping(record, false)
		}
	case hasTwoRecentSpeakers(record) && isQuickExchange(d.lastVersions(record.ID, loopVersions, fresh)) && d.onlyReturns(record.ID, loopVersions, fresh):
		d.world.SetLooping(record, true)
	}
}

// hasTwoRecentSpeakers spares most records the look at their history: a loop needs two holders that have both just spoken.
func hasTwoRecentSpeakers(record *model.Record) bool {
	isRecent := func(held model.Copy) bool { return held.HeardAt >= record.ChangedAt.Add(-loopTime) }
	first := slices.IndexFunc(record.Copies, isRecent)
	return first >= 0 && slices.ContainsFunc(record.Copies, func(held model.Copy) bool {
		return isRecent(held) && held.Integration != record.Copies[first].Integration
	})
}

func isQuickExchange(versions []*model.Revision) bool {
	return len(versions) == loopVersions && versions[0].At.Add(loopTime) >= versions[loopVersions-1].At &&
		slices.ContainsFunc(versions, func(r *model.Revision) bool { return r.Cause.Sender != versions[0].Cause.Sender })
}

func (d *Desk) lastVersions(id model.RecordID, count int, fresh *freshRevisions) []*model.Revision {
	versions, err := d.source.LastVersions(id, count)
	d.note(err)
	versions = append(versions, fresh.versionsOf(id)...)
	return versions[max(0, len(versions)-count):]
}

// onlyReturns reports whether each of a record's last versions only brought back earlier values.
func (d *Desk) onlyReturns(id model.RecordID, count int, fresh *freshRevisions) bool {
	history := d.lastVersions(id, rememberedVersions, fresh)
	for at := len(history) - 1; at >= max(0, len(history)-count); at-- {
		if !d.isReturn(history[:at+1], fresh) {
			return false
		}
	}
	return true
}

// isReturn judges the last version of a history.
func (d *Desk) isReturn(history []*model.Revision, fresh *freshRevisions) bool {
	last, earlier := history[len(history)-1], history[:len(history)-1]
	for _, change := range last.Changes {
		hadIt := func(old model.Change) bool {
			return old.Field == change.Field && (old.After.Equal(change.After) || old.Before.Equal(change.After))
		}
		if !slices.ContainsFunc(earlier, func(r *model.Revision) bool { return slices.ContainsFunc(r.Changes, hadIt) }) {
			return false
		}
	}
	return !slices.ContainsFunc(last.ChangedParts, func(part model.RecordID) bool {
		versions := d.lastVersions(part, rememberedVersions, fresh)
		at := slices.IndexFunc(versions, func(r *model.Revision) bool { return r.At == last.At })
		return at < 0 || !d.isReturn(versions[:at+1], fresh)
	})
}
