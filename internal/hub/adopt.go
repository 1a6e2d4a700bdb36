package hub

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// contradictions collects the stored records that a new configuration does not fit.
type contradictions struct {
	named []string
	count int
}

const mostContradictionsNamed = 20

func (c *contradictions) add(format string, args ...any) {
	if c.count++; c.count <= mostContradictionsNamed {
		c.named = append(c.named, fmt.Sprintf(format, args...))
	}
}

func (c *contradictions) refusal() error {
	if c.count == 0 {
		return nil
	}
	more := ""
	if c.count > len(c.named) {
		more = fmt.Sprintf("\nand %d more.", c.count-len(c.named))
	}
	return fault.New(fault.Invalid, "Stored records contradict this configuration. Correct or merge them, and publish again. For values that a new type cannot hold, add a new field instead.\n%s%s", strings.Join(c.named, "\n"), more)
}

// adoptRecords brings the stored records under the new types and keys of w.config.
func (w *work) adoptRecords(previous *config.Config, actor string) error {
	var found contradictions
	for _, shape := range w.config.Shapes {
		if err := w.checkOwnership(shape, previous, &found); err != nil {
			return err
		}
		if err := w.retype(shape, previous, actor, &found); err != nil {
			return err
		}
	}
	// Keys are made of values, so they wait until all of those fit.
	for _, shape := range w.config.Shapes {
		if found.count == 0 && hasNewKeys(previous.ShapeByID(shape.ID), shape) {
			if err := w.rekey(shape, &found); err != nil {
				return err
			}
		}
	}
	return found.refusal()
}

// checkOwnership keeps records that stand alone from becoming parts, and the reverse.
func (w *work) checkOwnership(shape *config.Shape, previous *config.Config, found *contradictions) error {
	before := previous.ShapeByID(shape.ID)
	if before != nil && before.IsPart == shape.IsPart && isTarget(previous, before) || !isTarget(w.config, shape) {
		return nil
	}
	ids, err := w.RecordIDsByOwnership(shape.ID, !shape.IsPart, 1)
	switch {
	case err != nil || len(ids) == 0:
	case shape.IsPart:
		found.add("%s %s has no owner, so the shape cannot become a part. Add a new shape and field for the parts, and have their senders send them again.", shape.Name, w.hub.hiveIDs.Format(ids[0]))
	default:
		found.add("%s %s is a part, so no plain reference can lead to the shape.", shape.Name, w.hub.hiveIDs.Format(ids[0]))
	}
	return err
}

// isTarget reports whether any field owns a shape or refers to it. Only one that is not can have records of both kinds.
func isTarget(cfg *config.Config, shape *config.Shape) bool {
	return slices.ContainsFunc(cfg.Shapes, func(other *config.Shape) bool {
		return slices.ContainsFunc(other.Fields, func(field *config.Field) bool { return field.Target == shape })
	})
}

// withNewType returns the fields of a shape whose values were stored as something else.
func withNewType(previous *config.Config, shape *config.Shape) []*config.Field {
	return slices.DeleteFunc(slices.Clone(shape.Fields), func(field *config.Field) bool { return !hasNewType(previous, field) })
}

func hasNewType(previous *config.Config, field *config.Field) bool {
	old, isKnown := previous.Catalog.Field(field.ID)
	return isKnown && (old.Type != field.Type || old.IsList != field.IsList || old.IsOwned != field.IsOwned ||
		field.Target != nil && old.Target != field.Target.ID)
}

func (w *work) retype(shape *config.Shape, previous *config.Config, actor string, found *contradictions) error {
	fields := withNewType(previous, shape)
	if len(fields) == 0 {
		return nil
	}
	return w.changeEachPage(shape.ID, func(ids []model.RecordID) {
		for _, id := range ids {
			if err := w.world.Retype(id, fields, previous.Catalog, actor); err != nil {
				found.add("%s %s, %s.", shape.Name, w.hub.hiveIDs.Format(id), err)
			}
		}
	})
}

func hasNewKeys(before, after *config.Shape) bool {
	return before == nil || !slices.EqualFunc(before.Keys, after.Keys, func(a, b *config.Key) bool {
		return a.IgnoreCase == b.IgnoreCase && slices.Equal(a.Ignore, b.Ignore) &&
			slices.EqualFunc(a.Fields, b.Fields, func(a, b *config.Field) bool { return a.ID == b.ID && a.Type == b.Type })
	})
}

func (w *work) rekey(shape *config.Shape, found *contradictions) error {
	if err := w.DropKeys(shape.ID); err != nil || len(shape.Keys) == 0 {
		return err
	}
	report := func(sharers []decide.KeySharers) {
		for _, pair := range sharers {
			found.add("%s %s and %s would have the same key: %s.",
				shape.Name, w.hub.hiveIDs.Format(pair[0]), w.hub.hiveIDs.Format(pair[1]), w.world.SharedKey(shape, pair))
		}
	}
	if !shape.IsPart {
		return w.changeEachPage(shape.ID, func(ids []model.RecordID) { report(w.world.IndexKeys(ids)) })
	}
	for _, owner := range w.config.Shapes {
		for _, field := range owner.Fields {
			if field.Target != shape || !field.IsList {
				continue
			}
			if err := w.changeEachPage(owner.ID, func(ids []model.RecordID) { report(w.world.CheckPartKeys(ids, field)) }); err != nil {
				return err
			}
		}
	}
	return nil
}

// adoptIndexes makes the indexes of the new configuration's fields, and has the search index
// follow a field that was removed or brought back, whose stored values do not change.
func (w *work) adoptIndexes(previous *config.Config) error {
	if err := w.CreateFieldIndexes(previous, w.config); err != nil {
		return err
	}
	for _, known := range previous.Catalog.Fields {
		id := config.FieldID(known.ID)
		if w.config.ShapeByID(known.Shape) != nil && (previous.FieldByID(id) == nil) != (w.config.FieldByID(id) == nil) {
			return w.IndexAgain()
		}
	}
	return nil
}
