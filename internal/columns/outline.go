package columns

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/value"
)

// Entry is a column, or a name inside a column's objects, for a person to map.
type Entry struct {
	Suggestion

	Name     string   `json:"name"` // as --map takes it, such as details[].productID
	Examples []string `json:"examples"`
	// Within is the path that a value in a list, or in a table's cell, must stay under.
	Within string `json:"within"`
	// HoldsObjects says that the entries inside it depend on its path.
	HoldsObjects bool `json:"holdsObjects"`

	inner  *Sample // its objects
	isList bool
}

// Entries lists a sample's columns, with no places.
func (s *Sample) Entries() []Entry {
	entries := make([]Entry, len(s.Names))
	for i, name := range s.Names {
		inner, isList := s.inside(name)
		entries[i] = Entry{Name: name, Examples: s.examples(name), HoldsObjects: len(inner.Names) > 0, inner: inner, isList: isList}
		if entries[i].HoldsObjects { // They are long, and begin alike.
			entries[i].Examples = entries[i].Examples[:1]
		}
	}
	return entries
}

// Outline suggests a place for each of a sample's columns, and follows each by the names inside it that a map can reach.
func (t Target) Outline(sample *Sample) []Entry {
	o := outline{target: t, columns: sample.Names, room: sampleColumns - len(sample.Names), entries: []Entry{}, isTaken: map[string]bool{}}
	o.add(sample, t.Suggest(sample.Names), level{lifters: []lifter{{shape: t.Shape}}})
	dropGuessesAtSurePaths(o.entries)
	return o.entries
}

func dropGuessesAtSurePaths(entries []Entry) {
	for i, entry := range entries {
		isSure := func(other Entry) bool { return !other.IsGuess && other.Path == entry.Path }
		if entry.IsGuess && slices.ContainsFunc(entries, isSure) {
			entries[i].Suggestion = Suggestion{}
		}
	}
}

type outline struct {
	target  Target
	columns []string
	room    int // for names inside them
	entries []Entry
	isTaken map[string]bool // by path
}

// level is where some objects lie in a row.
type level struct {
	prefix, within string
	depth          int
	isOthers       bool     // they are left out, or about another record
	lifters        []lifter // the row, and the objects on the way there that have a shape
}

// lifter is an object whose dotted `names` may lift a value out of those inside it. Its prefixes are those of its names and of its paths.
type lifter struct {
	shape                  *config.Shape
	namePrefix, pathPrefix string
}

// liftedTo returns the path that one of the sender's dotted names gives a name inside an object, or "".
func (o *outline) liftedTo(name string, at level) string {
	for _, outer := range at.lifters {
		property, _ := o.target.Sender.Mapping(outer.shape).Property(strings.TrimPrefix(name, outer.namePrefix))
		path := outer.pathPrefix + property.Name()
		if property.IsMapped && outer.namePrefix != at.prefix && (at.within == "" || strings.HasPrefix(path, at.within+".")) {
			return path
		}
	}
	return ""
}

func (o *outline) add(sample *Sample, suggestions []Suggestion, at level) {
	entries := sample.Entries()
	for i := range entries {
		entry := &entries[i]
		entry.Name, entry.Suggestion, entry.Within = at.prefix+entry.Name, suggestions[i], at.within
		if written, isMapped := o.target.Map[entry.Name]; isMapped {
			entry.Suggestion = Suggestion{Path: written}
		} else if lifted := o.liftedTo(entry.Name, at); lifted != "" {
			entry.Suggestion = Suggestion{Path: lifted}
		} else if entry.HoldsObjects && isPlain(o.target.fieldAt(entry.Path)) && !sample.hasText(sample.Names[i]) {
			entry.Suggestion = Suggestion{}
		}
		o.isTaken[entry.Path] = true
	}
	for _, entry := range entries {
		if at.depth > 0 && slices.Contains(o.columns, entry.Name) { // One entry of the map stands for both.
			continue
		}
		fillsItsField := func(other Entry) bool { return other.HoldsObjects && strings.HasPrefix(entry.Path, other.Path+".") }
		if entry.IsGuess && slices.ContainsFunc(entries, fillsItsField) {
			entry.Suggestion = Suggestion{}
		}
		o.entries = append(o.entries, entry)
		if entry.HoldsObjects && len(entry.inner.Names) <= o.room && at.depth < value.MaxNesting {
			o.addInside(entry, entry.isList || sample.file.Format != rows.JSON, at)
		}
	}
}

// addInside lists nothing for objects that go whole into a json field or an ID, or that are bound to a place and have none.
func (o *outline) addInside(around Entry, isBound bool, outer level) {
	inner := around.inner
	at := level{prefix: around.Name + ".", within: around.Within, depth: outer.depth + 1, isOthers: outer.isOthers, lifters: outer.lifters}
	if around.isList {
		at.prefix = around.Name + "[]."
	}
	if isBound {
		at.within = around.Path
	}
	suggestions := make([]Suggestion, len(inner.Names))
	switch field := o.target.fieldAt(around.Path); {
	case field != nil && field.Target != nil:
		at.lifters = append(slices.Clip(at.lifters), lifter{field.Target, at.prefix, around.Path + "."})
		for i, found := range (Target{Sender: o.target.Sender, Shape: field.Target}).Suggest(inner.Names) {
			if found.Path != "" {
				suggestions[i] = Suggestion{around.Path + "." + found.Path, found.IsGuess}
			}
		}
	case isBound, around.Path == config.ExternalID, field != nil && field.Type == value.JSON:
		return
	case around.Path == "" && at.within == "":
		_, isLeftOut := o.target.Map[around.Name]
		flat := Target{Sender: o.target.Sender, Shape: o.target.Shape}.Suggest(inner.Names)
		if at.isOthers = at.isOthers || isLeftOut || o.identifies(around, flat); !at.isOthers {
			suggestions = o.guessFlat(flat)
		}
	}
	o.room -= len(inner.Names)
	o.add(inner, suggestions, at)
}

// identifies reports whether an object has an ID, or what would be the row's key. flat has its names' places among the row's own.
func (o *outline) identifies(object Entry, flat []Suggestion) bool {
	ownID, shape := fold(object.Name[strings.LastIndex(object.Name, ".")+1:]+"id"), o.target.Shape
	return slices.ContainsFunc(object.inner.Names, func(name string) bool { return fold(name) == ownID }) ||
		slices.ContainsFunc(flat, func(found Suggestion) bool {
			return found.Path == config.ExternalID || found.Path == config.HiveID || shape.IsInKey(shape.Field(found.Path))
		})
}

// guessFlat takes address.city for the row's own city.
func (o *outline) guessFlat(flat []Suggestion) []Suggestion {
	guesses, shape := make([]Suggestion, len(flat)), o.target.Shape
	for i, found := range flat {
		if isPlain(shape.Field(found.Path)) && !o.isTaken[found.Path] {
			guesses[i] = Suggestion{found.Path, true}
		}
	}
	return guesses
}

// isPlain reports whether there is a field, and it takes no object.
func isPlain(field *config.Field) bool {
	return field != nil && field.Type != value.Ref && field.Type != value.JSON
}
