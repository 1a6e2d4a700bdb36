package decide

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// ErasedIn returns a problem for each object that says something about an erased record.
// A bare reference says nothing, so the orders of an erased customer can still change.
func (w *World) ErasedIn(message *Parsed) (problems []model.Problem) {
	for _, o := range message.objects {
		if erased := w.erasedNamedBy(o); erased != nil && len(problems) < model.MaxProblems && !w.onlyRefersTo(erased, message, o) {
			problems = append(problems, erasedProblem(o.path, "This "+o.shape().Name+" was erased, so the message was refused and its payload not kept."))
		}
	}
	return problems
}

// PayloadErased is the problem of a message that has lost its payload to an erasure.
var PayloadErased = erasedProblem("", "The record that this message was about was erased, and its payload with it.")

func erasedProblem(path, sentence string) model.Problem {
	return model.Problem{Code: model.Erased, Path: path, Message: sentence}
}

func (w *World) erasedNamedBy(o *object) *model.Record {
	if o.isPart() {
		return nil
	}
	for _, identity := range o.identities {
		if record := w.Identified(identity); record != nil && record.IsErased {
			return record
		}
	}
	if o.hiveID != "" {
		id, _ := w.HiveIDs.Parse(o.hiveID)
		if record := w.Survivor(id); record != nil && record.IsErased && record.Shape == o.shape().ID {
			return record
		}
	}
	return nil
}

func (w *World) onlyRefersTo(record *model.Record, message *Parsed, o *object) bool {
	return o.parent != nil && message.isBare(o) &&
		!slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return w.Identified(identity) != record })
}

// isBare reports whether an object has IDs and nothing else, not even properties that are ignored.
func (p *Parsed) isBare(o *object) bool {
	isBare := true
	if source := gjson.Parse(o.source); source.IsObject() {
		source.ForEach(func(name, _ gjson.Result) bool {
			meaning, _ := p.Sender.Mapping(o.shape()).Property(name.Str)
			isBare = meaning.System == config.ExternalID || meaning.System == config.HiveID
			return isBare
		})
	}
	return isBare
}

// redaction is an erasure at work on one message.
type redaction struct {
	*Erasure
	message *model.Message
	parsed  *Parsed
	// wasAt has the paths at which the record stood when the message was accepted.
	wasAt   map[string]bool
	byPath  map[string]*object
	removed []string // paths
	isNamed bool
}

// Redact takes the record out of a logged message, and reports whether the message held anything of it.
// Where the record stands inside another, a reference takes its place, so that the rest can still be stored.
func (e *Erasure) Redact(message *model.Message) bool {
	if message.IsErased {
		return false
	}
	r := redaction{Erasure: e, message: message, parsed: ParseLogged(e.world.Config, message), wasAt: map[string]bool{}, byPath: map[string]*object{}}
	for _, result := range message.Objects {
		r.wasAt[result.Path] = e.isErased[result.Record] && result.Shape == e.Record.Shape
	}
	for _, o := range r.parsed.objects {
		r.byPath[o.path], r.isNamed = o, r.isNamed || r.isAboutIt(o)
	}
	switch root := r.byPath[""]; {
	case r.isNamed && !r.isAboutIt(root):
		return r.takeOut(root)
	case r.isNamed || e.accepted[message.ID] || root == nil && r.isUnreadableAboutIt():
		r.dropPayload()
		return true
	default:
		return false
	}
}

func (r *redaction) isAboutIt(o *object) bool {
	if o.shape().ID != r.Record.Shape {
		return false
	}
	w := r.world
	id, _ := w.HiveIDs.Parse(o.hiveID)
	if r.wasAt[o.path] || r.isErased[id] || slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return r.identities[identity] }) {
		return true
	}
	hasItsKey := slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return r.digests[digest] && !r.isAnothers(digest, o) })
	// A key under a misspelt name is why the message was rejected.
	return hasItsKey || o.isFlawed && len(o.digests) == 0 && hasText(gjson.Parse(o.source), r.isKeyText)
}

// isAnothers reports whether an object has a key value of the erased record because it is another record that has it too, or has it now.
func (r *redaction) isAnothers(digest model.KeyDigest, o *object) bool {
	holder := r.world.keyHolder(digest)
	if holder.IsShared {
		return slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return r.world.Identified(identity) != nil })
	}
	return holder.Record != 0 && holder.Record != r.Record.ID
}

// isUnreadableAboutIt looks for identifiers in a message that has no objects, such as one with a misspelt shape.
func (r *redaction) isUnreadableAboutIt() bool {
	data := gjson.Parse(r.message.Data)
	identity := model.Identity{Integration: r.message.Sender, Shape: r.Record.Shape, ExternalID: data.Get(config.ExternalID).String()}
	mayBeItsShape := r.message.Shape == 0 || r.message.Shape == r.Record.Shape
	return mayBeItsShape && r.identities[identity] || hasText(data, r.isKeyText)
}

func (e *Erasure) isKeyText(text string) bool { return e.keyTexts[strings.TrimSpace(text)] }

func (e *Erasure) isQuotedIn(text string) bool {
	for own := range e.texts {
		if strings.Contains(text, own) {
			return true
		}
	}
	return false
}

// hasText reports whether any string or number in a JSON value fits, in lower case.
func hasText(node gjson.Result, fits func(string) bool) (has bool) {
	for rest := node.Raw; rest != "" && !has; {
		// Read as a run of tokens, a value of any depth costs one pass.
		rest = strings.TrimLeft(rest, "{}[],: \t\r\n")
		token := gjson.Parse(rest)
		has, rest = fits(strings.ToLower(token.String())), rest[min(len(rest), max(1, len(token.Raw))):]
	}
	return has
}

func (r *redaction) dropPayload() {
	message := r.message
	message.Data, message.IsErased = "", true
	if message.Status == model.Accepted {
		return
	}
	message.Problems, message.Gaps = []model.Problem{PayloadErased}, nil
}

func (r *redaction) takeOut(root *object) bool {
	data := string(r.appendObject(nil, root))
	if len(r.removed) == 0 {
		return false
	}
	message := r.message
	message.Data = data
	if message.Status == model.Accepted {
		return true
	}
	message.Problems = slices.DeleteFunc(message.Problems, func(problem model.Problem) bool {
		return slices.ContainsFunc(r.removed, func(path string) bool { return strings.HasPrefix(problem.Path+".", path+".") }) ||
			r.isQuotedIn(strings.ToLower(problem.Path+problem.Message+problem.Identifiers))
	})
	message.Problems = append(message.Problems, erasedProblem("", "What this message said about an erased record was taken out. The rest can be replayed."))
	return true
}

// appendObject writes an object without the record, and without those of its unknown properties that quote it.
func (r *redaction) appendObject(out []byte, o *object) []byte {
	source := gjson.Parse(o.source)
	switch {
	case r.parsed.isBare(o):
		return append(out, o.source...)
	case r.isAboutIt(o):
		r.removed = append(r.removed, o.path)
		return append(out, `{"hiveId":"`+r.world.HiveIDs.Format(r.Record.ID)+`"}`...)
	}
	out = append(out, '{')
	source.ForEach(func(name, node gjson.Result) bool {
		meaning, isKnown := r.parsed.Sender.Mapping(o.shape()).Property(name.Str)
		if !isKnown && hasText(node, r.isQuotedIn) {
			r.removed = append(r.removed, childPath(o.path, name.Str))
			return true
		}
		if out[len(out)-1] != '{' {
			out = append(out, ',')
		}
		out = append(append(out, name.Raw...), ':')
		if meaning.Field == nil || meaning.Field.Target == nil {
			out = append(out, node.Raw...)
		} else {
			out = r.appendTargets(out, o.path, name.Str, node)
		}
		return true
	})
	return append(out, '}')
}

func (r *redaction) appendTargets(out []byte, path, name string, node gjson.Result) []byte {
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

func (r *redaction) appendTarget(out []byte, path string, node gjson.Result) []byte {
	if o := r.byPath[path]; o != nil {
		return r.appendObject(out, o)
	}
	if hasText(node, r.isQuotedIn) {
		r.removed = append(r.removed, path)
		return append(out, "null"...)
	}
	return append(out, node.Raw...)
}
