// Package columns turns a file's rows into the data of messages: it finds each column's field,
// reads each cell as that field's type, and joins the rows that belong to one record.
package columns

import (
	"errors"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/spelling"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// Target is what a file's rows are about, and how the user says to read them.
type Target struct {
	Sender *config.Integration
	Shape  *config.Shape
	// Map gives the path of some columns by their names. An empty path leaves the column out.
	Map map[string]string
	// AlsoID names a column that holds the row's external ID as well as its field's value, as a SKU may.
	AlsoID        string
	Spelling      spelling.Choices
	ListSeparator string
}

func (t Target) mapping() *config.Mapping { return t.Sender.Mapping(t.Shape) }

// step is one name of a path: a field, or a system property.
type step struct {
	config.Property
	mapping *config.Mapping
}

// sentName is the step in a message from the sender.
func (s step) sentName() string {
	if s.Field == nil {
		return s.System
	}
	return s.mapping.TheirName(s.Field)
}

func (s step) isSame(other step) bool { return s.Field == other.Field && s.System == other.System }

// path leads from the root shape to a column's field. It is empty for a column that is left out.
type path []step

func (p path) String() string { return strings.Join(xslices.Map(p, step.Name), ".") }

func (p path) leadsInto(other path) bool {
	return len(other) > 0 && len(p) > len(other) && slices.EqualFunc(p[:len(other)], other, step.isSame)
}

// entersList reports whether the path leads into the entries of a list.
func (p path) entersList() bool {
	return slices.ContainsFunc(p[:len(p)-1], func(through step) bool { return through.Field.IsList })
}

// Knows returns a quick test of whether some target expects a column of a name.
func Knows(targets ...Target) func(name string) bool {
	isKnown := map[string]bool{}
	for _, t := range targets {
		for _, name := range slices.AppendSeq(t.mapping().PropertyNames(), maps.Keys(t.Map)) {
			isKnown[fold(name)] = true
			if outer, _, _ := strings.Cut(name, "."); t.mapping().IsWrapper(outer) {
				isKnown[fold(outer)] = true
			}
		}
	}
	return func(name string) bool {
		name = fold(name)
		first, _, _ := strings.Cut(name, ".")
		return isKnown[name] || isKnown[first]
	}
}

// errBadMap is in the chain of an error that is the map's fault, not the file's.
var errBadMap = errors.New("the map leads nowhere")

func (t Target) pathOf(column string) (path, error) {
	written, isMapped := t.mapped(column)
	switch {
	case isMapped && written == "", !isMapped && column == rows.ProblemColumn:
		return nil, nil
	case !isMapped:
		return t.resolve(column, false)
	}
	found, err := t.resolve(written, true)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errBadMap, err)
	}
	return found, nil
}

func (t Target) mapped(column string) (written string, isMapped bool) {
	if written, isMapped = t.Map[column]; isMapped {
		return written, true
	}
	for name, written := range t.Map {
		if IsSameName(name, column) {
			return written, true
		}
	}
	return "", false
}

// isShadowed treats a column as a message treats a name: where a sender's own name stands beside
// ours and unknown ones are ignored, its own counts.
func (t Target) isShadowed(name string, found path, names []string) bool {
	if !t.Sender.IgnoresUnknownFields || len(found) == 0 {
		return false
	}
	theirs := found[0].ShadowedBy
	if _, isMapped := t.mapped(name); isMapped || theirs == "" || theirs == name || !slices.Contains(names, theirs) {
		return false
	}
	rival, _ := t.pathOf(theirs)
	return slices.EqualFunc(rival, found, step.isSame)
}

// mapUnder yields the entries of the map that reach into a column, each by the rest of its name.
func (t Target) mapUnder(column string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for name, written := range t.Map {
			for at, char := range name {
				if char == '.' && IsSameName(name[:at], column) && !yield(name[at+1:], written) {
					return
				}
			}
		}
	}
}

// resolve follows a dotted path. Where a name is both the sender's and Skep's, isOurs says which is meant.
func (t Target) resolve(written string, isOurs bool) (path, error) {
	var found path
	shape := t.Shape
	names := strings.SplitN(written, ".", value.MaxNesting)
	for at, name := range names {
		if shape == nil {
			return nil, fault.New(fault.Invalid, "%s is a plain value, with no %s inside.", found, fault.Quote(name))
		}
		if rest, ok := t.findStep(shape, strings.Join(names[at:], "."), isOurs); ok { // The sender's own names may hold dots.
			return append(found, rest), nil
		}
		next, ok := t.findStep(shape, name, isOurs)
		if !ok {
			return nil, fault.New(fault.Invalid, "%s has no field %s.%s", shape.Name, fault.Quote(name), fault.DidYouMean(name, t.Sender.Mapping(shape).OpenNames()))
		}
		if found, shape = append(found, next), nil; next.Field != nil {
			shape = next.Field.Target
		}
	}
	return found, nil
}

// fieldAt returns the field that a path in Skep's names leads to, or nil.
func (t Target) fieldAt(written string) *config.Field {
	found, err := t.resolve(written, true)
	if err != nil {
		return nil
	}
	return found[len(found)-1].Field
}

func (t Target) findStep(shape *config.Shape, name string, isOurs bool) (step, bool) {
	mapping := t.Sender.Mapping(shape)
	if field := shape.Field(name); isOurs && field != nil {
		return step{config.Property{Field: field}, mapping}, true
	}
	if property, ok := mapping.Property(name); ok {
		return step{property, mapping}, true
	}
	var mapped, own []step
	folded := fold(name)
	for _, candidate := range mapping.PropertyNames() {
		if property, _ := mapping.Property(candidate); fold(candidate) != folded {
			continue
		} else if property.IsMapped {
			mapped = append(mapped, step{property, mapping})
		} else {
			own = append(own, step{property, mapping})
		}
	}
	// A name that fits two fields, which differ only in letter case, finds neither.
	for _, matches := range [][]step{mapped, own} {
		if len(matches) > 0 {
			return matches[0], len(matches) == 1
		}
	}
	return step{}, false
}

// IsSameName reports whether two names differ only in letter case, spaces, _, - and [].
func IsSameName(a, b string) bool { return fold(a) == fold(b) }

func fold(name string) string {
	return strings.Map(func(char rune) rune {
		if unicode.IsSpace(char) || char == '_' || char == '-' {
			return -1
		}
		return unicode.ToLower(char)
	}, strings.ReplaceAll(norm.NFKC.String(name), "[]", ""))
}
