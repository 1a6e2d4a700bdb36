package decide

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// partPair is a part of a kept record, and a part that is to be merged into it.
type partPair struct{ kept, absorbed *model.Record }

// partPairs returns the parts that would be one if the messages about two records had found one. Inner parts come before their owners.
func (s *step) partPairs(kept, absorbed *model.Record) (pairs []partPair) {
	for _, field := range s.Config.ShapeByID(kept.Shape).Fields {
		if !field.IsOwned {
			continue
		}
		p := s.newPairing(kept, absorbed, field)
		p.pairAsMessagesWould()
		for _, pair := range p.pairs {
			pairs = append(append(pairs, s.partPairs(pair.kept, pair.absorbed)...), pair)
		}
	}
	return pairs
}

// pairing finds the pairs among the parts under one field of two owners.
type pairing struct {
	*step
	owners       partPair
	field        *config.Field
	ours, theirs []*model.Record // the listed ones first
	pairs        []partPair
	// as has, for each part that is settled, the one that it goes by. absorbs has, for that one, the others.
	as      map[*model.Record]*model.Record
	absorbs map[*model.Record][]*model.Record
}

func (s *step) newPairing(kept, absorbed *model.Record, field *config.Field) *pairing {
	return &pairing{
		step: s, owners: partPair{kept, absorbed}, field: field,
		as: map[*model.Record]*model.Record{}, absorbs: map[*model.Record][]*model.Record{},
		ours: s.survivors(s.partsIn(kept.Cell(field.ID))), theirs: s.survivors(s.partsIn(absorbed.Cell(field.ID))),
	}
}

func (p *pairing) pair(kept, absorbed *model.Record) {
	p.pairs, p.absorbs[kept] = append(p.pairs, partPair{kept, absorbed}), append(p.absorbs[kept], absorbed)
	p.as[kept], p.as[absorbed] = kept, kept
}

func (p *pairing) mayPair(part, other *model.Record) bool {
	return p.as[part] == nil && p.as[other] == nil && !p.areKnownApart(part, other)
}

// areKnownApart reports whether any system has brought two parts under different IDs.
// An ID that it only gave to what it was handed tells nothing, unless the other part is from its twin of the same record.
func (s *step) areKnownApart(part, other *model.Record) bool {
	return slices.ContainsFunc(part.Copies, func(held model.Copy) bool {
		system := held.Integration
		isShared := func(id string) bool { return other.CopyOf(system, id) != nil }
		return other.HasCopyIn(system) && !slices.ContainsFunc(part.ExternalIDs(system), isShared) &&
			(s.cause.Kind == model.ByAcknowledgement || s.hasOwnID(system, part) && s.hasOwnID(system, other))
	})
}

// hasOwnID reports whether a system first gave any of its IDs of a part in neither an acknowledgement nor an echo.
func (s *step) hasOwnID(system config.IntegrationID, part *model.Record) bool {
	statements := s.statements(part)
	return slices.ContainsFunc(part.ExternalIDs(system), func(id string) bool {
		at := slices.IndexFunc(statements, func(said model.Statement) bool { return said.Sender == system && slices.Contains(said.ExternalIDs, id) })
		if at < 0 {
			return true
		}
		first := statements[at]
		return first.Message != 0 && !slices.ContainsFunc(first.Says, func(saying model.Saying) bool { return saying.Tone == model.Echoed })
	})
}

// pairAsMessagesWould goes the way of partList.match: by IDs, by keys, and then by what was on the list.
func (p *pairing) pairAsMessagesWould() {
	if p.owners.kept.Cell(p.field.ID) == nil || p.owners.absorbed.Cell(p.field.ID) == nil {
		return
	}
	pairBy(p, func(part *model.Record) (names []copyName) {
		for _, held := range part.Copies {
			names = append(names, copyName{held.Integration, held.ExternalID})
		}
		return names
	})
	pairBy(p, func(part *model.Record) []model.KeyDigest { return KeyDigests(p.field.Target, part) })
	p.pairWithListed()
}

func pairBy[Identifier comparable](p *pairing, identifiersOf func(*model.Record) []Identifier) {
	holders := map[Identifier][]*model.Record{}
	for _, their := range p.theirs {
		for _, identifier := range identifiersOf(their) {
			holders[identifier] = append(holders[identifier], their)
		}
	}
	for _, our := range p.ours {
		for _, identifier := range identifiersOf(our) {
			if at := slices.IndexFunc(holders[identifier], func(their *model.Record) bool { return p.mayPair(our, their) }); at >= 0 {
				p.pair(our, holders[identifier][at])
			}
		}
	}
}

// listing is a statement's word on the field.
type listing struct {
	statement *model.Statement
	saying    model.Saying
	parts     []*model.Record
	isOurs    bool
}

// listings returns what was said of the field on both sides, in the order of receipt.
func (p *pairing) listings() (listings []listing) {
	for _, owner := range []*model.Record{p.owners.kept, p.owners.absorbed} {
		statements := p.statements(owner)
		for i := range statements {
			for _, saying := range statements[i].Says {
				if saying.Field != p.field.ID {
					continue
				}
				if said, fits := p.asOfNow(p.field, statements[i].Sender, saying); fits {
					saying.Value = said
					listings = append(listings, listing{&statements[i], saying, p.survivors(value.Targets[model.RecordID](said)), owner == p.owners.kept})
				}
			}
		}
	}
	slices.SortStableFunc(listings, func(a, b listing) int { return cmp.Compare(a.statement.ReceivedAt, b.statement.ReceivedAt) })
	return listings
}

// pairWithListed judges both sides' lists in one cell, to see what each message would have found there in the place of the parts that it made.
func (p *pairing) pairWithListed() {
	cell, isOurs := model.Cell{Field: p.field.ID}, map[*model.Record]bool{}
	identified := len(p.pairs)
	for _, l := range p.listings() {
		// What a sender may not write must not get into the other side's part.
		if l.saying.Tone != model.Unwritable {
			found := []value.Value{cell.Agreed.Value}
			if p.field.IsList {
				found = []value.Value{lastOfCopy(&cell, l.statement.Sender, l.statement.CopyHome), cell.Agreed.Value}
			}
			for _, list := range found {
				parts := p.survivors(value.Targets[model.RecordID](list))
				if !p.field.IsList && len(parts) == 1 && len(l.parts) == 1 && isOurs[parts[0]] != l.isOurs {
					p.leaveReplaced(l, parts[0], identified)
				}
				p.pairWhole(l, parts, isOurs)
			}
			cell.Agreed.Value = p.renumbered(cell.Agreed.Value)
			for i := range cell.Claims {
				cell.Claims[i].Value = p.renumbered(cell.Claims[i].Value)
			}
		}
		for _, part := range l.parts {
			isOurs[part] = l.isOurs
		}
		l.saying.Value = p.renumbered(l.saying.Value)
		judge(p.Config, p.authorityOfItsDay(p.field, l.statement), &cell, l.statement, l.saying)
	}
}

// leaveReplaced frees a single part from one that has been replaced, if a later edit with no ID would have gone to the successor.
// The first so many pairs, which identifiers made, stay.
func (p *pairing) leaveReplaced(l listing, successor *model.Record, identified int) {
	part, sender := l.parts[0], l.statement.Sender
	at := slices.IndexFunc(p.pairs, func(pair partPair) bool { return pair.kept == part || pair.absorbed == part })
	isEdit := slices.ContainsFunc(part.Cells, func(cell model.Cell) bool {
		own := cell.ClaimOf(sender)
		return own != nil && own.Message == l.statement.Message
	})
	if at < identified || !isEdit || part.HasCopyIn(sender) || p.as[successor] != nil || p.areKnownApart(part, successor) {
		return
	}
	left := p.pairs[at]
	p.pairs, p.as[left.kept], p.as[left.absorbed], p.absorbs[left.kept] = slices.Delete(p.pairs, at, at+1), nil, nil, nil
}

// renumbered returns a list as it is once the pairs so far are merged.
func (p *pairing) renumbered(list value.Value) value.Value {
	parts := p.survivors(value.Targets[model.RecordID](list))
	if len(parts) == 0 {
		return list
	}
	return value.Refs(xslices.Map(parts, func(part *model.Record) model.RecordID { return cmp.Or(p.as[part], part).ID }), p.field.IsList)
}

// pairWhole pairs a single part with the one that it found, and a list that has no identifiers with one that says the same.
func (p *pairing) pairWhole(l listing, found []*model.Record, isOurs map[*model.Record]bool) {
	wouldBe := func(part, other *model.Record) bool {
		mayPair := p.mayPair(part, other) && isOurs[other] != l.isOurs
		if !p.field.IsList {
			return mayPair
		}
		// A side can have one list several times, each a repeat of the other side's.
		_, wasListed := isOurs[part]
		mayJoin := !wasListed && p.as[part] == nil && len(p.absorbs[other]) > 0 && !p.areKnownApart(part, other) &&
			!slices.ContainsFunc(p.absorbs[other], func(third *model.Record) bool { return p.areKnownApart(part, third) })
		return (mayPair || mayJoin) && p.saySame(part, other) && p.cameUnidentified(part)
	}
	if !slices.EqualFunc(l.parts, found, wouldBe) {
		return
	}
	for i, part := range l.parts {
		if isOurs[found[i]] || p.as[found[i]] != nil {
			p.pair(found[i], part)
		} else {
			p.pair(part, found[i])
		}
	}
}

func (s *step) cameUnidentified(part *model.Record) bool {
	said := s.statements(part)
	return len(KeyDigests(s.Config.ShapeByID(part.Shape), part)) == 0 && (len(said) == 0 || len(said[0].ExternalIDs) == 0)
}

func (w *World) saySame(part, other *model.Record) bool {
	return !slices.ContainsFunc(w.Config.ShapeByID(part.Shape).Fields, func(field *config.Field) bool {
		if field.IsOwned {
			return !slices.EqualFunc(w.survivors(part.Targets(field.ID)), w.survivors(other.Targets(field.ID)), w.saySame)
		}
		return !part.Value(field.ID).Equal(other.Value(field.ID))
	})
}
