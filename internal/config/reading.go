package config

import (
	"slices"
	"strings"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// The functions here read one element as what its place calls for. They take nil for an absent element.
// Where YAML's guess at a scalar's kind is wrong for its place they correct it, so that the JSON
// means the same. That happens in the first reading, before the document is shared.

// members returns an object's members. Null is an empty object.
func (r *report) members(n *element) []*element {
	if n == nil || n.kind == nullKind {
		return nil
	}
	if n.kind != objectKind {
		r.refuse(n, "an object, written like {name: value}, belongs here, not %s.", n.described())
		return nil
	}
	return n.children
}

// checkProperties refuses an object's members that are not among the known ones.
func (r *report) checkProperties(n *element, known []string) {
	for _, member := range r.members(n) {
		if !slices.Contains(known, member.name) && !r.isFull() {
			r.refuseName(member, "there is no property %s here.%s", fault.Quote(member.name), nearestOr(member.name, known))
		}
	}
}

func (r *report) items(n *element) []*element {
	if n == nil {
		return nil
	}
	if n.kind != listKind {
		r.refuse(n, "a list, written like [a, b], belongs here, not %s.", n.described())
		return nil
	}
	return n.children
}

// text returns a scalar as it was written.
func (r *report) text(n *element) (text string, ok bool) {
	switch {
	case n == nil:
		return "", false
	case !n.isScalar() || n.kind == nullKind && n.text == "":
		r.refuse(n, "text belongs here, not %s.", n.described())
		return "", false
	case n.kind == nullKind, n.kind == boolKind && n.text != strings.ToLower(n.text):
		n.kind = stringKind
	}
	return n.text, true
}

// textItems returns those items of a list that are text.
func (r *report) textItems(n *element) (items []*element) {
	for _, item := range r.items(n) {
		if _, ok := r.text(item); ok {
			items = append(items, item)
		}
	}
	return items
}

// standIns reads a list of texts that mean no value. YAML takes a lone NULL for no list, though the text is meant.
func (r *report) standIns(n *element) (texts []string) {
	if n != nil && n.kind == nullKind {
		if n.text == "NULL" || n.text == "Null" {
			r.refuse(n, "a list belongs here. Write [%s].", n.text)
		}
		return nil
	}
	for _, item := range r.textItems(n) {
		texts = append(texts, item.text)
	}
	return texts
}

// nameItems returns the items of a list of names, in which none may stand twice.
func (r *report) nameItems(n *element) []*element {
	seen := map[string]bool{}
	return slices.DeleteFunc(r.textItems(n), func(item *element) bool {
		isRepeat := seen[item.text]
		if isRepeat {
			r.refuse(item, "%s is listed twice.", fault.Quote(item.text))
		}
		seen[item.text] = true
		return isRepeat
	})
}

// selection reads ALL or a list of names. It refuses null, which could mean either all or none.
func (r *report) selection(n *element) (items []*element, isAll bool) {
	switch {
	case n == nil || n.text == "ALL":
		return nil, true
	case n.kind != listKind:
		r.refuse(n, "ALL or a list, written like [a, b] or [], belongs here, not %s.", n.described())
		return nil, false
	default:
		return r.nameItems(n), false
	}
}

func (r *report) boolean(n *element, byDefault bool) bool {
	if n == nil {
		return byDefault
	}
	read, err := value.ReadText(value.Boolean, n.text, nil)
	if err != nil || read.IsNull() {
		r.refuse(n, "true or false belongs here, not %s.", n.described())
		return byDefault
	}
	if n.kind != boolKind {
		n.kind, n.text = boolKind, read.Text()
	}
	return read.Text() == "true"
}

func (r *report) duration(n *element, byDefault, least time.Duration) time.Duration {
	const year = 365 * 24 * time.Hour
	text, ok := r.text(n)
	if !ok {
		return byDefault
	}
	switch duration, err := time.ParseDuration(text); {
	case err != nil:
		r.refuse(n, "%s is not a duration. Write it like 500ms, 30s, 5m or 24h.", fault.Quote(text))
	case duration < least || duration > year:
		r.refuse(n, "%s is out of range: it must be from %s to 8760h.", fault.Quote(text), least)
	default:
		return duration
	}
	return byDefault
}

// choice returns the one of choices that n names, or "".
func choice[T ~string](r *report, n *element, choices []T) T {
	text, ok := r.text(n)
	if !ok || slices.Contains(choices, T(text)) {
		return T(text)
	}
	r.refuse(n, "%s is not a choice here.%s", fault.Quote(text), nearestOr(text, spelled(choices)))
	return ""
}

func spelled[T ~string](choices []T) []string {
	return xslices.Map(choices, func(choice T) string { return string(choice) })
}
