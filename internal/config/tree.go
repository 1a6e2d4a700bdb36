package config

import (
	"strings"

	"github.com/skephub/skep/internal/fault"
)

var rules = []Rule{CreateIfNotFound, FailIfNotFound, RetryIfNotFound}

// Node is one place in the tree that a root shape unfolds into, with one integration's rule.
// Twenty shapes that all refer to each other have more than 19! places, so nodes are made as they
// are asked for. Compare them by Path.
type Node struct {
	Shape       *Shape
	Field       *Field // the reference that leads here; nil at the root
	Rule        Rule
	IsRecursive bool // its shape is already on its path, so the tree ends here

	parent *Node
	rules  *ruleTree
}

// ruleTree holds only the paths that lead to a rule in the document.
type ruleTree struct {
	rule     Rule
	children map[FieldID]*ruleTree
}

// Root returns the top of a shape's tree.
func (i *Integration) Root(shape *Shape) *Node {
	return (&Node{Shape: shape}).withRules(i.ruleTrees[shape.ID])
}

func (n *Node) withRules(tree *ruleTree) *Node {
	n.Rule, n.rules = CreateIfNotFound, tree
	if tree != nil {
		n.Rule = tree.rule
	}
	return n
}

// Child returns the node that a reference of n's shape leads to, or nil for any other field.
// From a recursive node it continues from the earlier node of that shape.
func (n *Node) Child(field *Field) *Node {
	if field.Target == nil {
		return nil
	}
	if n.IsRecursive {
		n = n.parent.nearest(n.Shape)
	}
	var tree *ruleTree
	if n.rules != nil {
		tree = n.rules.children[field.ID]
	}
	return (&Node{Shape: field.Target, Field: field, IsRecursive: n.nearest(field.Target) != nil, parent: n}).withRules(tree)
}

// nearest returns the node of this shape on the way from n up to the root, or nil.
func (n *Node) nearest(shape *Shape) *Node {
	for n != nil && n.Shape != shape {
		n = n.parent
	}
	return n
}

// Children returns the nodes directly below, in the order of the fields. A recursive node has none.
func (n *Node) Children() (children []*Node) {
	if n.IsRecursive {
		return nil
	}
	for _, field := range n.Shape.Fields {
		if child := n.Child(field); child != nil {
			children = append(children, child)
		}
	}
	return children
}

// Path is the node's name in `rules`, such as SalesOrder.lines.product.
func (n *Node) Path() string {
	if n.parent == nil {
		return n.Shape.Name
	}
	return n.parent.Path() + "." + n.Field.Name
}

// Node returns the node whose rule an object at this path obeys. The error is a fault.Invalid.
func (c *Config) Node(integration *Integration, path string) (*Node, error) {
	noNode := func(cause string) error {
		return fault.New(fault.Invalid, "the path %s names no node: %s", fault.Quote(path), cause)
	}
	names := strings.Split(path, ".")
	shape := c.Shape(names[0])
	switch {
	case shape == nil:
		return nil, noNode("there is no shape " + fault.Quote(names[0]) + "." + fault.DidYouMean(names[0], c.ShapeNames()))
	case shape.IsPart:
		return nil, noNode(shape.Name + " is a part, so the path starts with its owner.")
	}
	at := integration.Root(shape)
	for _, name := range names[1:] {
		switch field := at.Shape.Field(name); {
		case field == nil:
			return nil, noNode(at.Shape.lacks(name))
		case field.Target == nil:
			return nil, noNode(fault.Quote(name) + " is not a reference.")
		default:
			at = at.Child(field)
		}
	}
	return at, nil
}

func (c *compiler) defineRules(integration *Integration, n *element) {
	integration.Rules, integration.ruleTrees = map[string]Rule{}, map[ShapeID]*ruleTree{}
	for _, member := range c.members(n) {
		if c.isFull() {
			return
		}
		rule := choice(&c.report, member, rules)
		switch at, err := c.config.Node(integration, member.name); {
		case err != nil:
			c.refuseName(member, "%s", err)
		case at.Path() != member.name:
			c.refuseName(member, "the tree ends where a path comes back to a shape, so these objects obey the rule of %s.", fault.Quote(at.Path()))
		default:
			integration.Rules[member.name] = rule
			integration.ruleTreeAt(at).rule = rule
		}
	}
}

func (i *Integration) ruleTreeAt(n *Node) *ruleTree {
	if n.parent == nil {
		return branch(i.ruleTrees, n.Shape.ID)
	}
	return branch(i.ruleTreeAt(n.parent).children, n.Field.ID)
}

func branch[ID comparable](trees map[ID]*ruleTree, id ID) *ruleTree {
	if trees[id] == nil {
		trees[id] = &ruleTree{CreateIfNotFound, map[FieldID]*ruleTree{}}
	}
	return trees[id]
}
