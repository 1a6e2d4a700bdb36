package decide

import (
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Parse reads a message. What is wrong with it comes out when it is decided.
func Parse(cfg *config.Config, payload model.Payload) *Parsed {
	meta := payload.Meta
	return parse(cfg, cfg.Integration(meta.IntegrationKey), cfg.Shape(meta.Shape), payload, false)
}

// ParseLogged reads a message from the log, whose sender, shape and fields may have been renamed since.
func ParseLogged(cfg *config.Config, message *model.Message) *Parsed {
	sender, shape := cfg.IntegrationByID(message.Sender), cfg.ShapeByID(message.Shape)
	if message.Sender == 0 {
		sender = cfg.Integration(message.Meta.IntegrationKey)
	}
	if message.Shape == 0 {
		shape = cfg.Shape(message.Meta.Shape)
	}
	return parse(cfg, sender, shape, message.Payload, true)
}

type parser struct {
	*Parsed
	isPastLimit bool
	repeated    map[fieldAt]value.Value // stored values that stand for what is written there
}

func parse(cfg *config.Config, sender *config.Integration, shape *config.Shape, payload model.Payload, isLogged bool) *Parsed {
	p := parser{Parsed: &Parsed{Config: cfg, Sender: sender, Shape: shape, payload: payload, knowsFormerNames: isLogged}}
	return p.read()
}

func (p *parser) read() *Parsed {
	if !p.checkEnvelope(p.payload) {
		return p.Parsed
	}
	return p.readData()
}

// readAs reads the data of a message that was refused for its envelope, as if it had a shape and were allowed.
func (p *Parsed) readAs(shape *config.Shape, payload model.Payload) *Parsed {
	if p.Sender == nil || shape.IsPart || !isOneObject(payload.Data) {
		return p
	}
	return (&parser{Parsed: &Parsed{Config: p.Config, Sender: p.Sender, Shape: shape, payload: payload, knowsFormerNames: true}}).readData()
}

func isOneObject(data string) bool { return gjson.Valid(data) && gjson.Parse(data).IsObject() }

func (p *parser) readData() *Parsed {
	var envelope object
	if stamp := p.payload.Meta.UpdatedAt; stamp != "" {
		p.readMetaTime(&envelope, stamp)
	}
	if p.payload.Meta.IsExportTime {
		p.exportedAt, envelope = envelope.time, object{}
	}
	root := p.readObject(&envelope, p.Sender.Root(p.Shape), "", gjson.Parse(p.payload.Data), 1)
	if p.isPastLimit {
		p.objects = nil
	} else {
		root.parent = nil
		if p.payload.Meta.IsSupplement && root.rule == config.CreateIfNotFound {
			root.rule = config.RetryIfNotFound
		}
	}
	return p.Parsed
}

func (p *parser) checkEnvelope(payload model.Payload) bool {
	switch meta := payload.Meta; {
	case p.Sender == nil:
		p.problems.reject(model.NotAllowed, "", "There is no integration %s. An admin must add and publish it first.%s",
			fault.Quote(meta.IntegrationKey), fault.DidYouMean(meta.IntegrationKey, p.Config.IntegrationKeys()))
	case p.Shape == nil:
		p.problems.reject(model.UnknownShape, "", "There is no shape %s in the published configuration.%s",
			fault.Quote(meta.Shape), fault.DidYouMean(meta.Shape, p.Config.ShapeNames()))
	case p.Shape.IsPart:
		p.problems.reject(model.NotAllowed, "", "%s is a part. Send it inside the record that owns it.", p.Shape.Name)
	case !p.Sender.Sends(p.Shape):
		p.problems.reject(model.NotAllowed, "", "%s may not send %s. An admin can add the shape to its `sends`.", p.Sender.Key, p.Shape.Name)
	case len(meta.MessageID) > model.MaxIDBytes:
		p.problems.reject(model.TooLarge, "", "meta.messageId has %d bytes, and the limit is %d.", len(meta.MessageID), model.MaxIDBytes)
	case strings.Contains(meta.MessageID, "\x00"):
		p.problems.reject(model.InvalidValue, "", `meta.messageId holds the character \u0000, which an ID cannot hold.`)
	case !isOneObject(payload.Data):
		p.problems.reject(model.InvalidValue, "", "data must be one JSON object, but it is %s.", fault.Cut(payload.Data))
	default:
		return true
	}
	return false
}

func (p *parser) readObject(parent *object, node *config.Node, path string, source gjson.Result, depth int) *object {
	if !p.admit(path, depth) {
		return nil
	}
	o := &object{index: len(p.objects), path: path, node: node, rule: node.Rule, parent: parent, source: source.Raw, time: parent.time, isStamped: parent.isStamped}
	p.objects = append(p.objects, o)
	if !source.IsObject() {
		p.readExternalIDs(o, path, source)
		return o
	}

	mapping := p.Sender.Mapping(node.Shape)
	members := p.members(make([]member, 0, 16), o, mapping, source)
	// The objects inside inherit this one's time, wherever updatedAt stands.
	for i := range members {
		if m := &members[i]; m.isKnown && m.meaning.Field == nil {
			p.readSystemProperty(o, m)
		}
	}
	o.properties = make([]property, 0, min(len(members), len(node.Shape.Fields)))
	for i := range members {
		if m := &members[i]; !m.isKnown {
			p.refuseUnknown(o, mapping, m)
		} else if m.meaning.Field != nil {
			p.readField(o, mapping, m, depth)
		}
	}
	o.digests = o.digestsWithoutReferences(node.Shape.Keys)
	return o
}

func (p *parser) admit(path string, depth int) bool {
	switch {
	case p.isPastLimit:
	case depth > value.MaxNesting:
		p.problems.reject(model.TooLarge, path, "Objects are nested more than %d deep. Send the inner ones as messages of their own.", value.MaxNesting)
	case len(p.objects) == model.MaxObjects:
		p.problems.reject(model.TooLarge, path, "The message has more than %d objects. Split it.", model.MaxObjects)
	default:
		return true
	}
	p.isPastLimit = true
	return false
}

func (p *parser) refuseValue(o *object, path string, err error) {
	o.isFlawed = true
	p.problems.rejectValue(path, err)
}

const notInList = -1

func itemPath(path, name string, at int) string {
	if at == notInList {
		return childPath(path, name)
	}
	return childPath(path, name) + "[" + strconv.Itoa(at) + "]"
}
