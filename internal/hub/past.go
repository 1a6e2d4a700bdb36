package hub

import (
	"context"
	"slices"
	"strconv"
	"time"

	"github.com/skephub/skep/internal/model"
)

// RecordAsOf returns a record as it stood at a moment, or nil if it did not exist yet.
func (h *Hub) RecordAsOf(ctx context.Context, caller Caller, hiveID string, moment time.Time) (*Record, error) {
	if err := caller.require("read the past", Admin, Analyst); err != nil {
		return nil, err
	}
	return readResult(ctx, h, func(now *snapshot) (*Record, error) {
		then := now.asOf(new(model.InstantOf(moment)))
		for id := h.RecordID(hiveID); ; {
			shown, err := then.showByID(caller, []model.RecordID{id})
			if err != nil || len(shown) == 0 {
				return nil, err
			}
			if id = shown[0].stored.MergedInto; id == 0 {
				return shown[0], nil
			}
		}
	})
}

// AsOf returns the record as it stood at a moment, or nil if it did not exist yet.
func (r *Record) AsOf(ctx context.Context, moment time.Time) (*Record, error) {
	return whole(r, func(s *recordSet) (*Record, error) {
		instant := model.InstantOf(moment)
		then, err := s.relatedAsOf(ctx, &instant, "as of "+strconv.FormatInt(int64(instant), 10),
			func(member *model.Record) []model.RecordID { return []model.RecordID{member.ID} })
		return then[r.stored.ID], err
	})
}

// asOf returns the snapshot whose Records are those of an earlier moment or, for nil, of now.
func (s *snapshot) asOf(moment *model.Instant) *snapshot {
	then := *s
	then.moment = moment
	return &then
}

// Records returns the records that have these distinct numbers at the snapshot's moment, in any order.
func (s *snapshot) Records(ids []model.RecordID) ([]*model.Record, error) {
	records, err := s.Reader.Records(ids)
	if err != nil || s.moment == nil {
		return records, err
	}
	records = slices.DeleteFunc(records, func(record *model.Record) bool { return record.CreatedAt > *s.moment })
	return records, s.Rewind(records, *s.moment)
}
