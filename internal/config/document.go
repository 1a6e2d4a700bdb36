package config

import (
	"bytes"

	"go.yaml.in/yaml/v4"

	"github.com/skephub/skep/internal/fault"
)

// MaxDocumentBytes limits a document, both as it is written and with its aliases spelled out.
const MaxDocumentBytes = 1 << 20

var errTooLarge = fault.New(fault.TooLarge, "the configuration is larger than the limit of 1 MiB")

// Document is a valid configuration in its author's form and order. It is immutable.
type Document struct{ root *element }

// Parse reads and checks YAML or JSON. Whatever is wrong with the text comes back as Problems.
// Only a rename can still fail in Compile, since that depends on earlier versions.
func Parse(source []byte) (*Document, error) { return (&compiler{isNew: true}).parse(source) }

// ParseStored reads a document that some release has accepted, even if this one would refuse it as new.
func ParseStored(source []byte) (*Document, error) { return new(compiler).parse(source) }

func (c *compiler) parse(source []byte) (*Document, error) {
	if len(source) > MaxDocumentBytes {
		return nil, errTooLarge
	}
	syntax, err := readSyntax(source)
	if err != nil {
		return nil, err
	}
	builder := treeBuilder{bytesLeft: MaxDocumentBytes}
	root := &element{}
	builder.fill(root, syntax, 0)
	if builder.isAbandoned {
		return nil, builder.err()
	}
	c.report = builder.report
	return c.checked(root)
}

func checkedAsNew(root *element) (*Document, error) { return (&compiler{isNew: true}).checked(root) }

// checked makes a document of a tree that nothing else refers to.
func (c *compiler) checked(root *element) (*Document, error) {
	if root.kind == nullKind {
		root.kind = objectKind
	}
	document := &Document{root}
	if _, err := c.compile(document, Catalog{}); err != nil {
		return nil, err
	}
	// What is stored must be readable again.
	if len(document.JSON()) > MaxDocumentBytes {
		return nil, errTooLarge
	}
	return document, nil
}

// JSON returns the document as compact JSON, which Parse reads as the same document.
func (d *Document) JSON() []byte { return d.root.appendJSON(nil) }

// YAML returns the document as YAML, which Parse reads as the same document. Comments are not kept.
func (d *Document) YAML() []byte {
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	// Neither fails: the elements are well formed, and a buffer takes everything.
	_ = encoder.Encode(yamlOf(d.root, 0))
	_ = encoder.Close()
	return out.Bytes()
}

// ProblemAt places what another package found wrong at a path of names, or as near as it leads.
func (d *Document) ProblemAt(message string, path ...string) Problem {
	n := d.root
	for _, name := range path {
		child := n.member(name)
		if child == nil {
			break
		}
		n = child
	}
	return Problem{n.at.line, n.at.column, n.path(), message}
}

func yamlOf(n *element, depth int) *yaml.Node {
	switch {
	case n.kind == stringKind:
		return yamlString(n.text)
	case n.isScalar():
		return &yaml.Node{Kind: yaml.ScalarNode, Value: string(n.appendJSON(nil))}
	}
	out := &yaml.Node{Kind: yaml.SequenceNode}
	if n.kind == objectKind {
		out.Kind = yaml.MappingNode
	}
	// A field, a key or a short list reads best on one line.
	const fieldDepth, shortLine = 4, 72
	if (depth >= fieldDepth || n.kind == listKind) && len(n.appendJSON(nil)) <= shortLine {
		out.Style = yaml.FlowStyle
	}
	for _, child := range n.children {
		if n.kind == objectKind {
			out.Content = append(out.Content, yamlString(child.name))
		}
		out.Content = append(out.Content, yamlOf(child, depth+1))
	}
	return out
}

func yamlString(text string) *yaml.Node {
	out := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: text}
	if plainKind(text) != stringKind || text == "<<" || hasInvisible(text) {
		out.Style = yaml.DoubleQuotedStyle
	}
	return out
}
