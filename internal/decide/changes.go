package decide

import (
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Changes returns all that the steps so far have changed.
func (w *World) Changes() *model.Changes {
	changes := &model.Changes{Revisions: w.revisions, Tokens: w.tokens, Records: make([]*model.Record, 0, len(w.changed))}
	for _, slot := range w.changed {
		changes.Records = append(changes.Records, slot.record)
		w.diffLinks(changes, slot.stored, slot.record)
	}
	changes.Identities = make([]model.IdentityChange, len(w.identities.changed))
	for i, identity := range w.identities.changed {
		changes.Identities[i] = model.IdentityChange{Identity: identity, Record: w.identities.get(identity)}
	}
	for _, digest := range w.keys.changed {
		entry := w.keys.get(digest)
		changes.Keys = append(changes.Keys, model.KeyChange{Digest: digest, Shape: entry.shape, KeyHolder: entry.KeyHolder})
	}
	return changes
}

func (w *World) diffLinks(changes *model.Changes, before, after *model.Record) {
	links := w.Links(after)
	if before == nil {
		changes.Links = append(changes.Links, links...)
		return
	}
	old := w.Links(before)
	left := make(map[model.Link]bool, len(old))
	for _, link := range old {
		left[link] = true
	}
	for _, link := range links {
		if !left[link] {
			changes.Links = append(changes.Links, link)
		}
		delete(left, link)
	}
	for _, link := range old {
		if left[link] {
			changes.Unlinks = append(changes.Unlinks, link)
		}
	}
}

// Links returns one link for each record that a field's value or any of its claims refers to.
func (w *World) Links(record *model.Record) []model.Link {
	var links []model.Link
	for i := range record.Cells {
		cell := &record.Cells[i]
		targets := value.Targets[model.RecordID](cell.Agreed.Value)
		targets = xslices.Distinct(targets)
		agreed := len(targets)
		for _, claim := range cell.Claims {
			if claim.Value != cell.Agreed.Value {
				targets = append(targets, value.Targets[model.RecordID](claim.Value)...)
			}
		}
		if len(targets) == 0 || w.Config.Catalog.IsOwned(cell.Field) {
			continue
		}
		for at, target := range xslices.Distinct(targets) {
			links = append(links, model.Link{Source: record.ID, Target: target, Field: cell.Field, IsAgreed: at < agreed})
		}
	}
	return links
}
