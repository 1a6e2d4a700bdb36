package decide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
)

// clearing is an erasure at work on one message.
type clearing struct {
	*Erasure
	message *model.Message
	parsed  *Parsed
	// wasAt has the paths at which the record stood when the message was accepted.
	wasAt map[string]bool
}

// Clear takes the record out of a logged message, and reports whether the message held anything of it.
// Where the record stands inside another, a reference takes its place, so that the rest can still be stored.
func (e *Erasure) Clear(message *model.Message) bool {
	if message.IsErased {
		return false
	}
	r := clearing{Erasure: e, message: message, parsed: ParseLogged(e.world.Config, message), wasAt: map[string]bool{}}
	for _, result := range message.Objects {
		r.wasAt[result.Path] = e.isErased[result.Record] && result.Shape == e.Record.Shape
	}
	heldAny := r.clearPayload()
	for id := range e.idTexts {
		heldAny = e.world.sealMessageID(message, id) || heldAny
		for i, problem := range message.Problems {
			// A message about another record may have been told this one's ID.
			if slices.ContainsFunc(problem.Candidates, e.wasOnceIt) && strings.Contains(strings.ToLower(problem.Message), fault.Quote(id)) {
				message.Problems[i].Message, heldAny = "The message conflicted with a record that was erased since. It can be replayed.", true
			}
		}
	}
	return heldAny
}

func (r *clearing) clearPayload() bool {
	if len(r.parsed.objects) == 0 {
		r.parsed = r.readDespiteEnvelope()
	}
	objects := r.parsed.objects
	isNamed := slices.ContainsFunc(objects, r.isAboutIt)
	switch {
	case isNamed && !r.isAboutIt(objects[0]):
		return r.takeOut()
	case isNamed || r.accepted[r.message.ID] || len(objects) == 0 && r.isUnreadableAboutIt():
		r.dropPayload()
		return true
	default: // It may refer to the record under a misspelt name.
		return len(objects) > 0 && hasText(gjson.Parse(r.message.Data), r.isIDText) && r.takeOut()
	}
}

// readDespiteEnvelope returns a reading of a refused message that names the record, if there is one. A misspelt shape may be any.
func (r *clearing) readDespiteEnvelope() *Parsed {
	shapes := []*config.Shape{r.parsed.Shape}
	if r.parsed.Shape == nil {
		shapes = r.world.Config.Shapes
	}
	for _, shape := range shapes {
		if read := r.parsed.readAs(shape); slices.ContainsFunc(read.objects, r.isAboutIt) {
			return read
		}
	}
	return r.parsed
}

// erasedAt goes by a bare reference's IDs alone: a split may have given them to another record since.
func (r *clearing) erasedAt(o *object) *model.Record {
	if slices.ContainsFunc(o.identities, r.isItsID) || r.isAboutIt(o) && !r.parsed.isBare(o) {
		return r.Record
	}
	return nil
}

func (r *clearing) isAboutIt(o *object) bool {
	if o.shape().ID != r.Record.Shape {
		return false
	}
	w := r.world
	id, _ := w.HiveIDs.Parse(o.hiveID)
	if r.wasAt[o.path] || r.isErased[id] || slices.ContainsFunc(o.identities, r.isItsID) {
		return true
	}
	hasItsKey := slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return r.digests[digest] && !r.isAnothers(digest, o) })
	// A key or an ID under a misspelt name is why the message was rejected.
	return hasItsKey || o.isFlawed && len(o.digests) == 0 && hasText(gjson.Parse(o.source), func(text string) bool {
		return r.isKeyText(text) || len(o.identities) == 0 && r.isIDText(text)
	})
}

// isAnothers reports whether an object has a key value of the erased record because it is another record that has it too, or has it now.
func (r *clearing) isAnothers(digest model.KeyDigest, o *object) bool {
	holder := r.world.keyHolder(digest)
	if holder.IsShared {
		return slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return r.world.Identified(identity) != nil })
	}
	return holder.Record != 0 && holder.Record != r.Record.ID
}

// isUnreadableAboutIt looks for identifiers in a message that has no objects, such as one that is too large or a list.
func (r *clearing) isUnreadableAboutIt() bool {
	data := gjson.Parse(r.message.Data)
	mayBeItsShape := r.message.Shape == 0 || r.message.Shape == r.Record.Shape
	return mayBeItsShape && slices.ContainsFunc(data.Array(), r.hasItsID) || hasText(data, r.isKeyText) || hasText(data, r.isIDText)
}

func (r *clearing) hasItsID(object gjson.Result) bool {
	// The sender and the shape may have been dropped since.
	sender, shape := cmp.Or(r.parsed.Sender, &config.Integration{}), r.world.Config.ShapeByID(r.Record.Shape)
	return shape != nil && slices.ContainsFunc(ExternalIDsIn(sender, shape, object), func(id string) bool {
		return r.isItsID(model.Identity{Integration: r.message.Sender, Shape: shape.ID, ExternalID: id})
	})
}

func (e *Erasure) isKeyText(text string) bool { return e.keyTexts[strings.TrimSpace(text)] }

func (e *Erasure) isIDText(text string) bool { return e.idTexts[strings.TrimSpace(text)] }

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

func (r *clearing) dropPayload() {
	message := r.message
	message.Data, message.IsErased = "", true
	if message.Status == model.Accepted {
		return
	}
	message.Problems, message.Gaps = []model.Problem{PayloadErased}, nil
}

func (r *clearing) takeOut() bool {
	rewriter := newRewriter(r.world, r.parsed, r.erasedAt, r.isQuotedIn)
	data := rewriter.rewrite()
	if len(rewriter.removed) == 0 {
		return false
	}
	message := r.message
	message.Data = data
	if message.Status == model.Accepted {
		return true
	}
	message.Problems = slices.DeleteFunc(message.Problems, func(problem model.Problem) bool {
		return slices.ContainsFunc(rewriter.removed, func(path string) bool { return strings.HasPrefix(problem.Path+".", path+".") }) ||
			r.isQuotedIn(strings.ToLower(problem.Path+problem.Message+problem.Identifiers))
	})
	message.Problems = append(message.Problems, erasedProblem("", "What this message said about an erased record was taken out. The rest can be replayed."))
	return true
}
