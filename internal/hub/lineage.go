package hub

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
)

// FieldLineage is where a field's value comes from, and what the others say.
type FieldLineage struct {
	Field    *config.Field
	Agreed   Claim // without a sender if it is pinned, or if no claim counts
	PinnedBy string
	Claims   []Claim // the one that counts first, and then the newest
	// OtherCopies has what the further copies that merges gave an integration said last.
	OtherCopies []Claim
}

// Claim is what one integration last said about a field, and how that stands now.
type Claim struct {
	IntegrationKey string
	ExternalIDs    []string // of the copy that said it, if the integration has several claims
	Value          []byte   // JSON
	Time           model.Instant
	Message        model.MessageID
	Verdict        model.Verdict
	Reason         string // why it does not count
}

// Lineage returns the lineage of each field about which anything was said.
func (r *Record) Lineage() ([]FieldLineage, error) {
	return whole(r, func(s *recordSet) (lineage []FieldLineage, _ error) {
		for _, field := range r.Shape.Fields {
			if cell := r.stored.Cell(field.ID); cell != nil && (cell.IsSet() || len(cell.Claims) > 0) {
				lineage = append(lineage, s.lineageOf(r.stored, field, cell))
			}
		}
		return lineage, nil
	})
}

func (s *recordSet) lineageOf(record *model.Record, field *config.Field, cell *model.Cell) FieldLineage {
	shown := func(claim model.Claim) Claim {
		return Claim{IntegrationKey: s.config.IntegrationKey(claim.Sender), Value: s.writer(nil).Value(claim.Value), Time: claim.Time, Message: claim.Message}
	}
	lineage := FieldLineage{Field: field, Agreed: shown(cell.Agreed), PinnedBy: cell.PinnedBy}
	for i, stored := range cell.Claims {
		claim := shown(stored)
		claim.ExternalIDs = idsOfCopy(record, cell, stored)
		if cell.ClaimOf(stored.Sender) == &cell.Claims[i] {
			claim.Verdict, claim.Reason = decide.Standing(s.config, field, cell, stored)
			lineage.Claims = append(lineage.Claims, claim)
		} else {
			claim.Verdict, claim.Reason = decide.StandingOfOtherCopy(s.config, cell, stored)
			lineage.OtherCopies = append(lineage.OtherCopies, claim)
		}
	}
	slices.SortStableFunc(lineage.Claims, func(a, b Claim) int {
		return cmp.Or(cmp.Compare(min(a.Verdict, model.Stale), min(b.Verdict, model.Stale)), cmp.Compare(b.Time, a.Time))
	})
	return lineage
}

// idsOfCopy tells a claim from its sender's others in the cell. With no others, it returns nothing.
func idsOfCopy(record *model.Record, cell *model.Cell, claim model.Claim) (ids []string) {
	if !slices.ContainsFunc(cell.Claims, func(other model.Claim) bool { return other.Sender == claim.Sender && other.CopyHome != claim.CopyHome }) {
		return nil
	}
	for _, held := range record.Copies {
		if held.Integration == claim.Sender && held.ExternalID != "" && cmp.Or(held.Origin, record.ID) == claim.CopyHome {
			ids = append(ids, held.ExternalID)
		}
	}
	return ids
}
