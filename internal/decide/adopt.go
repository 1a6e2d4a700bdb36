package decide

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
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
	if cell.Agreed.Value, err = convert(cell.Agreed); err != nil {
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

// Twins are two records with one key value.
type Twins [2]model.RecordID

// IndexKeys enters stored records' keys into an index that lacks them, and returns those that clash.
// For owners, CheckPartKeys does the like.
func (w *World) IndexKeys(ids []model.RecordID) []Twins {
	var digests []model.KeyDigest
	for _, id := range ids {
		digests = append(digests, w.heldKeys(w.Record(id))...)
	}
	w.loadKeys(digests)
	var twins []Twins
	for _, id := range ids {
		record := w.Record(id)
		for _, digest := range w.heldKeys(record) {
			if holder := w.keyHolder(digest); holder.Record != 0 && holder.Record != id {
				twins = append(twins, Twins{holder.Record, id})
			} else if holder.IsShared {
				w.keys.set(digest, keyEntry{holder.SharedWith(id), record.Shape})
			} else {
				w.keys.set(digest, keyEntry{model.KeyHolder{Record: id}, record.Shape})
			}
		}
	}
	return twins
}

// CheckPartKeys returns the parts under a field of stored records that have a key value of an earlier part on their list.
func (w *World) CheckPartKeys(owners []model.RecordID, field *config.Field) []Twins {
	w.LoadParts(slices.Clone(owners))
	var twins []Twins
	for _, id := range owners {
		owner, holders := w.Record(id), map[model.KeyDigest]model.RecordID{}
		if owner.IsDeleted {
			continue
		}
		for _, part := range owner.Targets(field.ID) {
			for _, digest := range KeyDigests(field.Target, w.Record(part)) {
				if holder := holders[digest]; holder != 0 {
					twins = append(twins, Twins{holder, part})
				}
				holders[digest] = part
			}
		}
	}
	return twins
}

// SharedKey writes out the key value that twins have in common.
func (w *World) SharedKey(shape *config.Shape, twins Twins) string {
	first, second := w.Record(twins[0]), w.Record(twins[1])
	for _, key := range shape.Keys {
		if slices.ContainsFunc(key.Fields, func(field *config.Field) bool {
			text := key.Text(first.Value(field.ID))
			return text == "" || text != key.Text(second.Value(field.ID))
		}) {
			continue
		}
		values := make([]string, len(key.Fields))
		for i, field := range key.Fields {
			text := second.Value(field.ID).Text()
			if field.Type == value.Ref {
				text = w.HiveIDs.Format(second.Targets(field.ID)[0])
			}
			values[i] = field.Name + " " + fault.Quote(text)
		}
		return strings.Join(values, " and ")
	}
	return ""
}
