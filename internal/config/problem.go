package config

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
)

const maxProblems = 100

// Problem is one thing that is wrong with a document.
type Problem struct {
	Line    int    `json:"line,omitempty"`   // from 1; 0 in a document that an edit made
	Column  int    `json:"column,omitempty"` // from 1, in characters; 0 if it is not known
	Path    string `json:"path"`             // such as shapes.Product.keys[0]; "" for the whole document
	Message string `json:"message"`
}

// String is "line:column: path: message", without the parts that are not known.
func (p Problem) String() string {
	text := p.Message
	if p.Path != "" {
		text = p.Path + ": " + text
	}
	switch {
	case p.Column > 0:
		return fmt.Sprintf("%d:%d: %s", p.Line, p.Column, text)
	case p.Line > 0:
		return fmt.Sprintf("%d: %s", p.Line, text)
	default:
		return text
	}
}

// Problems is the error for a document that is refused. It has a fault.Invalid in its chain.
type Problems []Problem //nolint:errname // It is a list first.

// Error gives one problem a line.
func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

func (p Problems) Unwrap() error { return fault.New(fault.Invalid, "%s", p.Error()) }

// ProblemsOf returns the problems in err's chain, or nil.
func ProblemsOf(err error) Problems {
	problems, _ := errors.AsType[Problems](err)
	return problems
}

// report gathers the problems of one document.
type report struct{ problems Problems }

// refuse notes a problem with an element's value.
func (r *report) refuse(n *element, format string, args ...any) { r.add(n, n.at, format, args...) }

// refuseName notes a problem with the name under which an element stands.
func (r *report) refuseName(n *element, format string, args ...any) {
	r.add(n, n.nameAt, format, args...)
}

func (r *report) add(n *element, at position, format string, args ...any) {
	if !r.isFull() {
		r.problems = append(r.problems, Problem{at.line, at.column, n.path(), fmt.Sprintf(format, args...)})
	}
}

func (r *report) isFull() bool { return len(r.problems) >= maxProblems }

// suggest stops searching once no more problems are listed, since each search reads every name.
func (r *report) suggest(written string, names func() []string) string {
	if r.isFull() {
		return ""
	}
	return fault.DidYouMean(written, names())
}

// err returns the problems in the document's order, or nil if there are none.
func (r *report) err() error {
	if len(r.problems) == 0 {
		return nil
	}
	slices.SortStableFunc(r.problems, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return r.problems
}

// nearestOr suggests the nearest of a few choices, or lists them all if none is near.
func nearestOr(written string, choices []string) string {
	return cmp.Or(fault.DidYouMean(written, choices), " Choose from: "+strings.Join(choices, ", ")+".")
}
