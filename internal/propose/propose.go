// Package propose suggests shapes that fit a sample payload, and what else the configuration needs for a file.
// An admin reviews it before it counts.
package propose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Limits that keep a proposal fit to read. Past them, an object is proposed as a json field.
const (
	maxShapes = 50
	maxFields = 500
)

// Proposal holds two pieces of a configuration document, as JSON.
type Proposal struct {
	Shapes   []byte // for `shapes`
	Mappings []byte // for the sender's `shapes`

	proposed []*shape
}

type proposer struct {
	shapes []*shape
	taken  []string       // the names that no shape but the root may get
	known  *config.Config // its root shapes are referred to, not proposed again
	// referred holds the known shapes that are referred to, with only the name of their ID.
	referred []*shape
	// leavesIDOpen keeps what is only guessed to be the root's ID as a field, until an admin has chosen.
	leavesIDOpen bool
}

// Shapes proposes a root shape, and one for each kind of object inside it.
// The sample is valid JSON: an object, or a list of objects of one kind, in a wrapper or not.
func Shapes(rootName, sample string) (Proposal, error) {
	p := proposer{known: &config.Config{}}
	if _, err := p.addRoot(rootName, sample); err != nil {
		return Proposal{}, err
	}
	var shapes, mappings []member
	for _, proposed := range p.shapes {
		shapes = append(shapes, member{proposed.name, proposed.definition()})
		if len(proposed.names) > 0 {
			names := xslices.Map(proposed.names, name.member)
			mappings = append(mappings, member{proposed.name, object([]member{{"names", object(names)}})})
		}
	}
	return Proposal{[]byte(object(shapes)), []byte(object(mappings)), p.shapes}, nil
}

// addRoot returns the number of the sample's objects.
func (p *proposer) addRoot(rootName, sample string) (int, error) {
	objects := value.Unwrap(gjson.Parse(sample), func(string) bool { return false }).Array()
	if len(objects) == 0 || !all(objects, gjson.Result.IsObject) {
		return 0, fault.New(fault.Invalid, "The sample must be a JSON object, or a list of objects.")
	}
	if rootName = strings.TrimSpace(pathSafe(rootName)); rootName == "" {
		return 0, fault.New(fault.Invalid, "The root shape needs a name.")
	}
	properties := propertiesOf(objects)
	if len(properties) > maxFields {
		return 0, fault.New(fault.TooLarge, "The sample has more than %d different properties.", maxFields)
	}
	p.addShape(rootName, properties, 1)
	return len(objects), nil
}

// property is one name of the objects of one kind, with every value that it has in them.
type property struct {
	name   string
	values []gjson.Result // without nulls; a list's items stand one by one
	isList bool
	isLone bool // some value was not in a list
}

func propertiesOf(objects []gjson.Result) []*property {
	var properties []*property
	byName := map[string]*property{}
	for _, object := range objects {
		for name, given := range object.ForEach {
			found := byName[name.Str]
			if found == nil {
				found = &property{name: name.Str}
				byName[name.Str], properties = found, append(properties, found)
			}
			found.isList = found.isList || given.IsArray()
			found.isLone = found.isLone || !given.IsArray() && given.Type != gjson.Null
			found.values = append(found.values, slices.DeleteFunc(given.Array(), isNull)...)
		}
	}
	return slices.DeleteFunc(properties, func(found *property) bool { return strings.TrimSpace(found.name) == "" })
}

func isNull(given gjson.Result) bool { return given.Type == gjson.Null }

func (p *proposer) addShape(shapeName string, properties []*property, depth int) *shape {
	added := &shape{name: unique(shapeName, func(name string) bool {
		return depth > 1 && slices.Contains(p.taken, name) || slices.ContainsFunc(p.shapes, func(other *shape) bool { return other.name == name })
	})}
	p.shapes = append(p.shapes, added)
	system := systemNames(shapeName, properties)
	for _, found := range properties {
		ours := system[found.name]
		if ours == config.ExternalID {
			added.id = found.name
			if depth == 1 && p.leavesIDOpen && bare(found.name) != bare(ours) {
				ours = ""
			}
		}
		if ours == "" {
			ours = fieldName(found.name, properties, added)
			defined := p.defineField(found, added, depth)
			defined.name, defined.source = ours, found
			added.fields = append(added.fields, defined)
		}
		if ours != found.name {
			added.names = append(added.names, name{found.name, ours})
		}
	}
	return added
}

func (p *proposer) defineField(found *property, owner *shape, depth int) *field {
	if isMixed := found.isList && found.isLone; !isMixed && len(found.values) > 0 && all(found.values, gjson.Result.IsObject) {
		inner := propertiesOf(found.values)
		if len(inner) > 0 && len(inner) <= maxFields && len(p.shapes) < maxShapes && depth < value.MaxNesting {
			return p.defineReference(found, inner, owner, depth)
		}
	}
	return plainField(found)
}

func plainField(found *property) *field {
	typ := typeOf(found)
	if found.isList && found.isLone {
		typ = value.JSON
	}
	return &field{Kind: Kind{Type: typ.String()}, isList: found.isList && typ != value.JSON, source: found}
}

// defineReference takes a lone object with an ID for a record of its own, and all others for parts.
// An address is a part even so, or it would outlast its person's erasure.
func (p *proposer) defineReference(found *property, inner []*property, owner *shape, depth int) *field {
	name := shapeName(found.name, found.isList)
	isOwned := found.isList || !hasID(name, inner) || strings.Contains(bare(found.name), "address")
	if isOwned && !strings.HasPrefix(name, owner.name) {
		name = owner.name + name
	}
	var target *shape
	if known := p.known.Shape(name); !isOwned && known != nil && !known.IsPart {
		target = p.referTo(name, inner)
	} else {
		target = p.addShape(name, inner, depth+1)
	}
	return &field{Kind: Kind{Ref: target.name}, isList: found.isList, isOwned: isOwned, target: target}
}

func (p *proposer) referTo(shapeName string, properties []*property) *shape {
	referred := &shape{name: shapeName}
	for theirs, ours := range systemNames(shapeName, properties) {
		if ours == config.ExternalID {
			referred.names = []name{{theirs, ours}}
		}
	}
	p.referred = append(p.referred, referred)
	return referred
}

func hasID(shapeName string, properties []*property) bool {
	for _, ours := range systemNames(shapeName, properties) {
		if ours == config.ExternalID || ours == config.HiveID {
			return true
		}
	}
	return false
}

// fieldName keeps the sender's name where a path can spell it.
func fieldName(theirs string, properties []*property, in *shape) string {
	if pathSafe(theirs) == theirs {
		return theirs
	}
	return unique(cmp.Or(strings.TrimSpace(pathSafe(theirs)), "field"), func(name string) bool {
		_, isSystem := spellings[name]
		return isSystem || slices.ContainsFunc(properties, func(other *property) bool { return other.name == name }) ||
			slices.ContainsFunc(in.fields, func(other *field) bool { return other.name == name })
	})
}

func unique(name string, isTaken func(string) bool) string {
	candidate := name
	for number := 2; isTaken(candidate); number++ {
		candidate = name + strconv.Itoa(number)
	}
	return candidate
}

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}
