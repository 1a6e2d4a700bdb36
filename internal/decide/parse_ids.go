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
	ownerKey, written, err := splitIDEntry(p.Sender, entry)
	if err != nil {
		return err
	}
	owner := p.Sender
	if ownerKey != owner.Key {
		if owner = p.Config.Integration(ownerKey); owner == nil {
			return fmt.Errorf("there is no integration %s", fault.Quote(ownerKey))
		}
	}
	id, err := readID(owner, written)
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

// splitIDEntry says whose ID an entry of externalId is: the sender's, unless it is written {integrationKey, id}.
func splitIDEntry(sender *config.Integration, entry gjson.Result) (ownerKey string, id gjson.Result, err error) {
	if !entry.IsObject() {
		return sender.Key, entry, nil
	}
	key, id := entry.Get("integrationKey"), entry.Get("id")
	if !key.Exists() || !id.Exists() {
		return "", id, errors.New(fault.Cut(entry.Raw) + ` is not an ID; another system's is written {"integrationKey": …, "id": …}`)
	}
	return key.String(), id, nil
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

// WrittenID is an entry of an externalId that is not parsed.
type WrittenID struct{ OwnerKey, ID string }

// WrittenIDs reads the value of an externalId, and passes over what cannot be read. What another system takes for no ID is not known here.
func WrittenIDs(sender *config.Integration, oneOrList gjson.Result) (ids []WrittenID) {
	for _, entry := range oneOrList.Array() {
		ownerKey, written, err := splitIDEntry(sender, entry)
		owner := sender
		if ownerKey != sender.Key {
			owner = &config.Integration{}
		}
		if id, _ := readID(owner, written); id != "" && err == nil {
			ids = append(ids, WrittenID{ownerKey, id})
		}
	}
	return ids
}

// WrittenIDsIn returns the IDs in an object that is not parsed.
func WrittenIDsIn(sender *config.Integration, shape *config.Shape, object gjson.Result) (ids []WrittenID) {
	for name, member := range sender.Members(shape, object) {
		if meaning, _ := sender.Mapping(shape).Property(name); meaning.System == config.ExternalID {
			ids = append(ids, WrittenIDs(sender, member)...)
		}
	}
	return ids
}

// OwnIDs returns those that are the sender's.
func OwnIDs(sender *config.Integration, ids []WrittenID) (own []string) {
	for _, given := range ids {
		if given.OwnerKey == sender.Key {
			own = append(own, given.ID)
		}
	}
	return own
}
