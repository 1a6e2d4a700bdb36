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
	wasAt     map[string]bool
	endedKeys []endedKey
}

// Clear takes the record out of a logged message, and reports whether the message held anything of it.
// Where the record stands inside another, a reference takes its place, so that the rest can still be stored.
func (e *Erasure) Clear(message *model.Message) bool {
	if message.IsErased {
		return false
	}
	c := clearing{Erasure: e, message: message, parsed: ParseLogged(e.world.Config, message), wasAt: map[string]bool{}}
	c.endedKeys = e.endedKeysAt(message.ReceivedAt)
	for _, result := range message.Objects {
		c.wasAt[result.Path] = e.isErased[result.Record] && result.Shape == e.Record.Shape
	}
	heldAny := c.clearPayload()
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

func (c *clearing) clearPayload() bool {
	if len(c.parsed.objects) > 0 {
		return c.clearParsed()
	}
	return c.clearDespiteEnvelope() || c.clearParsed()
}

func (c *clearing) clearParsed() bool {
	objects := c.parsed.objects
	isNamed := slices.ContainsFunc(objects, c.isAboutIt)
	switch {
	case isNamed && !c.isAboutIt(objects[0]):
		return c.takeOut()
	case isNamed || c.accepted[c.message.ID] || len(objects) == 0 && c.isUnreadableAboutIt():
		c.dropPayload()
		return true
	default:
		return len(objects) > 0 && c.mayHoldItUnread() && c.takeOut()
	}
}

// mayHoldItUnread looks for the record where the parser did not go: under a misspelt name, or in a list that stands for one reference.
func (c *clearing) mayHoldItUnread() bool {
	return hasText(gjson.Parse(c.message.Data), c.isIdentifierText) || slices.ContainsFunc(c.parsed.objects, c.hasItsIDUnread)
}

func (c *clearing) hasItsIDUnread(o *object) bool {
	if !o.isFlawed && !c.parsed.Sender.IgnoresUnknownFields {
		return false
	}
	for name, member := range c.parsed.Sender.Members(o.shape(), gjson.Parse(o.source)) {
		wasRead := func(p property) bool { return p.name == name }
		if member.Type == gjson.JSON && !slices.ContainsFunc(o.properties, wasRead) && slices.ContainsFunc(member.Array(), c.hasItsID) {
			return true
		}
	}
	return false
}

// clearDespiteEnvelope reads a refused message as if it had been allowed. A misspelt shape may be any, so it is read as each.
func (c *clearing) clearDespiteEnvelope() (heldAny bool) {
	shapes := []*config.Shape{c.parsed.Shape}
	if c.parsed.Shape == nil {
		shapes = c.world.Config.Shapes
	}
	for _, shape := range shapes {
		reading := *c
		reading.parsed = c.parsed.readAs(shape, c.message.Payload) // An earlier reading may have changed the payload.
		if slices.ContainsFunc(reading.parsed.objects, c.isAboutIt) {
			heldAny = reading.clearParsed() || heldAny
		}
	}
	return heldAny
}

// erasedAt goes by a bare reference's IDs alone: a split may have given them to another record since.
func (c *clearing) erasedAt(o *object) *model.Record {
	if slices.ContainsFunc(o.identities, c.isItsID) || c.isAboutIt(o) && !c.parsed.isBare(o) {
		return c.Record
	}
	return nil
}

func (c *clearing) isAboutIt(o *object) bool {
	if o.shape().ID != c.Record.Shape {
		return false
	}
	w := c.world
	id, _ := w.HiveIDs.Parse(o.hiveID)
	if c.wasAt[o.path] || c.isErased[id] || slices.ContainsFunc(o.identities, c.isItsID) {
		return true
	}
	hasItsKey := slices.ContainsFunc(o.digests, func(digest model.KeyDigest) bool { return c.digests[digest] && !c.isAnothers(digest, o) })
	return hasItsKey || c.hasEndedKey(o) || c.mayHaveMisspeltKey(o) && hasText(gjson.Parse(o.source), func(text string) bool {
		return c.isKeyText(text) || len(o.identities) == 0 && c.isIDText(text)
	})
}

// mayHaveMisspeltKey reports whether a key or an ID under a misspelt name may be why the message was rejected.
func (c *clearing) mayHaveMisspeltKey(o *object) bool {
	return o.isFlawed && len(o.digests) == 0 && len(c.digestsOfItsDay(o)) == 0
}

// isAnothers reports whether an object has a key value of the erased record because it is another record that has it too, or has it now.
func (c *clearing) isAnothers(digest model.KeyDigest, o *object) bool {
	holder := c.world.keyHolder(digest)
	if holder.IsShared {
		return slices.ContainsFunc(o.identities, func(identity model.Identity) bool { return c.world.Identified(identity) != nil })
	}
	return holder.Record != 0 && holder.Record != c.Record.ID
}

// isUnreadableAboutIt looks for identifiers in a message that has no objects, such as one that is too large or a list.
func (c *clearing) isUnreadableAboutIt() bool {
	data := gjson.Parse(c.message.Data)
	mayBeItsShape := c.message.Shape == 0 || c.message.Shape == c.Record.Shape
	return mayBeItsShape && slices.ContainsFunc(data.Array(), c.hasItsID) || hasText(data, c.isIdentifierText)
}

func (c *clearing) hasItsID(object gjson.Result) bool {
	// The sender and the shape may have been dropped since.
	sender, shape := cmp.Or(c.parsed.Sender, &config.Integration{}), c.world.Config.ShapeByID(c.Record.Shape)
	return shape != nil && slices.ContainsFunc(WrittenIDsIn(sender, shape, object), func(given WrittenID) bool {
		identity := model.Identity{Integration: c.message.Sender, Shape: shape.ID, ExternalID: given.ID}
		if given.OwnerKey != sender.Key {
			identity.Integration = cmp.Or(c.world.Config.Integration(given.OwnerKey), &config.Integration{}).ID
		}
		return c.isItsID(identity)
	})
}

func (e *Erasure) isKeyText(text string) bool { return e.keyTexts[strings.TrimSpace(text)] }

func (e *Erasure) isIDText(text string) bool { return e.idTexts[strings.TrimSpace(text)] }

func (c *clearing) isIdentifierText(text string) bool {
	return c.isKeyText(text) || c.isEndedKeyText(text) || c.isIDText(text)
}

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

func (c *clearing) dropPayload() {
	message := c.message
	message.Data, message.IsErased = "", true
	if message.Status == model.Accepted {
		return
	}
	message.Problems, message.Gaps = []model.Problem{PayloadErased}, nil
}

func (c *clearing) takeOut() bool {
	rewriter := newRewriter(c.world, c.parsed, c.erasedAt, c.isQuotedIn)
	data := rewriter.rewrite()
	if len(rewriter.removed) == 0 {
		return false
	}
	message := c.message
	message.Data = data
	if message.Status == model.Accepted {
		return true
	}
	message.Problems = slices.DeleteFunc(message.Problems, func(problem model.Problem) bool {
		return slices.ContainsFunc(rewriter.removed, func(path string) bool { return strings.HasPrefix(problem.Path+".", path+".") }) ||
			c.isQuotedIn(strings.ToLower(problem.Path+problem.Message+problem.Identifiers))
	})
	notice := erasedProblem("", "What this message said about an erased record was taken out. The rest can be replayed.")
	if !slices.ContainsFunc(message.Problems, func(problem model.Problem) bool { return problem.Message == notice.Message }) {
		message.Problems = append(message.Problems, notice)
	}
	return true
}
