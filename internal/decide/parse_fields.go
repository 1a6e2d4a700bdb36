package decide

import (
	"errors"
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/value"
)

func (p *parser) readField(o *object, mapping *config.Mapping, m *member, depth int) {
	field := m.meaning.Field
	said := property{field: field, name: m.name}
	if p.hasWord(mapping, field, m.node) {
		at := fieldAt{o.index, field}
		if stored, isRepeated := p.repeated[at]; isRepeated {
			said.value = stored
			o.properties = append(o.properties, said)
			return
		}
		if said.worded = m.node.Raw; o.hiveID != "" {
			p.wordings = append(p.wordings, wording{at, said.worded})
		}
	}
	var items []value.Value
	read := func(node gjson.Result, at int) error {
		if field.Type == value.Ref {
			target, err := p.readTarget(o, field, itemPath(o.path, m.name, at), node, depth)
			if target != nil {
				said.targets = append(said.targets, target)
			} else if err == nil && field.IsListOfParts() && !node.IsObject() {
				return errNullInList // Passed over, the hole would delete a part.
			}
			return err
		}
		item, err := p.readValue(mapping, field, node)
		switch {
		case err != nil || !field.IsList:
			said.value = item
		case item.IsNull():
			return errNullInList
		default:
			items = append(items, item)
		}
		return err
	}

	isReadable := true
	check := func(err error, at int) {
		if err != nil {
			isReadable = false
			p.refuseValue(o, itemPath(o.path, m.name, at), err)
		}
	}
	switch {
	case p.Sender.IsNull(m.node):
	case !field.IsList:
		check(read(m.node, notInList), notInList)
	case m.node.IsArray():
		at := 0
		m.node.ForEach(func(_, node gjson.Result) bool {
			check(read(node, at), at)
			at++
			return !p.isPastLimit && !p.problems.isFull()
		})
		said.value = value.List(items)
	case isBlankString(m.node):
	default:
		check(errNoList(m.node), notInList)
	}
	if isReadable {
		o.properties = append(o.properties, said)
	}
}

var errNullInList = errors.New("a list cannot hold null or a blank; leave the entry out")

func errNoList(node gjson.Result) error {
	return errors.New(fault.Cut(node.Raw) + " is not a list; write it in [ ]")
}

func (p *parser) readValue(mapping *config.Mapping, field *config.Field, node gjson.Result) (value.Value, error) {
	if p.Sender.IsNull(node) {
		return value.Value{}, nil
	}
	if node.Type != gjson.JSON {
		if ours, ok := mapping.Inbound(field, spelling(node)); ok {
			return value.ReadText(field.Type, ours, p.Sender.TimeZone)
		}
	}
	read, err := field.Read(node, p.Sender.TimeZone)
	if errors.Is(err, value.ErrTimeOfDay) {
		err = fmt.Errorf("%w; send the date alone, or give the field `dropsTime: true`", err)
	}
	return read, err
}

// readTarget returns nil for a reference that counts as null.
func (p *parser) readTarget(o *object, field *config.Field, path string, node gjson.Result, depth int) (*object, error) {
	switch {
	case node.IsObject():
	case p.Sender.IsNull(node), value.IsEmptyList(node):
		return nil, nil
	case node.IsArray() || node.IsBool():
		return nil, errors.New(fault.Cut(node.Raw) + " is not one " + field.Target.Name + "; send an object or an ID")
	default:
		if id, err := readID(p.Sender, node); id == "" {
			return nil, err
		}
		if field.IsSinglePart() { // Taken as an ID, a street would be lost, and empty the address.
			return nil, errors.New(fault.Cut(node.Raw) + " is not one " + field.Target.Name + "; send this part as an object with its fields")
		}
	}
	target := p.readObject(o, o.node.Child(field), path, node, depth+1)
	if target != nil && target.isBlankForm() {
		p.objects = p.objects[:target.index]
		return nil, nil
	}
	return target, nil
}
