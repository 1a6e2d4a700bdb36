package importer

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// spared counts the values that rows would have cleared but for a guard. Those rows would otherwise just count as unchanged.
type spared map[model.SparedValue]int

func (s spared) add(values []model.SparedValue) {
	for _, each := range values {
		s[each]++
	}
}

func (s spared) news(cfg *config.Config) Event {
	var ways []string
	var causes []fault.Cause
	for _, guard := range []struct {
		setting, title string
		isOnString     bool
	}{{"rejectEmptyValues", "Nulls and empty lists", false}, {"rejectEmptyStrings", "Empty strings", true}} {
		var fields []string
		for _, shape := range cfg.Shapes {
			for _, field := range shape.Fields {
				if count := s[model.SparedValue{Field: field.ID, IsFromString: guard.isOnString}]; count > 0 {
					fields = append(fields, fmt.Sprintf("%s.%s (%d)", shape.Name, field.Name, count))
				}
			}
		}
		if fields != nil {
			listed := strings.Join(fields, ", ")
			ways = append(ways, fmt.Sprintf("`%s: false` for %s", guard.setting, listed))
			causes = append(causes, fault.Cause{Text: fmt.Sprintf("%s that a guard ignored, so that the field keeps its value: %s.", guard.title, listed), Option: guard.setting})
		}
	}
	total := 0
	for _, count := range s {
		total += count
	}
	note := fmt.Sprintf("Empty values that a guard ignored, so that the field keeps its value: %d. To let them clear it, set the authority's %s.",
		total, strings.Join(ways, ", and "))
	return Event{Note: note, Causes: causes}
}
