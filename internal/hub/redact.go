package hub

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
)

// redact replaces each message by what the caller may be told of it.
func (c Caller) redact(cfg *config.Config, messages []*model.Message) []*model.Message {
	sender := cfg.IntegrationByID(c.Integration)
	for i, message := range messages {
		switch {
		case c.Role == Analyst:
			messages[i] = withoutPayload(*message)
		case sender != nil && compares(cfg, message):
			messages[i] = withoutComparisons(cfg, sender, *message)
		}
	}
	return messages
}

// plainProblems quote nothing. The sentences that senders and admins get quote the payload.
var plainProblems = map[model.ProblemCode]string{
	model.UnknownShape:            "The message names no published shape.",
	model.UnknownField:            "An object has a property that its shape lacks.",
	model.InvalidValue:            "A value does not fit the type of its field.",
	model.NotAllowed:              "The sender may not send this.",
	model.TooLarge:                "The message is past a limit.",
	model.MessageIDReused:         "The messageId was used for other content.",
	model.MissingIdentifier:       "Nothing identifies this object.",
	model.UnknownHiveID:           "No record of this shape has the hiveId.",
	model.NotFound:                "This object matches no record, and its rule does not create one.",
	model.AmbiguousMatch:          "The identifiers of this object find several records.",
	model.IdentityConflict:        "This would join two things that a system keeps apart.",
	model.AwaitingAcknowledgement: "The sender has yet to acknowledge a record that this object may be.",
	model.Paused:                  "The sender is paused.",
	model.Erased:                  "The record was erased.",
	model.Internal:                "The hub failed on this message.",
}

func withoutPayload(message model.Message) *model.Message {
	message.Data, message.Problems = "", slices.Clone(message.Problems)
	for i := range message.Problems {
		problem := &message.Problems[i]
		problem.Message, problem.Identifiers = plainProblems[problem.Code], ""
	}
	return &message
}

// compares reports whether a message's result may tell what its records held.
func compares(cfg *config.Config, message *model.Message) bool {
	return len(message.Remarks.Spared)+len(message.Remarks.LostButEqual)+len(message.Remarks.PartsRemoved) > 0 ||
		slices.ContainsFunc(message.Objects, func(object model.ObjectResult) bool { return hasSame(object) || isPart(cfg, object) })
}

func hasSame(object model.ObjectResult) bool {
	return slices.ContainsFunc(object.Fields, func(result model.FieldResult) bool { return result.Verdict == model.Same })
}

func isPart(cfg *config.Config, object model.ObjectResult) bool {
	shape := cfg.ShapeByID(object.Shape)
	return shape != nil && shape.IsPart
}

// placeOf returns the path of the object around another, and the name that this stands under.
func placeOf(object model.ObjectResult) (around, name string) {
	dot := strings.LastIndexByte(object.Path, '.')
	name, _, _ = strings.Cut(object.Path[dot+1:], "[")
	return object.Path[:max(dot, 0)], name
}

// withoutComparisons tells a sender only that a value counted in a field that it does not see, not that the record
// had that value already. Otherwise dry runs would let it guess a hidden price.
func withoutComparisons(cfg *config.Config, sender *config.Integration, message model.Message) *model.Message {
	hidden := hiddenIn(cfg, sender, message.Objects)
	if len(hidden) == 0 {
		return &message
	}
	message.Remarks = message.Remarks.Without(hidden)
	updated := map[string]bool{}
	message.Objects = withoutHiddenParts(cfg, sender, message.Objects, hidden, updated)
	for i := range slices.Backward(message.Objects) { // Parts stand after their owners.
		object := &message.Objects[i]
		object.Fields = slices.Clone(object.Fields)
		for j, result := range object.Fields {
			if result.Verdict == model.Same && hidden[result.Field] {
				object.Fields[j].Verdict, updated[object.Path] = model.Written, true
			}
		}
		if updated[object.Path] && object.Outcome == model.Unchanged {
			object.Outcome = model.Updated
		}
		if owner, _ := placeOf(*object); updated[object.Path] && isPart(cfg, *object) {
			updated[owner] = true
		}
	}
	return &message
}

// withoutHiddenParts leaves out the parts that a sender does not see in a record that existed, since their fates tell
// whether they did too. It notes their owners as updated.
func withoutHiddenParts(cfg *config.Config, sender *config.Integration, objects []model.ObjectResult,
	hidden map[config.FieldID]bool, updated map[string]bool,
) []model.ObjectResult {
	shown := make(map[string]model.ObjectResult, len(objects))
	return slices.DeleteFunc(slices.Clone(objects), func(object model.ObjectResult) bool {
		if isPart(cfg, object) {
			path, name := placeOf(object)
			owner, isShown := shown[path]
			if !isShown || cfg.ShapeByID(owner.Shape) == nil {
				return true
			}
			meaning, _ := sender.Mapping(cfg.ShapeByID(owner.Shape)).Property(name)
			if owner.Outcome != model.Created && (meaning.Field == nil || hidden[meaning.Field.ID]) {
				updated[path] = true
				return true
			}
		}
		shown[object.Path] = object
		return false
	})
}

func hiddenIn(cfg *config.Config, sender *config.Integration, objects []model.ObjectResult) map[config.FieldID]bool {
	hidden, isListed := map[config.FieldID]bool{}, map[config.ShapeID]bool{}
	for _, object := range objects {
		if shape := cfg.ShapeByID(object.Shape); shape != nil && !shape.IsPart && !isListed[shape.ID] {
			isListed[shape.ID] = true
			view.AddHidden(hidden, sender, shape)
		}
	}
	return hidden
}

// redactFeeds keeps from an analyst what may quote a message's payload.
func (c Caller) redactFeeds(feeds []*model.Feed) []*model.Feed {
	for _, feed := range feeds {
		if c.Role == Analyst && feed.Message != 0 && feed.Out != nil {
			feed.Out.Payload, feed.Out.Failures = "", nil
		}
	}
	return feeds
}
