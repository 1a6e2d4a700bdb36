package importer

import (
	"fmt"

	"github.com/skephub/skep/internal/config"
)

// lost counts, by field, the values that would go with parts which the rows replace. Those rows would otherwise just count as updated.
type lost map[config.FieldID]int

func (l lost) notes(cfg *config.Config) (notes []string) {
	for _, shape := range cfg.Shapes {
		for _, field := range shape.Fields {
			if l[field.ID] > 0 {
				notes = append(notes, fmt.Sprintf("Values of %s.%s that would be lost, since the rows replace this system's earlier parts with ones that lack the field: %d. "+
					"To keep them, map a column to it.", shape.Name, field.Name, l[field.ID]))
			}
		}
	}
	return notes
}
