package importer

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
)

// difference is how complete files differ from what the hub has of their sender.
type difference struct {
	held, missing, returned int      // copies
	someMissing             []string // the first few of their IDs, quoted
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
		for _, held := range copies {
			j.addCopy(&d, held)
		}
		return nil
	})
	return d, err
}

func (j *Job) addCopy(d *difference, held hub.HeldCopy) {
	if held.IsDeleted {
		if j.hasReturned(held) {
			d.returned++
		}
		return
	}
	d.held++
	if d.dropped[held.ExternalID] != nil {
		d.unborn--
	}
	if j.isMissing(held) {
		d.addMissing(cmp.Or(held.ExternalID, j.hub.HiveIDs().Format(held.Record)))
	} else {
		delete(d.dropped, held.ExternalID)
	}
	if len(j.census.lists) > 0 && j.census.listed.covers(held) {
		j.census.lists.check(held)
	}
}

func (d *difference) addMissing(id string) {
	const mostNamed = 10
	if d.missing++; d.missing <= mostNamed {
		d.someMissing = append(d.someMissing, fault.Quote(id))
	}
}

func (d *difference) noteOnMissing() string {
	note := "IDs that the files lack: " + strings.Join(d.someMissing, ", ")
	if unnamed := d.missing - len(d.someMissing); unnamed > 0 {
		note += fmt.Sprintf(" and %d more", unnamed)
	}
	return note + "."
}

func (j *Job) isMissing(held hub.HeldCopy) bool {
	return !held.IsDeleted && held.HeardAt <= j.asOf && !j.census.listed.covers(held)
}

func (j *Job) hasReturned(held hub.HeldCopy) bool {
	return held.IsDeleted && held.IsMissing && held.DeletedAt < j.asOf && j.census.listed.names(held)
}

func where(copies []hub.HeldCopy, holds func(hub.HeldCopy) bool) []hub.HeldCopy {
	return slices.DeleteFunc(slices.Clone(copies), func(held hub.HeldCopy) bool { return !holds(held) })
}
