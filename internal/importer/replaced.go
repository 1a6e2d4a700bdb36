package importer

import (
	"context"
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// A row that is refused comes again each night, until it is mended. Only its latest refusal leaves an admin anything to do.

// refusals holds the refused rows of earlier imports.
type refusals struct {
	rows     map[rowMark][]refusedRow
	replaced []model.MessageID
}

type refusedRow struct {
	id model.MessageID
	// coveredBy has the files with a column for all that it says. A file of lines does not replace an order's own row.
	coveredBy []*source
}

// rowMark stands for a row's first ID or, if it has none, for all of it.
type rowMark [sha256.Size]byte

func markOf(externalIDs []string, data string) rowMark {
	if len(externalIDs) > 0 {
		data = "id " + externalIDs[0]
	}
	return sha256.Sum256([]byte(data))
}

func (j *Job) findRefusals(ctx context.Context) error {
	if j.begun.Shape == nil || j.request.DryRun {
		return nil
	}
	j.refusals.rows = map[rowMark][]refusedRow{}
	return j.hub.EachRowThatMayBe(ctx, hub.Replaced, j.begun, func(row *model.Message) {
		coveredBy := slices.DeleteFunc(slices.Clone(j.sources), func(from *source) bool { return !from.layout.Covers(row.Data) })
		if len(coveredBy) > 0 && heardAt(row) <= j.asOf {
			mark := markOf(j.externalIDsIn(row), row.Data)
			j.refusals.rows[mark] = append(j.refusals.rows[mark], refusedRow{row.ID, coveredBy})
		}
	})
}

func (j *Job) externalIDsIn(row *model.Message) []string {
	return decide.OwnIDs(j.begun.Sender, decide.WrittenIDsIn(j.begun.Sender, j.begun.Shape, gjson.Parse(row.Data)))
}

// replaceWith takes an entry that is in the log by now.
func (r *refusals) replaceWith(sent entry) {
	if len(r.rows) == 0 {
		return
	}
	mark := markOf(sent.ExternalIDs, sent.Data)
	if rows := r.rows[mark]; len(rows) > 0 {
		r.rows[mark] = slices.DeleteFunc(rows, func(row refusedRow) bool {
			isReplaced := slices.Contains(row.coveredBy, sent.source)
			if isReplaced {
				r.replaced = append(r.replaced, row.id)
			}
			return isReplaced
		})
	}
}

func (j *Job) discardReplaced(ctx context.Context) error {
	count, err := j.hub.DiscardRows(ctx, hub.Replaced, j.begun, j.refusals.replaced)
	if count > 0 {
		j.note(fmt.Sprintf("Rows that earlier imports left rejected or failed, and that are discarded since these files have them again: %d.", count))
	}
	return err
}
