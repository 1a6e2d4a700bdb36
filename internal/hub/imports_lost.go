package hub

import (
	"context"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// CountLostWithParts takes the messages of a dry run. It counts, by field, the values of the parts that they would replace
// with ones that lack the field. It goes by the sender's own claims, which tell nothing that is hidden from it.
func (h *Hub) CountLostWithParts(ctx context.Context, messages []*model.Message, lost map[config.FieldID]int) error {
	return h.read(ctx, func(s *snapshot) error {
		owners, parts := replacers{}, replacers{}
		for _, message := range messages {
			owners.add(s.config, message)
		}
		err := s.eachGiven(owners, func(by *replacer, field config.FieldID, given value.Value) {
			for _, part := range value.Targets[model.RecordID](given) {
				if by.replaces(s.config.FieldByID(field)) && !by.isKept[part] {
					parts[part] = append(parts[part], by)
				}
			}
		})
		if err != nil {
			return err
		}
		return s.eachGiven(parts, func(by *replacer, field config.FieldID, _ value.Value) {
			if !by.isGiven[field] {
				lost[field]++
			}
		})
	})
}

// replacer is a message that makes new parts, which may take the place of earlier ones.
type replacer struct {
	sender  config.IntegrationID
	isKept  map[model.RecordID]bool
	isGiven map[config.FieldID]bool
	hasNew  map[config.ShapeID]bool
}

func (r *replacer) replaces(field *config.Field) bool {
	return field != nil && field.IsOwned && r.isGiven[field.ID] && r.hasNew[field.Target.ID]
}

// replacers holds them by the records that they bear on.
type replacers map[model.RecordID][]*replacer

// add puts a message that makes new parts under the records that it updates.
func (r replacers) add(cfg *config.Config, message *model.Message) {
	isNewPart := func(object model.ObjectResult) bool { return object.Outcome == model.Created && isPart(cfg, object) }
	if !slices.ContainsFunc(message.Objects, isNewPart) {
		return
	}
	by := &replacer{message.Sender, map[model.RecordID]bool{}, map[config.FieldID]bool{}, map[config.ShapeID]bool{}}
	for _, object := range message.Objects {
		if object.Outcome == model.Updated && !slices.Contains(r[object.Record], by) {
			r[object.Record] = append(r[object.Record], by)
		}
		by.isKept[object.Record] = true
		by.hasNew[object.Shape] = by.hasNew[object.Shape] || object.Outcome == model.Created
		for _, judged := range object.Fields {
			by.isGiven[judged.Field] = true
		}
	}
}

// eachGiven visits the values that the sender of each replacer has last given its records.
func (s *snapshot) eachGiven(all replacers, visit func(*replacer, config.FieldID, value.Value)) error {
	var records []*model.Record
	load := func(some []model.RecordID) (err error) {
		records, err = s.Records(some)
		return err
	}
	return eachLoaded(s.Reader, slices.Sorted(maps.Keys(all)), load, func([]model.RecordID) error {
		for _, record := range records {
			for _, by := range all[record.ID] {
				for _, cell := range record.Cells {
					if own := cell.ClaimOf(by.sender); own.Counts() && !own.Value.IsBlank() {
						visit(by, cell.Field, own.Value)
					}
				}
			}
		}
		return nil
	})
}
