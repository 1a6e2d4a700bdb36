package config

import (
	"strings"

	"github.com/skephub/skep/internal/fault"
)

const maxNameBytes = 512

var documentProperties = []string{"shapes", "integrations", "$schema"}

// Compile gives a document's shapes, fields and integrations the IDs that they have in previous,
// or new ones. With the resulting catalog, it gives the same IDs again. The error is Problems.
func Compile(document *Document, previous Catalog) (*Config, error) {
	return new(compiler).compile(document, previous)
}

type compiler struct {
	report
	config     *Config
	seesCopied int
	isNew      bool // the document was not accepted before, so it must pass the checks that stored ones are spared
}

func (c *compiler) compile(document *Document, previous Catalog) (*Config, error) {
	c.config = &Config{
		Document: document, Catalog: previous.clone(),
		shapesByName: map[string]*Shape{}, integrationsByKey: map[string]*Integration{},
	}
	c.checkProperties(document.root, documentProperties)
	shapes, integrations := c.members(document.root.get("shapes")), c.members(document.root.get("integrations"))

	// Anything may refer to what stands further down, so all names come first.
	c.declareShapes(shapes)
	c.declareIntegrations(integrations)
	c.declareFields(shapes)
	for i, shape := range c.config.Shapes {
		c.defineShape(shape, shapes[i])
	}
	c.checkOwnership(shapes)
	for i, integration := range c.config.Integrations {
		c.defineIntegration(integration, integrations[i])
	}
	if err := c.err(); err != nil {
		return nil, err
	}
	return c.config, nil
}

// checkName holds a shape's or a field's name to what a path can spell.
func (c *compiler) checkName(n *element) {
	if strings.ContainsAny(n.name, ".[]") {
		c.refuseName(n, "the name %s cannot be used in a path, since it has a dot or a square bracket.", fault.Quote(n.name))
	}
	c.checkNameLength(n)
}

func (c *compiler) checkNameLength(n *element) {
	if strings.TrimSpace(n.name) == "" {
		c.refuseName(n, "a name cannot be blank.")
	} else if len(n.name) > maxNameBytes {
		c.refuseName(n, "the name is longer than the limit of %d bytes.", maxNameBytes)
	}
}

// checkVisible holds a name that people type into URLs and commands to what they can see.
func (c *compiler) checkVisible(n *element) {
	trimmed := strings.TrimSpace(n.name)
	if trimmed != "" && (trimmed != n.name || hasInvisible(n.name)) {
		c.refuseName(n, "the name %s has space around it, or an invisible character.", fault.Quote(n.name))
	}
}

// shapeNamed returns the shape, or refuses the name, which stands at a position of n.
func (c *compiler) shapeNamed(name string, n *element, at position) *Shape {
	shape := c.config.Shape(name)
	if shape == nil {
		c.add(n, at, "there is no shape %s.%s", fault.Quote(name), c.suggest(name, c.config.ShapeNames))
	}
	return shape
}

// fieldNamed returns the shape's field, or refuses the name, which stands at a position of n.
func (c *compiler) fieldNamed(shape *Shape, name string, n *element, at position) *Field {
	field := shape.Field(name)
	switch {
	case field != nil || c.isFull():
	case isSystemProperty(name):
		c.add(n, at, "%s is a system property, and only fields belong here.", name)
	default:
		c.add(n, at, "%s", shape.lacks(name))
	}
	return field
}

// lacks is the sentence for a name that is none of the shape's fields.
func (s *Shape) lacks(name string) string {
	return s.Name + " has no field " + fault.Quote(name) + "." + fault.DidYouMean(name, s.FieldNames())
}

func (c *compiler) integrationIDs(keys []*element) (ids []IntegrationID) {
	for _, key := range keys {
		if integration := c.config.Integration(key.text); integration != nil {
			ids = append(ids, integration.ID)
		} else {
			c.refuse(key, "there is no integration %s.%s", fault.Quote(key.text), c.suggest(key.text, c.config.IntegrationKeys))
		}
	}
	return ids
}
