package decide

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/model"
)

// Screen keeps erased records out of a message that is about to be decided, and returns it as it reads afterwards.
// There is a problem for each object that says something about one. A bare reference
// says nothing, so the orders of an erased customer can still change: it only gives way to the hiveId.
func (w *World) Screen(message *model.Message, parsed *Parsed) (_ *Parsed, problems []model.Problem) {
	if !w.HasErasures {
		return parsed, nil
	}
	hasErasedID := false
	for _, o := range parsed.objects {
		erased := w.erasedNamedBy(o)
		if erased == nil {
			continue
		}
		for _, identity := range o.identities {
			if hasErasedID = true; len(identity.ExternalID) >= shortestTellingID {
				w.sealMessageID(message, strings.ToLower(identity.ExternalID))
			}
		}
		if len(problems) < model.MaxProblems && !w.onlyRefersTo(erased, parsed, o) {
			problems = append(problems, refusalOfErased(o))
		}
	}
	if len(problems) > 0 || !hasErasedID {
		return parsed, problems
	}
	r := newRewriter(w, parsed, w.erasedNamedBy, func(string) bool { return false })
	message.Data = r.rewrite()
	return parse(parsed.Config, parsed.Sender, parsed.Shape, message.Payload, parsed.knowsFormerNames), nil
}

// sealMessageID seals a messageId that was made from an ID, which is in lower case. It reports whether it was.
func (w *World) sealMessageID(message *model.Message, id string) bool {
	quotesIt := strings.Contains(strings.ToLower(message.Meta.MessageID), id)
	if quotesIt {
		message.Meta.MessageID = w.HiveIDs.Seal(message.Meta.MessageID)
	}
	return quotesIt
}

// PayloadErased is the problem of a message that has lost its payload to an erasure.
var PayloadErased = erasedProblem("", "The record that this message was about was erased, and its payload with it.")

// IsRefusedDeletion reports whether Screen's problems are about a root that the message deletes.
func (p *Parsed) IsRefusedDeletion(problems []model.Problem) bool {
	return len(p.objects) > 0 && len(problems) > 0 && problems[0].Path == "" && p.objects[0].presence == model.SaysDeleted
}

func refusalOfErased(o *object) model.Problem {
	if o.parent == nil && o.presence == model.SaysDeleted {
		return erasedProblem(o.path, "This "+o.shape().Name+" was erased, so it is deleted already. Nothing is left to do, and the payload was not kept.")
	}
	sentence := "This " + o.shape().Name + " was erased, so the message was refused and its payload not kept."
	if o.parent != nil {
		sentence += " For the rest to go in, send it again with nothing but the ID in this place."
	}
	return erasedProblem(o.path, sentence)
}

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
	if record := w.named(o.hiveID); record != nil && record.IsErased && record.Shape == o.shape().ID {
		return record
	}
	return nil
}

func (w *World) onlyRefersTo(record *model.Record, message *Parsed, o *object) bool {
	return o.parent != nil && message.isBare(o) && (o.hiveID == "" || w.named(o.hiveID) == record) &&
		!slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return w.Identified(identity) != record })
}
