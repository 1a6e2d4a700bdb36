package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// copyFinder finds the copies of a record that statements speak of. For one statement it searches them, and for a replay it keeps an index.
type copyFinder struct {
	*model.Record
	places map[copyName]int // in Copies; nil outside a replay
	// exportedAt is the time of the statement's file, or 0. A replay goes by the receipt, which only makes a complete file spare more.
	exportedAt model.Instant
}

// replayOn takes a record's copies away, for all its statements to make anew. Until they have, only the finder may add or name one.
func replayOn(record *model.Record) copyFinder {
	places := make(map[copyName]int, len(record.Copies))
	record.Copies = nil
	return copyFinder{Record: record, places: places}
}

func (f copyFinder) find(integration config.IntegrationID, externalID string) *model.Copy {
	if f.places == nil {
		return f.CopyOf(integration, externalID)
	}
	if place, isHeld := f.places[copyName{integration, externalID}]; isHeld {
		return &f.Copies[place]
	}
	return nil
}

func (f copyFinder) add(held model.Copy) {
	if f.places != nil {
		f.places[copyName{held.Integration, held.ExternalID}] = len(f.Copies)
	}
	f.Copies = append(f.Copies, held)
}

// name gives an ID to a copy that has none.
func (f copyFinder) name(bare *model.Copy, externalID string) {
	if unnamed := (copyName{bare.Integration, ""}); f.places != nil {
		f.places[copyName{bare.Integration, externalID}] = f.places[unnamed]
		delete(f.places, unnamed)
	}
	bare.ExternalID = externalID
}

// eachAbout visits the copies that a statement speaks of, some perhaps twice. One without an ID speaks of all its sender's.
func (f copyFinder) eachAbout(statement *model.Statement, visit func(*model.Copy)) {
	ids := statement.ExternalIDs
	if f.places != nil && len(ids) > 0 {
		for _, id := range ids {
			if held := f.find(statement.Sender, id); held != nil {
				visit(held)
			}
		}
		return
	}
	for i := range f.Copies {
		if held := &f.Copies[i]; held.Integration == statement.Sender && (len(ids) == 0 || slices.Contains(ids, held.ExternalID)) {
			visit(held)
		}
	}
}
