package decide

import (
	"errors"
	"fmt"
	"slices"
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

// readExternalIDs reads one entry, or a list of them.
func (p *parser) readExternalIDs(o *object, path string, node gjson.Result) {
	if !node.IsArray() {
		if err := p.readExternalID(o, node); err != nil {
			p.refuseValue(o, path, err)
		}
		return
	}
	at := 0
	node.ForEach(func(_, entry gjson.Result) bool {
		if at == model.MaxIDsPerObject {
			p.refuseValue(o, path, fmt.Errorf("the list %w: an object has at most %d external IDs", value.ErrTooLarge, model.MaxIDsPerObject))
			return false
		}
		if err := p.readExternalID(o, entry); err != nil {
			p.refuseValue(o, itemPath("", path, at), err)
		}
		at++
		return true
	})
}

func (p *parser) readExternalID(o *object, entry gjson.Result) error {
	owner := p.Sender
	if entry.IsObject() {
		key := entry.Get("integrationKey")
		if !key.Exists() || !entry.Get("id").Exists() {
			return errors.New(fault.Cut(entry.Raw) + ` is not an ID; another system's is written {"integrationKey": …, "id": …}`)
		}
		if owner = p.Config.Integration(key.String()); owner == nil {
			return fmt.Errorf("there is no integration %s", fault.Quote(key.String()))
		}
		entry = entry.Get("id")
	}
	id, err := readID(owner, entry)
	identity := model.Identity{Integration: owner.ID, Shape: o.shape().ID, ExternalID: id}
	switch {
	case id == "" || slices.Contains(o.identities, identity):
	case owner == p.Sender:
		o.identities = slices.Insert(o.identities, len(o.externalIDs), identity)
		o.externalIDs = append(o.externalIDs, id)
	default:
		o.identities = append(o.identities, identity)
	}
	return err
}

// readID returns "" for what is no ID.
func readID(owner *config.Integration, node gjson.Result) (string, error) {
	text, err := value.TextOfID(node)
	if err != nil {
		return "", err
	}
	return CleanID(owner, text)
}

// CleanID returns an integration's ID as it is compared and stored, or "" if the text is no ID.
func CleanID(owner *config.Integration, text string) (string, error) {
	id := strings.TrimSpace(text)
	switch {
	case len(id) > model.MaxIDBytes:
		return "", fmt.Errorf("%s %w: an external ID has at most %d bytes", fault.Quote(id), value.ErrTooLarge, model.MaxIDBytes)
	case strings.ContainsRune(id, 0):
		return "", fmt.Errorf(`%s holds the character \u0000, which an ID cannot hold`, fault.Quote(id))
	case value.IsStandIn(id) || slices.Contains(owner.IgnoreIDs, id) || slices.Contains(owner.Nulls, id):
		return "", nil
	default:
		return id, nil
	}
}

func isBlankString(node gjson.Result) bool {
	return node.Type == gjson.String && strings.TrimSpace(node.Str) == ""
}

// ExternalIDsIn returns the sender's IDs in an object that is not parsed.
func ExternalIDsIn(sender *config.Integration, shape *config.Shape, object gjson.Result) (ids []string) {
	for name, member := range sender.Members(shape, object) {
		if meaning, _ := sender.Mapping(shape).Property(name); meaning.System == config.ExternalID {
			ids = append(ids, OwnIDs(sender, member)...)
		}
	}
	return ids
}

// OwnIDs returns the sender's IDs in the value of an externalId. It passes over those that cannot be read.
func OwnIDs(sender *config.Integration, oneOrList gjson.Result) (ids []string) {
	for _, given := range oneOrList.Array() {
		text, _ := value.TextOf(given)
		if id, _ := CleanID(sender, text); id != "" {
			ids = append(ids, id)
		}
	}
	return ids
}
