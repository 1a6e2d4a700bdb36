package filter

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// MaxPathLength is the most fields that a path has.
const MaxPathLength = 8

// Scope is what a question is read against.
type Scope struct {
	Shape   *config.Shape
	HiveIDs model.HiveIDs
	// Sees tells which fields the asker may use. To the asker, the others do not exist, not even
	// in an error. If it is nil, all may be used.
	Sees func(Path) bool
	// Spellings are second names of fields, for a door that cannot spell every name.
	Spellings map[config.FieldID]string
	// Zone is where the asker's days begin, and what a time without an offset is read in. Nil is UTC.
	Zone *time.Location
	// Shapes are those among which a part finds its owner.
	Shapes []*config.Shape
}

// Path leads from a shape through references and parts to a field. From a part, it may first go up through its owners.
type Path []*config.Field

// toOwner is a reference that no shape has, under the name of the owner's shape. Its ID is below those of all fields.
func toOwner(owner *config.Shape) *config.Field {
	return &config.Field{ID: -config.FieldID(owner.ID), Name: owner.Name, Type: value.Ref, Target: owner}
}

// IsToOwner reports whether a step of a path leads from a part to its owner.
func IsToOwner(step *config.Field) bool { return step.ID < 0 }

// Last returns the field that the path leads to.
func (p Path) Last() *config.Field { return p[len(p)-1] }

// Then returns the path that goes on to a field.
func (p Path) Then(field *config.Field) Path { return append(slices.Clip(p), field) }

// String returns the path with dots between its names.
func (p Path) String() string {
	return strings.Join(xslices.Map(p, func(field *config.Field) string { return field.Name }), ".")
}

// UpToList returns the path as far as its last list, and nil if it has none.
func (p Path) UpToList() Path {
	for end := len(p); end > 0; end-- {
		if p[end-1].IsList {
			return p[:end]
		}
	}
	return nil
}

// shapeAt returns the shape that a path arrives in, and nil if it ends at a plain value.
func (s Scope) shapeAt(path Path) *config.Shape {
	if len(path) == 0 {
		return s.Shape
	}
	return path.Last().Target
}

// fieldAt returns the field by which a path can go on under this name, or nil.
func (s Scope) fieldAt(path Path, name string) *config.Field {
	shape := s.shapeAt(path)
	if shape == nil {
		return nil
	}
	field := shape.Field(name)
	for i := 0; field == nil && i < len(shape.Fields); i++ {
		if spelling, ok := s.Spellings[shape.Fields[i].ID]; ok && spelling == name {
			field = shape.Fields[i]
		}
	}
	if field == nil || s.Sees != nil && !s.Sees(path.Then(field)) {
		return nil
	}
	return field
}

// ownersAt lists the shapes that a path can go up to. Once it has gone through a field, there are none.
func (s Scope) ownersAt(path Path) []*config.Shape {
	if len(path) > 0 && !IsToOwner(path.Last()) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(s.Shapes), func(shape *config.Shape) bool {
		return !slices.ContainsFunc(shape.Fields, func(field *config.Field) bool { return field.IsOwned && field.Target == s.shapeAt(path) })
	})
}

// namesAt lists the names by which a path can go on.
func (s Scope) namesAt(path Path) []string {
	var names []string
	for _, field := range s.shapeAt(path).Fields {
		if s.fieldAt(path, field.Name) != nil {
			names = append(names, field.Name)
		}
	}
	for _, owner := range s.ownersAt(path) {
		names = append(names, owner.Name)
	}
	return names
}

// step extends a path by the field with this name. words are what else could stand in its place.
func (s Scope) step(path Path, name string, words ...string) (Path, error) {
	shape, field := s.shapeAt(path), s.fieldAt(path, name)
	if field == nil {
		for _, owner := range s.ownersAt(path) {
			if owner.Name == name {
				field = toOwner(owner)
			}
		}
	}
	switch {
	case shape == nil:
		return nil, invalid("%s has the type %s, so it has no %s.", fault.Quote(path.String()), path.Last().Type, fault.Quote(name))
	case field == nil && s.Sees != nil: // It must not tell whether there is a hidden one.
		return nil, invalid("%s has no field %s in your `sees`.%s", shape.Name, fault.Quote(name), fault.DidYouMean(name, append(s.namesAt(path), words...)))
	case field == nil:
		return nil, invalid("%s has no field %s.%s", shape.Name, fault.Quote(name), fault.DidYouMean(name, append(s.namesAt(path), words...)))
	case len(path) == MaxPathLength:
		return nil, tooLarge("a path has at most %d fields.", MaxPathLength)
	}
	return path.Then(field), nil
}

// singlePath reads a dotted path that leads to at most one value that has an order.
func (s Scope) singlePath(text string) (path Path, err error) {
	for name := range strings.SplitSeq(text, ".") {
		if path, err = s.step(path, name); err != nil {
			return nil, err
		}
	}
	if list := path.UpToList(); list != nil {
		return nil, invalid("%s is a list, so a record can have many values there. Choose a single value.", fault.Quote(list.String()))
	}
	if path.Last().Type == value.JSON {
		return nil, invalid("%s is a json field, whose values cannot be compared.", fault.Quote(path.String()))
	}
	return path, nil
}

func invalid(format string, args ...any) error { return fault.New(fault.Invalid, format, args...) }

func tooLarge(format string, args ...any) error { return fault.New(fault.TooLarge, format, args...) }

// refuse turns a cause into a refusal that names its place in the question.
func refuse(place string, cause error) error {
	code := fault.Invalid
	if fault.CodeOf(cause) == fault.TooLarge || errors.Is(cause, value.ErrTooLarge) {
		code = fault.TooLarge
	}
	return fault.New(code, "%s: %s", place, cause)
}
