package importer

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/hub"
)

// difference is how complete files differ from what the hub has of their sender.
type difference struct {
	held, missing, returned int // copies
	dropped                 dropped
	unborn                  int // the IDs of dropped rows that no live copy has
}

// findDifference also tallies the lists that the files leave as they are, to read the copies only once.
func (j *Job) findDifference(ctx context.Context) (d difference, err error) {
	if d.dropped, err = j.findDropped(ctx); err != nil {
		return d, err
	}
	d.unborn = len(d.dropped)
	err = j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		d.missing, d.returned = d.missing+len(where(copies, j.isMissing)), d.returned+len(where(copies, j.hasReturned))
		for _, held := range where(copies, isLive) {
			if d.held++; d.dropped[held.ExternalID] != nil {
				d.unborn--
			}
			if !j.isMissing(held) {
				delete(d.dropped, held.ExternalID)
			}
		}
		j.checkLists(copies)
		return nil
	})
	return d, err
}

func (j *Job) checkLists(copies []hub.HeldCopy) {
	for _, held := range copies {
		if len(j.census.lists) > 0 && !held.IsDeleted && j.census.listed.covers(held) {
			j.census.lists.check(held)
		}
	}
}

func isLive(held hub.HeldCopy) bool { return !held.IsDeleted }

func (j *Job) isMissing(held hub.HeldCopy) bool {
	return !held.IsDeleted && held.HeardAt <= j.asOf && !j.census.listed.covers(held)
}

func (j *Job) hasReturned(held hub.HeldCopy) bool {
	return held.IsDeleted && held.IsMissing && held.DeletedAt < j.asOf && j.census.listed.names(held)
}

func where(copies []hub.HeldCopy, holds func(hub.HeldCopy) bool) []hub.HeldCopy {
	return slices.DeleteFunc(slices.Clone(copies), func(held hub.HeldCopy) bool { return !holds(held) })
}
