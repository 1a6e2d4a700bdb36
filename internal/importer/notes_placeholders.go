package importer

import (
	"fmt"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// placeholders are the records that an import's references created, and to which it has given no value.
// Many of them mean that a column holds something else than the IDs that Skep knows.
type placeholders map[model.RecordID]config.ShapeID

func (p placeholders) add(objects []model.ObjectResult) {
	for _, object := range objects {
		if object.Path == "" || len(object.Fields) > 0 {
			delete(p, object.Record)
		} else if object.Outcome == model.Created {
			p[object.Record] = object.Shape
		}
	}
}

func (p placeholders) notes(cfg *config.Config) (notes []string) {
	counts := map[config.ShapeID]int{}
	for _, shape := range p {
		counts[shape]++
	}
	for _, shape := range cfg.Shapes {
		if counts[shape.ID] > 0 && !shape.IsPart {
			notes = append(notes, fmt.Sprintf("Empty %s records, made for IDs that the rows refer to and Skep did not know: %d. "+
				"The rows now refer to these, even a row that referred to a known record before. Each is filled when the sender sends it under that ID. "+
				"If the column holds a key instead, map it to that field, as in customer.email.",
				shape.Name, counts[shape.ID]))
		}
	}
	return notes
}
