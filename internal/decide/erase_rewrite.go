package decide

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// rewriter writes a payload anew, with a hiveId in the place of each object that stands for an erased record.
type rewriter struct {
	world  *World
	parsed *Parsed
	byPath map[string]*object
	// erasedAt returns the erased record that an object stands for, or nil.
	erasedAt func(*object) *model.Record
	// isTelling reports whether a text outside any field must go too.
	isTelling func(string) bool
	removed   []string // paths
}

func newRewriter(w *World, parsed *Parsed, erasedAt func(*object) *model.Record, isTelling func(string) bool) *rewriter {
	r := &rewriter{world: w, parsed: parsed, byPath: map[string]*object{}, erasedAt: erasedAt, isTelling: isTelling}
	for _, o := range parsed.objects {
		r.byPath[o.path] = o
	}
	return r
}

func (r *rewriter) rewrite() string { return string(r.appendObject(nil, r.parsed.objects[0])) }

// appendObject writes an object without erased records, and without those of its unknown properties that quote one.
func (r *rewriter) appendObject(out []byte, o *object) []byte {
	switch erased, isBare := r.erasedAt(o), r.parsed.isBare(o); {
	case isBare && (erased == nil || len(o.identities) == 0):
		return append(out, o.source...)
	case erased != nil:
		r.removed = append(r.removed, o.path)
		return append(out, `{"hiveId":"`+r.world.HiveIDs.Format(erased.ID)+`"}`...)
	}
	return r.appendMembers(out, o, "", gjson.Parse(o.source))
}

// appendMembers writes an object's own JSON or, with a prefix, an object in it that the sender's `names` reach into.
func (r *rewriter) appendMembers(out []byte, o *object, prefix string, source gjson.Result) []byte {
	mapping := r.parsed.Sender.Mapping(o.shape())
	out = append(out, '{')
	source.ForEach(func(written, node gjson.Result) bool {
		name := prefix + written.Str
		meaning, isKnown := mapping.Property(name)
		isWrapper := node.IsObject() && mapping.IsWrapper(name)
		// A logged message may have a reference under the name that its field had then.
		isReference := meaning.Field != nil && meaning.Field.Target != nil ||
			!isKnown && slices.ContainsFunc(o.properties, func(p property) bool { return p.name == name && len(p.targets) > 0 })
		if !isKnown && !isReference && !isWrapper && hasText(node, r.isTelling) {
			r.removed = append(r.removed, childPath(o.path, name))
			return true
		}
		if out[len(out)-1] != '{' {
			out = append(out, ',')
		}
		out = append(append(out, written.Raw...), ':')
		switch {
		case isReference:
			out = r.appendTargets(out, o.path, name, node)
		case isWrapper:
			out = r.appendMembers(out, o, name+".", node)
		default:
			out = append(out, node.Raw...)
		}
		return true
	})
	return append(out, '}')
}

func (r *rewriter) appendTargets(out []byte, path, name string, node gjson.Result) []byte {
	if !node.IsArray() {
		return r.appendTarget(out, childPath(path, name), node)
	}
	out = append(out, '[')
	for at, item := range node.Array() {
		if at > 0 {
			out = append(out, ',')
		}
		out = r.appendTarget(out, itemPath(path, name, at), item)
	}
	return append(out, ']')
}

func (r *rewriter) appendTarget(out []byte, path string, node gjson.Result) []byte {
	if o := r.byPath[path]; o != nil {
		return r.appendObject(out, o)
	}
	if hasText(node, r.isTelling) {
		r.removed = append(r.removed, path)
		return append(out, "null"...)
	}
	return append(out, node.Raw...)
}

// isBare reports whether an object has IDs and nothing else, not even properties that are ignored.
func (p *Parsed) isBare(o *object) bool {
	source, mapping := gjson.Parse(o.source), p.Sender.Mapping(o.shape())
	if !source.IsObject() {
		return true
	}
	for name := range p.Sender.Members(o.shape(), source) {
		if meaning, _ := mapping.Property(name); meaning.System != config.ExternalID && meaning.System != config.HiveID {
			return false
		}
	}
	return true
}
