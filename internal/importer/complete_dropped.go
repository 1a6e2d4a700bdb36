package importer

import (
	"context"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// dropped holds, by their first ID, the waiting rows of earlier imports that complete files lack.
// Once its gap is filled, such a row would make a record that its system no longer has.
type dropped map[string][]model.MessageID

func (d dropped) messages() []model.MessageID {
	return slices.Concat(slices.Collect(maps.Values(d))...)
}

func (j *Job) findDropped(ctx context.Context) (dropped, error) {
	rows := dropped{}
	return rows, j.hub.EachRowThatMayBe(ctx, hub.Dropped, j.begun, func(row *model.Message) {
		ids := j.externalIDsIn(row)
		if len(ids) > 0 && heardAt(row) <= j.asOf && !slices.ContainsFunc(ids, j.census.listed.hasID) {
			rows[ids[0]] = append(rows[ids[0]], row.ID)
		}
	})
}
