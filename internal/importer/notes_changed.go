package importer

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// changed counts, by field, the values that rows give to records which exist. "62 updated" alone would not show that
// those are postcodes which have lost their zeros.
type changed map[config.FieldID]int

func (c changed) add(objects []model.ObjectResult) {
	for _, object := range objects {
		for _, judged := range object.Fields {
			if object.Outcome == model.Updated && judged.Verdict == model.Written {
				c[judged.Field]++
			}
		}
	}
}

func (c changed) note(cfg *config.Config) string {
	var fields []string
	for _, shape := range cfg.Shapes {
		for _, field := range shape.Fields {
			if c[field.ID] > 0 {
				fields = append(fields, fmt.Sprintf("%s.%s (%d)", shape.Name, field.Name, c[field.ID]))
			}
		}
	}
	return "Values that would change in existing records: " + strings.Join(fields, ", ") + "."
}
