package hub

import (
	"context"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// CountLostWithParts takes the messages of a dry run. It counts, by field, the values of the parts that they would replace
// with ones that lack the field. It goes by the sender's own claims, which tell nothing that is hidden from it.
func (h *Hub) CountLostWithParts(ctx context.Context, messages []*model.Message, lost map[config.FieldID]int) error {
	return h.read(ctx, func(s *snapshot) error {
		for _, message := range messages {
			if err := s.countLostWithParts(message, lost); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *snapshot) countLostWithParts(message *model.Message, lost map[config.FieldID]int) error {
	var updated []model.RecordID
	isKept, isGiven, hasNew := map[model.RecordID]bool{}, map[config.FieldID]bool{}, map[config.ShapeID]bool{}
	for _, object := range message.Objects {
		if object.Outcome == model.Updated {
			updated = append(updated, object.Record)
		}
		isKept[object.Record] = true
		hasNew[object.Shape] = hasNew[object.Shape] || object.Outcome == model.Created
		for _, judged := range object.Fields {
			isGiven[judged.Field] = true
		}
	}
	var lists []config.FieldID
	for _, shape := range s.config.Shapes {
		for _, field := range shape.Fields {
			if field.IsOwned && isGiven[field.ID] && hasNew[field.Target.ID] {
				lists = append(lists, field.ID)
			}
		}
	}
	if len(lists) == 0 {
		return nil
	}
	var earlier []model.RecordID
	err := s.eachGiven(updated, message.Sender, func(field config.FieldID, given value.Value) {
		if slices.Contains(lists, field) {
			earlier = append(earlier, value.Targets[model.RecordID](given)...)
		}
	})
	if err != nil {
		return err
	}
	replaced := slices.DeleteFunc(earlier, func(part model.RecordID) bool { return isKept[part] })
	return s.eachGiven(replaced, message.Sender, func(field config.FieldID, _ value.Value) {
		if !isGiven[field] {
			lost[field]++
		}
	})
}

// eachGiven visits the values that a sender has last given some records.
func (s *snapshot) eachGiven(ids []model.RecordID, sender config.IntegrationID, visit func(config.FieldID, value.Value)) error {
	var records []*model.Record
	load := func(some []model.RecordID) (err error) {
		records, err = s.Records(some)
		return err
	}
	return eachLoaded(s.Reader, ids, load, func([]model.RecordID) error {
		for _, record := range records {
			for _, cell := range record.Cells {
				if own := cell.ClaimOf(sender); own.Counts() && !own.Value.IsBlank() {
					visit(cell.Field, own.Value)
				}
			}
		}
		return nil
	})
}
