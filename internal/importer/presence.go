package importer

import (
	"hash/maphash"
	"slices"

	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/model"
)

// presence remembers which copies some rows speak of, in eight bytes a row.
type presence struct {
	seed   maphash.Seed
	hashes []uint64
}

func newPresence() *presence { return &presence{seed: maphash.MakeSeed()} }

// add takes a row's IDs. A row without one, which a key matched, speaks for its whole record.
func (p *presence) add(record model.RecordID, externalIDs []string) {
	if len(externalIDs) == 0 {
		p.hashes = append(p.hashes, maphash.Comparable(p.seed, record))
	}
	for _, id := range externalIDs {
		p.hashes = append(p.hashes, maphash.String(p.seed, id))
	}
}

// seal must come between add and the questions.
func (p *presence) seal() { slices.Sort(p.hashes) }

// names reports whether a row has a copy's own ID or, if it has none, its record.
func (p *presence) names(held hub.HeldCopy) bool {
	return p.hasID(held.ExternalID) || held.ExternalID == "" && p.hasRecord(held.Record)
}

func (p *presence) hasID(externalID string) bool {
	_, hasID := slices.BinarySearch(p.hashes, maphash.String(p.seed, externalID))
	return hasID
}

func (p *presence) covers(held hub.HeldCopy) bool { return p.names(held) || p.hasRecord(held.Record) }

func (p *presence) hasRecord(record model.RecordID) bool {
	_, hasRecord := slices.BinarySearch(p.hashes, maphash.Comparable(p.seed, record))
	return hasRecord
}
