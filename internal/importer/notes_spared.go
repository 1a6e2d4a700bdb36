package importer

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// spared counts the values that rows would have cleared but for a guard. Those rows would otherwise just count as unchanged.
type spared map[model.SparedValue]int

func (s spared) add(values []model.SparedValue) {
	for _, each := range values {
		s[each]++
	}
}

func (s spared) note(cfg *config.Config) string {
	var ways []string
	for _, guard := range []struct {
		setting    string
		isOnString bool
	}{{"rejectEmptyValues", false}, {"rejectEmptyStrings", true}} {
		var fields []string
		for _, shape := range cfg.Shapes {
			for _, field := range shape.Fields {
				if count := s[model.SparedValue{Field: field.ID, IsFromString: guard.isOnString}]; count > 0 {
					fields = append(fields, fmt.Sprintf("%s.%s (%d)", shape.Name, field.Name, count))
				}
			}
		}
		if fields != nil {
			ways = append(ways, fmt.Sprintf("`%s: false` for %s", guard.setting, strings.Join(fields, ", ")))
		}
	}
	total := 0
	for _, count := range s {
		total += count
	}
	return fmt.Sprintf("Empty values that a guard ignored, so that the field keeps its value: %d. To let them clear it, set the authority's %s.",
		total, strings.Join(ways, ", and "))
}
