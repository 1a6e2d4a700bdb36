package decide

import (
	"errors"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

func (p *parser) readSystemProperty(o *object, m *member) {
	if p.Sender.IsNull(m.node) || isBlankString(m.node) {
		return
	}
	var err error
	switch m.meaning.System {
	case config.ExternalID:
		p.readExternalIDs(o, childPath(o.path, m.name), m.node)
	case config.HiveID:
		if m.node.Type != gjson.String && m.node.Type != gjson.Number {
			err = errors.New(fault.Cut(m.node.Raw) + " is not a hiveId")
		} else {
			o.hiveID, err = value.TextOf(m.node)
		}
	case config.UpdatedAt:
		err = p.readTime(o, m.node)
	case config.IsDeleted:
		err = readPresence(o, m.node)
	}
	if err != nil {
		p.refuseValue(o, childPath(o.path, m.name), err)
	}
}

func (p *parser) readTime(o *object, node gjson.Result) error {
	stamp, err := value.Read(value.Timestamp, node, p.Sender.TimeZone)
	if !stamp.IsNull() {
		o.time, o.isStamped, o.hasOwnTime = model.InstantOf(stamp.Time()), true, true
	}
	return err
}

func (p *parser) readMetaTime(envelope *object, stamp string) {
	node := gjson.Result{Type: gjson.String, Str: stamp, Raw: `"` + stamp + `"`}
	if value.IsUnixTime(stamp) { // meta.updatedAt is a string, so Unix seconds can come no other way.
		node = gjson.Result{Type: gjson.Number, Raw: stamp}
	}
	if err := p.readTime(envelope, node); err != nil && !p.Sender.IsNull(node) {
		p.problems.reject(model.InvalidValue, "", "meta.updatedAt: %s.", err)
	}
}

func readPresence(o *object, node gjson.Result) error {
	isDeleted, err := value.Read(value.Boolean, node, nil)
	switch isDeleted.Stored() {
	case "true":
		o.presence = model.SaysDeleted
	case "false":
		o.presence = model.SaysLive
	}
	return err
}

func isBlankString(node gjson.Result) bool {
	return node.Type == gjson.String && strings.TrimSpace(node.Str) == ""
}
