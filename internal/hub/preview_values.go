package hub

import (
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/decide"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

const mostValuesPreviewed = 100

// ValueForecast is the stored values that redecide would change.
type ValueForecast struct {
	ValueCount int
	Values     []ValuePreview // the first of them
	valueBytes int
}

// ValuePreview is a stored value that redecide would change.
type ValuePreview struct {
	Config        *config.Config // the new one
	Record        model.RecordID
	Owner         model.RecordID // of a part
	Shape         config.ShapeID
	Field         config.FieldID
	Before, After model.Claim
}

func (s *snapshot) previewValues(published, next *config.Config) (preview ValueForecast, err error) {
	for _, shape := range next.Shapes {
		fields, retyped := fieldsToRedecide(published, shape), withNewType(published, shape)
		if len(fields) == 0 {
			continue
		}
		next.ForgetAuthorities(fields) // It was published without redecide, and never stored.
		err := eachPage(s.Reader, shape.ID, func(ids []model.RecordID) error {
			world := s.trialWorld()
			world.Config = next
			world.LoadRecords(ids)
			for _, id := range ids {
				// Publishing converts the values first, with or without redecide.
				if world.Err() == nil && (len(retyped) == 0 || world.Retype(id, retyped, published.Catalog, "") == nil) {
					preview.addValues(world, id, fields)
				}
			}
			return world.Err()
		})
		if err != nil {
			return preview, err
		}
	}
	return preview, nil
}

func (p *ValueForecast) addValues(world *decide.World, id model.RecordID, fields []config.FieldID) {
	record := world.Record(id)
	before := record.Clone()
	for _, change := range world.Redecide(id, fields, "") {
		p.ValueCount++
		if len(p.Values) < mostValuesPreviewed && p.valueBytes < mostBytesPreviewed {
			changed := ValuePreview{Config: world.Config, Record: id, Owner: record.Owner, Shape: record.Shape, Field: change.Field, After: p.keep(record.Cell(change.Field).Agreed)}
			if cell := before.Cell(change.Field); cell != nil {
				changed.Before = p.keep(cell.Agreed)
			}
			p.Values = append(p.Values, changed)
		}
	}
}

// keep copies a claim's value, which would otherwise hold its record's whole row in memory.
func (p *ValueForecast) keep(claim model.Claim) model.Claim {
	claim.Value = value.FromStored(claim.Value.Type(), strings.Clone(claim.Value.Stored()))
	p.valueBytes += len(claim.Value.Stored())
	return claim
}
