package view

import (
	"iter"

	"github.com/skephub/skep/internal/config"
)

// Sight is what a subscriber is shown of the records at one place in its view.
type Sight struct{ lens lens }

// SightOf returns the sight on the root of a subscriber's view.
func SightOf(shape *config.Shape, subscriber *config.Integration) Sight {
	return Sight{lensOn(shape, subscriber)}
}

// Has reports whether a field is shown.
func (s Sight) Has(field *config.Field) bool { return s.lens.sees.Has(field) }

// Hides reports whether `sees` leaves a field out. Without `sees`, nothing is hidden.
func (s Sight) Hides(field *config.Field) bool { return s.lens.sees != nil && !s.Has(field) }

// Into returns the sight on what a field refers to.
func (s Sight) Into(field *config.Field) Sight { return Sight{s.lens.into(field)} }

// Fields yields the fields that are shown, in the shape's order.
func (s Sight) Fields() iter.Seq[*config.Field] {
	return func(yield func(*config.Field) bool) {
		for _, field := range s.lens.shape.Fields {
			if s.Has(field) && !yield(field) {
				return
			}
		}
	}
}
