package filter

import (
	"regexp"
	"strings"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

// Limits on one formula.
const (
	MaxFormulaBytes = 1000
	MaxTerms        = 63
)

// Formula is exact arithmetic in postfix order: `a * (1 - b)` is a, 1, b, -, *.
type Formula []Term

// Term is a path, a number or a sign.
type Term struct {
	Path   Path
	Number value.Value // a decimal
	Sign   byte        // '+', '-' or '*'
}

// Lone returns the path of a formula that is nothing else, or nil.
func (f Formula) Lone() Path {
	if len(f) > 1 {
		return nil
	}
	return f[0].Path
}

// Evaluate works a formula out in any kind of number, or text that stands for one.
func Evaluate[T any](formula Formula, operand func(Term) T, apply func(left T, sign byte, right T) T) T {
	stack := make([]T, 0, 4)
	for _, term := range formula {
		if top := len(stack) - 1; term.Sign != 0 {
			stack = append(stack[:top-1], apply(stack[top-1], term.Sign, stack[top]))
		} else {
			stack = append(stack, operand(term))
		}
	}
	return stack[0]
}

const (
	spaces     = " \t\r\n"
	delimiters = spaces + "+-*/()"
)

var (
	leadingNumber = regexp.MustCompile(`^(\d+(\.\d*)?|\.\d+)`)
	zero          = value.FromStored(value.Decimal, `"0"`)
)

type formulaReader struct {
	Scope
	rest  string
	terms Formula
}

func (s Scope) formula(text string) (Formula, error) {
	if len(text) > MaxFormulaBytes {
		return nil, tooLarge("a formula has at most %d bytes.", MaxFormulaBytes)
	}
	r := formulaReader{Scope: s, rest: text}
	switch err := r.sum(); {
	case err != nil:
		return nil, err
	case r.rest != "":
		return nil, invalid("+, - or * should come before %s.", fault.Quote(r.rest))
	case len(r.terms) > MaxTerms:
		return nil, tooLarge("a formula has at most %d paths, numbers and signs.", MaxTerms)
	}
	return r.terms, nil
}

func (r *formulaReader) sum() error     { return r.chain("+-", r.product) }
func (r *formulaReader) product() error { return r.chain("*", r.factor) }

// chain reads operands that have one of the signs between each two.
func (r *formulaReader) chain(signs string, operand func() error) error {
	err := operand()
	for err == nil {
		sign := r.take(signs)
		if sign == 0 {
			break
		}
		err = operand()
		r.terms = append(r.terms, Term{Sign: sign})
	}
	if err == nil && strings.HasPrefix(r.rest, "/") {
		return invalid("division is not exact, so a formula has only +, - and *. Multiply by a decimal, such as 0.01.")
	}
	return err
}

// take passes over white space, and then over one of the characters, which it returns, or 0.
func (r *formulaReader) take(characters string) byte {
	r.rest = strings.TrimLeft(r.rest, spaces)
	if r.rest == "" || strings.IndexByte(characters, r.rest[0]) < 0 {
		return 0
	}
	taken := r.rest[0]
	r.rest = r.rest[1:]
	return taken
}

func (r *formulaReader) factor() error {
	r.rest = strings.TrimLeft(r.rest, spaces)
	number := leadingNumber.FindString(r.rest)
	switch {
	case len(r.leadingName(nil)) > max(0, len(number)-1):
		return r.path()
	case number != "":
		decimal, err := value.ReadText(value.Decimal, number, nil)
		r.rest, r.terms = r.rest[len(number):], append(r.terms, Term{Number: decimal})
		return err
	case r.take("-") != 0:
		r.terms = append(r.terms, Term{Number: zero})
		err := r.factor()
		r.terms = append(r.terms, Term{Sign: '-'})
		return err
	case r.take("(") != 0:
		err := r.sum()
		if err == nil && r.take(")") == 0 {
			return invalid("a bracket is not closed.")
		}
		return err
	case r.rest == "":
		return invalid("it ends where a path or a number should come.")
	case r.leadingWord() == "":
		return invalid("a path or a number should come before %s.", fault.Quote(r.rest))
	default:
		return r.path()
	}
}

func (r *formulaReader) path() (err error) {
	var path Path
	for isGoingOn := true; isGoingOn; {
		name := r.leadingName(path)
		if name == "" {
			name = r.leadingWord()
		}
		if path, err = r.step(path, name); err != nil {
			return err
		}
		r.rest, isGoingOn = strings.CutPrefix(r.rest[len(name):], ".")
	}
	r.terms = append(r.terms, Term{Path: path})
	return nil
}

// leadingName returns the longest field name that comes next. A name may hold spaces and signs.
func (r *formulaReader) leadingName(path Path) (longest string) {
	if r.shapeAt(path) == nil {
		return ""
	}
	for _, name := range r.namesAt(path) {
		after, ok := strings.CutPrefix(r.rest, name)
		if ok && len(name) > len(longest) && (after == "" || strings.IndexByte(delimiters+".", after[0]) >= 0) {
			longest = name
		}
	}
	return longest
}

func (r *formulaReader) leadingWord() string {
	if end := strings.IndexAny(r.rest, delimiters+"."); end >= 0 {
		return r.rest[:end]
	}
	return r.rest
}
