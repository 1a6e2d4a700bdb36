package importer

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

func (j *Job) deleteMissing(ctx context.Context) error {
	remaining := map[string]bool{} // the IDs of the other copies of records that lose one
	kept := map[model.RecordID]bool{}
	err := j.hub.EachCopy(ctx, j.begun, func(copies []hub.HeldCopy) error {
		missing, losesOne := where(copies, j.isMissing), map[model.RecordID]bool{}
		for _, held := range missing {
			losesOne[held.Record] = true
		}
		for _, held := range copies {
			if losesOne[held.Record] && !held.IsDeleted && j.census.listed.names(held) {
				remaining[held.ExternalID] = true
			}
		}
		return j.tell(ctx, missing, true, func(answer *model.Message) {
			j.summary.Missing++
			if answer.Status == model.Accepted && answer.Objects[0].Outcome != model.Deleted {
				kept[answer.Record] = true
			} else {
				delete(kept, answer.Record) // It had two of the missing IDs.
			}
		})
	})
	j.summary.RecordsKept = len(kept)
	if err != nil || len(remaining) == 0 {
		return err
	}
	return j.sendAgain(ctx, remaining)
}

// sendAgain imports the rows with some IDs once more. While their system still had
// a second copy of the record, they were echoes wherever that one had given the value.
func (j *Job) sendAgain(ctx context.Context, ids map[string]bool) error {
	j.isWanted = func(next entry) bool {
		return slices.ContainsFunc(next.ExternalIDs, func(id string) bool { return ids[id] })
	}
	defer func() { j.isWanted = nil }()
	return j.send(ctx, func(_ []entry, answers []*model.Message) error {
		for _, answer := range answers {
			switch {
			case answer.IsErased: // It is reported already.
			case isRefused(answer):
				j.census.fail("replace a deleted copy's values with", answer)
			case answer.Status == model.Accepted && answer.Objects[0].Outcome == model.Updated && j.census.updated.add(answer.Record):
				j.recountAsUpdated(1)
			}
		}
		return nil
	})
}
