package importer

import (
	"context"
	"fmt"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

func (j *Job) restoreReturned(ctx context.Context, areAnyLive bool) (err error) {
	restored := 0
	count := func(answer *model.Message) {
		if isRefused(answer) && !j.request.DryRun { // A dry run has not stored the rows, which may clear the way.
			j.census.fail("restore", answer)
			return
		}
		restored++
		if answer.Status == model.Accepted && answer.Remarks.WasDeleted && answer.Objects[0].Outcome != model.Deleted {
			j.recountAsUpdated(j.stayDeleted[answer.Record])
			j.census.updated.add(answer.Record)
			delete(j.stayDeleted, answer.Record)
		}
	}
	restore := func(copies []hub.HeldCopy) error { return j.tell(ctx, where(copies, j.hasReturned), false, count) }
	if areAnyLive {
		err = j.hub.EachCopy(ctx, j.begun, restore)
	}
	if err == nil {
		err = j.hub.EachCopyOfDeleted(ctx, j.begun, restore)
	}
	if restored > 0 {
		j.note(fmt.Sprintf("Identities that earlier files lacked, and that are now restored: %d.", restored))
	}
	return err
}
