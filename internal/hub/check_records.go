package hub

import (
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

func (c *checker) records() error {
	c.sharers = map[model.KeyDigest]model.KeyHolder{}
	err := c.EachRecordPage(c.report, func(page []*model.Record) error {
		c.Findings.Records += len(page)
		for _, check := range []func([]*model.Record) error{c.identities, c.keys, c.history, c.relations, c.references} {
			if err := check(page); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	// Each row that a record needs has been found, so any more are left over.
	stored, err := c.IndexSizes(c.config.Shapes)
	if err == nil && stored != c.indexed {
		c.report("The indexes have rows that no record accounts for: %d of identities, %d of keys and %d of references.",
			stored.Identities-c.indexed.Identities, stored.Keys-c.indexed.Keys, stored.Links-c.indexed.Links)
	}
	return err
}

// blame reports a sentence that begins with a record's name.
func (c *checker) blame(record *model.Record, format string, args ...any) {
	c.report("%s %s "+format, append([]any{c.config.ShapeName(record.Shape), c.hub.hiveIDs.Format(record.ID)}, args...)...)
}

func (c *checker) identities(page []*model.Record) error {
	var identities []model.Identity
	var holders []*model.Record
	for _, record := range page {
		for _, held := range record.Copies {
			if held.ExternalID != "" && record.Owner == 0 {
				identities = append(identities, held.Identity(record.Shape))
				holders = append(holders, record)
			}
		}
	}
	indexed, err := c.Identities(identities)
	if err != nil {
		return err
	}
	for i, identity := range identities {
		if indexed[identity] == holders[i].ID {
			c.indexed.Identities++
		} else {
			c.blame(holders[i], "has an ID from %s that does not lead to it.", c.config.IntegrationKey(identity.Integration))
		}
	}
	return nil
}

func (c *checker) keys(page []*model.Record) error {
	var digests []model.KeyDigest
	var holders []*model.Record
	for _, record := range page {
		if shape := c.config.ShapeByID(record.Shape); shape != nil && !record.IsDeleted && record.Owner == 0 {
			for _, digest := range decide.KeyDigests(shape, record) {
				digests, holders = append(digests, digest), append(holders, record)
			}
		}
	}
	indexed, err := c.KeyHolders(digests)
	if err != nil {
		return err
	}
	for i, digest := range digests {
		if holder := indexed[digest]; holder.Record == holders[i].ID {
			c.indexed.Keys++
		} else if !holder.IsShared {
			c.blame(holders[i], "has a key value that does not lead to it.")
		} else if c.sharers[digest] = c.sharers[digest].SharedWith(holders[i].ID); !isCountedIn(c.sharers[digest], holder) {
			c.blame(holders[i], "has a shared key value, but is not counted among its sharers.")
		}
	}
	return nil
}

// isCountedIn allows a count that is too high, as format 1 leaves it. With a wrong sum, the value would later lead to a stranger.
func isCountedIn(seen, stored model.KeyHolder) bool {
	return seen.Sharers < stored.Sharers || seen == stored
}

func (c *checker) history(page []*model.Record) error {
	if len(page) == 0 {
		return nil
	}
	newest, err := c.NewestVersions(page[0].ID, page[len(page)-1].ID)
	if err != nil {
		return err
	}
	for _, record := range page {
		if newest[record.ID] != record.Version {
			c.blame(record, "is at version %d, but its history ends at %d.", record.Version, newest[record.ID])
		}
	}
	return nil
}

// relations checks owners, parts and merges.
func (c *checker) relations(page []*model.Record) error {
	var named []model.RecordID
	for _, record := range page {
		named = append(append(named, record.Owner, record.MergedInto), c.listedParts(record)...)
	}
	heads, err := c.Heads(named)
	if err != nil {
		return err
	}
	listed, err := c.listedByOwnersOf(page)
	if err != nil {
		return err
	}
	for _, record := range page {
		shape := c.config.ShapeByID(record.Shape)
		switch owner := heads[record.Owner]; {
		case shape != nil && shape.IsPart && record.Owner == 0 && !record.IsDeleted:
			c.blame(record, "is a part that has no owner.")
		case record.MergedInto != 0 && (!heads[record.MergedInto].Exists || !record.IsDeleted):
			c.blame(record, "was absorbed, but is still live or the kept record is missing.")
		case record.Owner != 0 && !owner.Exists:
			c.blame(record, "is a part whose owner is missing.")
		case record.Owner != 0 && !record.IsDeleted && (owner.IsDeleted || !listed[[2]model.RecordID{record.Owner, record.ID}]):
			c.blame(record, "is a live part, but is on no list of a live owner.")
		}
		c.parts(record, heads)
	}
	return nil
}

// listedByOwnersOf returns each owner of a part on the page, paired with each part that it lists.
func (c *checker) listedByOwnersOf(page []*model.Record) (map[[2]model.RecordID]bool, error) {
	listed := map[[2]model.RecordID]bool{}
	ids := xslices.SortedSet(xslices.Map(page, func(record *model.Record) model.RecordID { return record.Owner }))
	return listed, eachPortion(c.Reader, ids, func(some []model.RecordID) error {
		owners, err := c.ReadableRecords(some)
		for _, owner := range owners {
			for _, part := range c.listedParts(owner) {
				listed[[2]model.RecordID{owner.ID, part}] = true
			}
		}
		return err
	})
}

func (c *checker) listedParts(record *model.Record) (parts []model.RecordID) {
	for _, cell := range record.Cells {
		if c.config.Catalog.IsOwned(cell.Field) {
			parts = append(parts, value.Targets[model.RecordID](cell.Agreed.Value)...)
		}
	}
	return parts
}

func (c *checker) parts(owner *model.Record, heads map[model.RecordID]store.Head) {
	for _, id := range c.listedParts(owner) {
		if part := heads[id]; !part.Exists || part.Owner != owner.ID || part.IsDeleted != owner.IsDeleted {
			c.blame(owner, "lists the part %s, which is missing, deleted or another's.", c.hub.hiveIDs.Format(id))
		}
	}
}

func (c *checker) references(page []*model.Record) error {
	var links []model.Link
	sources := map[model.RecordID]*model.Record{}
	for _, record := range page {
		links, sources[record.ID] = append(links, c.world.Links(record)...), record
	}
	heads, err := c.Heads(xslices.Map(links, func(link model.Link) model.RecordID { return link.Target }))
	if err != nil {
		return err
	}
	for _, link := range links {
		if target := heads[link.Target]; !target.Exists || target.MergedInto != 0 {
			c.blame(sources[link.Source], "refers to %s, which is missing or was absorbed.", c.hub.hiveIDs.Format(link.Target))
		}
	}
	missing, err := c.MissingLinks(links)
	for _, link := range missing {
		c.blame(sources[link.Source], "refers to %s, but the index of references does not say so.", c.hub.hiveIDs.Format(link.Target))
	}
	c.indexed.Links += len(links) - len(missing)
	return err
}
