package config

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/skephub/skep/internal/fault"
)

const maxDepth = 64

// treeBuilder turns a syntax tree into elements, spelling out aliases and merge keys.
type treeBuilder struct {
	report
	bytesLeft   int // a few aliases can stand for gigabytes
	isAbandoned bool
}

func (b *treeBuilder) fill(n *element, syntax *yaml.Node, depth int) {
	n.at = position{syntax.Line, syntax.Column}
	if syntax.Kind == yaml.AliasNode {
		syntax = syntax.Alias
	}
	if !b.isWithinLimits(n, len(n.name)+len(syntax.Value)+1, depth) {
		return
	}
	if syntax.Style&yaml.TaggedStyle != 0 && syntax.Tag != "!!str" {
		b.refuse(n, "the tag %s means nothing here. If it is text, put it in quotes.", fault.Quote(syntax.Tag))
	}
	switch syntax.Kind {
	case yaml.MappingNode:
		n.kind = objectKind
		b.fillObject(n, syntax.Content, depth)
	case yaml.SequenceNode:
		n.kind = listKind
		for _, item := range syntax.Content {
			b.fill(n.adopt(&element{}), item, depth+1)
		}
	default:
		n.kind, n.text = stringKind, syntax.Value
		if syntax.Style == 0 {
			n.kind = plainKind(n.text)
		}
	}
	if strings.ContainsRune(n.name, 0) || strings.ContainsRune(n.text, 0) {
		b.refuse(n, `text cannot hold the character \u0000.`)
	}
}

func (b *treeBuilder) isWithinLimits(n *element, size, depth int) bool {
	b.bytesLeft -= size
	switch {
	case b.isAbandoned:
	case b.bytesLeft < 0:
		b.refuse(n, "with its aliases spelled out, the configuration is larger than the limit of 1 MiB.")
	case depth > maxDepth:
		b.add(&element{}, n.at, "this is nested deeper than the limit of %d, or an alias stands for something that holds it.", maxDepth)
	default:
		return true
	}
	b.isAbandoned = true
	return false
}

func (b *treeBuilder) fillObject(n *element, pairs []*yaml.Node, depth int) {
	written := map[string]*element{}
	for pair := range slices.Chunk(pairs, 2) {
		key := pair[0]
		if key.Kind == yaml.AliasNode {
			key = key.Alias
		}
		member := &element{parent: n, name: key.Value, nameAt: position{pair[0].Line, pair[0].Column}}
		switch first := written[member.name]; {
		case b.isAbandoned:
			return
		case key.Kind != yaml.ScalarNode:
			b.add(n, member.nameAt, "a name must be text. If it has brackets, put it in quotes.")
		case key.Tag == "!!merge":
			b.fill(member, pair[1], depth+1)
			b.merge(n, member)
		case first != nil:
			b.refuseName(member, "%s is written twice, first on line %d.", fault.Quote(member.name), first.nameAt.line)
		default:
			written[member.name] = n.adopt(member)
			b.fill(member, pair[1], depth+1)
		}
	}
	// A member that is written out beats a merged one, and an earlier merge beats a later one.
	n.children = slices.DeleteFunc(n.children, func(member *element) bool {
		if written[member.name] == nil {
			written[member.name] = member
		}
		return written[member.name] != member
	})
}

// merge adds the members of what a << names.
func (b *treeBuilder) merge(n, merged *element) {
	sources := []*element{merged}
	if merged.kind == listKind {
		sources = merged.children
	}
	for _, source := range sources {
		if source.kind != objectKind {
			if !b.isAbandoned {
				b.refuse(source, "<< merges objects, but this is %s.", source.described())
			}
			continue
		}
		for _, member := range source.children {
			n.adopt(member)
		}
	}
}
