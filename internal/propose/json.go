package propose

import (
	"strings"

	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// member is a name and its value as JSON. Objects are written from lists of these, which keep the sample's order.
type member struct{ name, json string }

func object(members []member) string {
	return "{" + strings.Join(xslices.Map(members, func(m member) string { return value.Quote(m.name) + ":" + m.json }), ",") + "}"
}
