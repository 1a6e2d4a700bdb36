package decide

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Retype brings a record's stored values into the new types of some fields. before is the catalog
// that they were stored under. If an agreed value does not fit, it changes nothing and says why.
// The caller must index the record's keys afresh if they include one of the fields.
func (w *World) Retype(id model.RecordID, fields []*config.Field, before config.Catalog, actor string) error {
	s := w.begin(model.Cause{Kind: model.ByPublication, Actor: actor})
	s.leavesKeys = true
	defer s.abandon()
	record := w.Record(id)
	for _, field := range fields {
		if record.Cell(field.ID) == nil {
			continue
		}
		old, _ := before.Field(field.ID)
		if err := w.retype(s.edit(record).cell(field.ID), old, field); err != nil {
			return fmt.Errorf("%s: %w", field.Name, err)
		}
	}
	s.settle()
	return nil
}

var zeroPadded = regexp.MustCompile(`^\s*[-+]?0\d`)

func (w *World) retype(cell *model.Cell, old config.CatalogField, field *config.Field) error {
	if field.Target != nil && old.Target != 0 && (old.Target != field.Target.ID || old.IsOwned != field.IsOwned) {
		if !cell.Agreed.Value.IsNull() {
			return errors.New("it holds another kind of reference, so the new kind needs a field of its own")
		}
		cell.Claims, cell.Dormant = nil, nil
	}
	for _, item := range cell.Agreed.Value.Items() {
		if field.Type == value.Integer && item.Type().IsText() && zeroPadded.MatchString(item.Text()) {
			return fmt.Errorf("%s would lose its leading zeros", fault.Quote(item.Text()))
		}
	}
	convert := func(claim model.Claim) (value.Value, error) {
		return claim.Value.As(field.Type, field.IsList, w.zoneOf(claim.Sender))
	}
	var err error
	if cell.Agreed.Value, err = convert(cell.Agreed); err != nil && old.Type == value.Date && field.Type == value.Timestamp {
		return fmt.Errorf("%s gave it as a date, and needs a timeZone to say when its days begin; unless that is UTC, "+
			"questions about days and months then need the same timeZone", w.Config.IntegrationKey(cell.Agreed.Sender))
	} else if err != nil {
		return err
	}
	// A losing claim that does not fit stays in the journal.
	cell.Claims = slices.DeleteFunc(cell.Claims, func(claim model.Claim) bool {
		_, err := convert(claim)
		return err != nil
	})
	for i, claim := range cell.Claims {
		cell.Claims[i].Value, _ = convert(claim)
	}
	return nil
}

// zoneOf returns nil for a sender that has no time zone, or is none.
func (w *World) zoneOf(sender config.IntegrationID) *time.Location {
	return cmp.Or(w.Config.IntegrationByID(sender), &config.Integration{}).TimeZone
}
