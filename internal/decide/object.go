package decide

import (
	"iter"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Parsed is a message as read under one configuration. Deciding does not change it.
type Parsed struct {
	Config *config.Config
	Sender *config.Integration // nil if the message names none
	Shape  *config.Shape       // likewise

	payload          model.Payload
	knowsFormerNames bool
	exportedAt       model.Instant // the time of the objects that are not stamped; 0 for the moment of receipt

	objects  []*object // each before those inside it; none if the message is unreadable
	wordings []wording // in the objects that have a hiveId
	problems problems
}

// ObjectCount is how many objects the message has.
func (p *Parsed) ObjectCount() int { return len(p.objects) }

// object is a JSON object that stands for a record.
type object struct {
	index  int
	path   string
	node   *config.Node
	rule   config.Rule // its node's, unless it is the root of a supplement
	parent *object
	source string // its JSON

	hiveID      string
	externalIDs []string          // the sender's own
	identities  []model.Identity  // those, and then other integrations'
	digests     []model.KeyDigest // of its keys that include no reference
	// isFlawed is set if a property could not be read, which may be why it has no identifier.
	isFlawed bool

	time       model.Instant
	isStamped  bool
	hasOwnTime bool // its stamp is not its parent's
	presence   model.Presence
	properties []property
}

// property is what an object says about one field.
type property struct {
	field   *config.Field
	name    string      // as the sender wrote it
	value   value.Value // unless the field is a reference
	worded  string      // its JSON, if that has one of the sender's words
	targets []*object
}

// isIgnored reports whether the value is an empty one that its field rejects.
func (p *property) isIgnored() bool {
	return len(p.targets) == 0 && isGuarded(p.field.Authority, p.value)
}

func (p *property) isBlank() bool { return len(p.targets) == 0 && p.value.IsBlank() }

func (o *object) shape() *config.Shape { return o.node.Shape }

func (o *object) isPart() bool { return o.node.Shape.IsPart }

func (o *object) isSinglePart() bool { return o.isPart() && !o.node.Field.IsList }

// outermost returns the object that a part belongs to, through all its owners.
func (o *object) outermost() *object {
	for o.isPart() {
		o = o.parent
	}
	return o
}

// referrer returns the object that refers to this one or to its owner, itself or through its parts. It is nil for the root.
func (o *object) referrer() *object {
	if parent := o.outermost().parent; parent != nil {
		return parent.outermost()
	}
	return nil
}

func (o *object) ownIdentities() []model.Identity { return o.identities[:len(o.externalIDs)] }

func (o *object) saysAnything() bool {
	return len(o.properties) > 0 || o.presence != model.PresenceUnsaid
}

func (o *object) saysMoreThanKeys() bool {
	return o.presence != model.PresenceUnsaid || slices.ContainsFunc(o.properties, func(p property) bool { return !o.shape().IsInKey(p.field) })
}

func (o *object) foreignIdentities() []model.Identity { return o.identities[len(o.externalIDs):] }

func (o *object) property(field *config.Field) *property {
	at := slices.IndexFunc(o.properties, func(p property) bool { return p.field == field })
	if at < 0 {
		return nil
	}
	return &o.properties[at]
}

// keyDigest returns the digest of the object's value for a key. recordOf gives a reference's record.
func (o *object) keyDigest(key *config.Key, recordOf func(*object) model.RecordID) (model.KeyDigest, bool) {
	return keyDigest(key, func(field *config.Field) value.Value {
		switch p := o.property(field); {
		case p == nil:
			return value.Value{}
		case len(p.targets) > 0:
			return value.Refs([]model.RecordID{recordOf(p.targets[0])}, false)
		default:
			return p.value
		}
	})
}

// digestsWithoutReferences is for before matching, which alone can tell a reference's record.
func (o *object) digestsWithoutReferences(keys []*config.Key) (digests []model.KeyDigest) {
	for _, key := range keys {
		if !hasReference(key) {
			if digest, ok := o.keyDigest(key, nil); ok {
				digests = append(digests, digest)
			}
		}
	}
	return digests
}

// keyDigests yields the digest of each key that the object has a value for.
func (o *object) keyDigests(recordOf func(*object) model.RecordID) iter.Seq[model.KeyDigest] {
	if !slices.ContainsFunc(o.shape().Keys, hasReference) && !o.isPart() {
		return slices.Values(o.digests)
	}
	return func(yield func(model.KeyDigest) bool) {
		for _, key := range o.shape().Keys {
			if digest, ok := o.keyDigest(key, recordOf); ok && !yield(digest) {
				return
			}
		}
	}
}

// keyTargets returns the objects that the object's keys refer to.
func (o *object) keyTargets() []*object {
	var targets []*object
	for _, key := range o.shape().Keys {
		for _, field := range key.Fields {
			if p := o.property(field); p != nil {
				targets = append(targets, p.targets...)
			}
		}
	}
	return targets
}

func hasReference(key *config.Key) bool {
	return slices.ContainsFunc(key.Fields, func(field *config.Field) bool { return field.Type == value.Ref })
}

func childPath(path, name string) string {
	if path == "" {
		return name
	}
	return path + "." + name
}
