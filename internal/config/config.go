// Package config reads, checks and compiles the configuration document.
package config

import (
	"github.com/skephub/skep/internal/xslices"
)

// Config is one compiled version of the configuration. Once the hub has numbered it, it is
// immutable and may be shared between goroutines.
type Config struct {
	Version      int
	Document     *Document
	Catalog      Catalog
	Shapes       []*Shape       // in the document's order
	Integrations []*Integration // in the document's order

	shapesByName      map[string]*Shape
	integrationsByKey map[string]*Integration
}

// Shape returns the shape with this name, or nil.
func (c *Config) Shape(name string) *Shape { return c.shapesByName[name] }

// Integration returns the integration with this key, or nil.
func (c *Config) Integration(key string) *Integration { return c.integrationsByKey[key] }

// ShapeByID returns the shape with this ID, or nil if it was removed.
func (c *Config) ShapeByID(id ShapeID) *Shape {
	if entry := withID(c.Catalog.Shapes, id); entry.isLive() {
		return c.Shape(entry.Name)
	}
	return nil
}

// IntegrationByID returns the integration with this ID, or nil if it was removed.
func (c *Config) IntegrationByID(id IntegrationID) *Integration {
	if entry := withID(c.Catalog.Integrations, id); entry.isLive() {
		return c.Integration(entry.Name)
	}
	return nil
}

// FieldByID returns the field with this ID, or nil if it or its shape was removed.
func (c *Config) FieldByID(id FieldID) *Field {
	if entry := withID(c.Catalog.Fields, id); entry != nil {
		if shape := c.ShapeByID(entry.Shape); shape != nil {
			return shape.FieldByID(id)
		}
	}
	return nil
}

// ShapeName returns the last name of a shape, also of a removed one, and "" for an unknown ID.
func (c *Config) ShapeName(id ShapeID) string { return withID(c.Catalog.Shapes, id).lastName() }

// IntegrationKey returns the last key of an integration, also of a removed one, and "" for an unknown ID.
func (c *Config) IntegrationKey(id IntegrationID) string {
	return withID(c.Catalog.Integrations, id).lastName()
}

// FieldName returns the last name of a field, also of a removed one, and "" for an unknown ID.
func (c *Config) FieldName(id FieldID) string {
	field, _ := c.Catalog.Field(id)
	return field.Name
}

func (e *CatalogEntry) lastName() string {
	if e == nil {
		return ""
	}
	return e.Name
}

// ShapeNames lists the shapes in the document's order.
func (c *Config) ShapeNames() []string {
	return xslices.Map(c.Shapes, func(shape *Shape) string { return shape.Name })
}

// IntegrationKeys lists the integrations in the document's order.
func (c *Config) IntegrationKeys() []string {
	return xslices.Map(c.Integrations, func(integration *Integration) string { return integration.Key })
}
