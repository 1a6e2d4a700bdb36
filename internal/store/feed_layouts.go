package store

import (
	"maps"
	"slices"

	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// feed is the layout of a feed's body.
func (c *codec) feed(f *model.Feed) {
	number(c, &f.Shape)
	number(c, &f.State)
	number(c, &f.Action)
	c.instant(&f.DueAt)
	isOut := f.Out != nil
	c.flags(&isOut, &f.IsOwed, &f.IsToldDeleted, &f.LacksID, &f.QuotesOthers)
	c.instant(&f.LastHanded)
	c.instant(&f.LastAcknowledged)
	for _, count := range [...]*int{&f.Version, &f.DoubtedVersion, &f.Corrections, &f.CorrectedVersion} {
		number(c, count)
	}
	c.recordIDs(&f.Unnamed)
	c.recordIDs(&f.Absorbed)
	c.recordIDs(&f.Blockers)
	c.recordIDs(&f.Excused)
	number(c, &f.WithheldBy.Subscriber)
	number(c, &f.WithheldBy.Record)
	for i := range sized(c, &f.ErasedIDs) {
		text(c, &f.ErasedIDs[i])
	}
	c.trails(f)
	if isOut {
		if c.isReading {
			f.Out = &model.Delivery{}
		}
		c.delivery(f.Out)
	}
}

func (c *codec) trails(f *model.Feed) {
	var ids []model.RecordID
	if len(f.Trails) > 0 {
		ids = slices.Sorted(maps.Keys(f.Trails))
	}
	if c.recordIDs(&ids); c.isReading && len(ids) > 0 {
		f.Trails = make(map[model.RecordID][]model.Trail, len(ids))
	}
	for _, id := range ids {
		trails := f.Trails[id]
		for i := range sized(c, &trails) {
			c.trail(&trails[i], f.Record)
		}
		if c.isReading {
			f.Trails[id] = trails
		}
	}
}

func (c *codec) trail(trail *model.Trail, record model.RecordID) {
	number(c, &trail.Field)
	hasRow, hasCopies := trail.LastRow != 0, len(trail.InCopies) > 0
	if c.flags(&trail.IsDoubted, &trail.IsUnclaimed, &hasRow, &hasCopies); hasRow {
		number(c, &trail.LastRow)
	}
	if hasCopies {
		for i := range sized(c, &trail.InCopies) {
			number(c, &trail.InCopies[i].Home)
			c.value(&trail.InCopies[i].Value, value.Value{})
			c.flags(&trail.InCopies[i].HasCrossed)
		}
	}
	for i := range sized(c, &trail.Entries) {
		entry := &trail.Entries[i]
		c.value(&entry.Value, value.Value{})
		c.instant(&entry.FirstAcknowledged)
		c.instant(&entry.Acknowledged)
		difference(c, &entry.OutWith, &record)
		c.flags(&entry.IsCrossed)
	}
}

func (c *codec) delivery(d *model.Delivery) {
	number(c, &d.Action)
	number(c, &d.Version)
	number(c, &d.Record)
	text(c, &d.Payload)
	c.instant(&d.HandedAt)
	c.instant(&d.LeasedAt)
	c.instant(&d.MayExistSince)
	number(c, &d.Absorbed)
	c.recordIDs(&d.NewParts)
	number(c, &d.Attempts)
	for i := range sized(c, &d.Failures) {
		c.instant(&d.Failures[i].At)
		text(c, &d.Failures[i].Reason)
	}
}

// sweep is the layout of a sweep's body.
func (c *codec) sweep(s *model.Sweep) {
	number(c, &s.Kind)
	number(c, &s.Subscriber)
	number(c, &s.Shape)
	for i := range sized(c, &s.Way) {
		number(c, &s.Way[i])
	}
	c.recordIDs(&s.Targets)
	number(c, &s.After)
}
