package decide

import (
	"fmt"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

func (a *attachment) findParts() {
	if len(a.Parts) == 0 || a.record.IsErased {
		return
	}
	if len(a.Parts) > model.MaxObjects {
		a.problems.reject(model.TooLarge, "parts", "An acknowledgement names at most %d parts, not %d.", model.MaxObjects, len(a.Parts))
		return
	}
	a.LoadParts([]model.RecordID{a.record.ID})
	a.partIDs = map[*model.Record][]string{}
	named := map[placedID]*model.Record{}
	for at, given := range a.Parts {
		path := fmt.Sprintf("parts[%d]", at)
		part := a.named(given.HiveID)
		if part == nil || part.Owner == 0 || a.Outermost(part) != a.record {
			if !a.IsOutdated {
				a.problems.reject(model.UnknownHiveID, path, "The delivered record has no part with the hiveId %s.", fault.Quote(given.HiveID))
			}
			continue
		}
		for _, id := range a.clean(given.ExternalIDs, path) {
			place := placedID{part.Owner, a.fieldOf(part), id}
			if other := named[place]; other != nil && other != part {
				a.problems.reject(model.IdentityConflict, path, "Two parts of one list have the ID %s. Give each its own.", fault.Quote(id))
			}
			named[place], a.partIDs[part] = part, append(a.partIDs[part], id)
		}
		a.parts = append(a.parts, part)
	}
}

// placedID is an ID of a part, with the list in which it counts.
type placedID struct {
	owner model.RecordID
	field *config.Field
	id    string
}

// fieldOf returns the field of its owner that a part is or was under, or nil if that was removed.
func (a *attachment) fieldOf(part *model.Record) *config.Field {
	owner := a.Survivor(part.Owner)
	shape := a.Config.ShapeByID(owner.Shape)
	if shape == nil {
		return nil
	}
	fields := slices.DeleteFunc(slices.Clone(shape.Fields), func(f *config.Field) bool { return !f.IsOwned || f.Target.ID != part.Shape })
	if len(fields) == 0 {
		return nil
	}
	return fields[max(0, slices.IndexFunc(fields, func(f *config.Field) bool {
		return len(fields) == 1 || slices.Contains(a.partsIn(owner.Cell(f.ID)), part.ID)
	}))]
}

// attachParts gives the parts their IDs. Another part of the list that has one is a twin, or has been renumbered.
func (a *attachment) attachParts() {
	lists := map[placedID]map[string]*model.Record{}
	twins := map[placedID][]model.RecordID{}
	var mended []placedID
	for _, part := range a.parts {
		owner, field := a.Survivor(part.Owner), a.fieldOf(part)
		if field == nil || len(a.partIDs[part]) == 0 {
			continue
		}
		list := placedID{owner: owner.ID, field: field}
		if lists[list] == nil {
			lists[list] = a.partsByID(owner, field)
		}
		for _, id := range a.partIDs[part] {
			switch other := lists[list][id]; {
			case other == nil || other == part || other.MergedInto != 0:
			case a.isTwinPart(other):
				a.mergeTwin(part, other, a.placeOf(part))
				twins[list], mended = append(twins[list], other.ID), append(mended, list)
			default:
				a.takeID(other, id)
			}
		}
		// A part that left the list meanwhile can be named from now on.
		if part.IsDeleted && !slices.Contains(a.partsIn(owner.Cell(field.ID)), part.ID) {
			cell := a.edit(owner).cell(field.ID)
			cell.Dormant = append(cell.Dormant, part.ID)
		}
		a.attachIDs(part, a.partIDs[part])
	}
	for _, list := range xslices.Distinct(mended) {
		a.hearListAgain(a.Survivor(list.owner), list.field, twins[list])
	}
}

func (a *attachment) partsByID(owner *model.Record, field *config.Field) map[string]*model.Record {
	parts := map[string]*model.Record{}
	for _, id := range a.partsIn(owner.Cell(field.ID)) {
		for _, externalID := range a.Record(id).ExternalIDs(a.Subscriber.ID) {
			parts[externalID] = a.Record(id)
		}
	}
	return parts
}

// takeID takes an ID from a part that has been renumbered.
func (a *attachment) takeID(other *model.Record, id string) {
	t := a.edit(other)
	other.Copies = slices.DeleteFunc(other.Copies, func(c model.Copy) bool { return c.Integration == a.Subscriber.ID && c.ExternalID == id })
	// The journal must not give the ID back.
	statements := a.statements(other)
	for i := range statements {
		if statements[i].Sender == a.Subscriber.ID {
			statements[i].ExternalIDs = slices.DeleteFunc(slices.Clone(statements[i].ExternalIDs), func(own string) bool { return own == id })
		}
	}
	t.replaceStatements(statements)
}
