package deliver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/filter"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/view"
	"github.com/skephub/skep/internal/xslices"
)

// Plan is the subscriptions of one version of the configuration. It is immutable.
type Plan struct {
	Config  *config.Config
	byShape map[config.ShapeID][]*subscription
	// leadingTo has the ways by the shape that they end in, if they leave their record.
	leadingTo map[config.ShapeID][]*way
}

// subscription is one integration's on one shape.
type subscription struct {
	subscriber *config.Integration
	shape      *config.Shape
	sight      view.Sight
	where      filter.Filter // nil if it follows only what it holds
	ways       []*way        // each after the one that it continues
}

// way leads from a subscribed record to the parts or records that its view or its `where` depends on.
type way struct {
	*subscription
	fields []*config.Field
	// isShown is set for a reference in the view, which carries the subscriber's ID.
	isShown bool
	// reads are the fields that are shown at its end. isFiltered is set if the `where` reads any there.
	reads      []*config.Field
	isFiltered bool
}

// NewPlan returns the plan of a published configuration.
func NewPlan(cfg *config.Config, hiveIDs model.HiveIDs) *Plan {
	p := &Plan{Config: cfg, byShape: map[config.ShapeID][]*subscription{}, leadingTo: map[config.ShapeID][]*way{}}
	for _, subscriber := range cfg.Integrations {
		for _, shape := range cfg.Shapes {
			if subscriber.Mapping(shape).Subscribe != "" {
				p.add(newSubscription(subscriber, shape, hiveIDs))
			}
		}
	}
	return p
}

func newSubscription(subscriber *config.Integration, shape *config.Shape, hiveIDs model.HiveIDs) *subscription {
	s := &subscription{subscriber: subscriber, shape: shape, sight: view.SightOf(shape, subscriber)}
	s.addWays(nil, s.sight, map[view.Sight]bool{})
	if mapping := subscriber.Mapping(shape); mapping.Subscribe == config.SubscribeAll {
		s.where, _ = filter.OfSubscription(subscriber, shape, hiveIDs) // Publishing has checked it.
		for _, path := range filter.Paths(s.where) {
			s.ways = append(s.ways, &way{subscription: s, fields: path, isFiltered: true})
		}
	}
	return s
}

// addWays goes round a circle of owners once within each record. That way stands for all deeper ones,
// since a sweep goes from a part straight to the record that it is in.
func (s *subscription) addWays(path []*config.Field, sight view.Sight, isCircled map[view.Sight]bool) {
	for field := range sight.Fields() {
		if field.Target == nil {
			continue
		}
		inner, fields := sight.Into(field), append(slices.Clip(path), field)
		s.ways = append(s.ways, &way{subscription: s, fields: fields, isShown: !field.IsOwned, reads: slices.Collect(inner.Fields())})
		switch {
		case !field.IsOwned:
			s.addWays(fields, inner, map[view.Sight]bool{})
		case !field.ClosesCircle:
			s.addWays(fields, inner, isCircled)
		case !isCircled[inner]:
			isCircled[inner] = true
			s.addWays(fields, inner, isCircled)
		}
	}
}

func (p *Plan) add(s *subscription) {
	p.byShape[s.shape.ID] = append(p.byShape[s.shape.ID], s)
	for _, w := range s.ways {
		// A change in one of its own parts is a change of the record.
		if slices.ContainsFunc(w.fields, func(field *config.Field) bool { return !field.IsOwned }) {
			end := w.fields[len(w.fields)-1].Target.ID
			p.leadingTo[end] = append(p.leadingTo[end], w)
		}
	}
}

// of returns an integration's subscription on a shape, or nil.
func (p *Plan) of(subscriber config.IntegrationID, shape config.ShapeID) *subscription {
	for _, s := range p.byShape[shape] {
		if s.subscriber.ID == subscriber {
			return s
		}
	}
	return nil
}

func (s *subscription) key(record model.RecordID) model.FeedKey {
	return model.FeedKey{Subscriber: s.subscriber.ID, Record: record}
}

// terms is a text that changes whenever an integration may be due something else.
func (p *Plan) terms(subscriber config.IntegrationID) string {
	var terms []string
	for shape := range p.byShape {
		if s := p.of(subscriber, shape); s != nil {
			mapping := s.subscriber.Mapping(s.shape)
			terms = append(terms, fmt.Sprint(shape, mapping.Subscribe, string(mapping.Where), zoneOfWhere(s), fieldIDs(slices.Collect(s.sight.Fields()))))
			for _, w := range s.ways {
				terms = append(terms, fmt.Sprint(fieldIDs(w.fields), fieldIDs(w.reads)))
			}
		}
	}
	slices.Sort(terms)
	return strings.Join(terms, "\n")
}

func fieldIDs(fields []*config.Field) []config.FieldID {
	return xslices.Map(fields, func(field *config.Field) config.FieldID { return field.ID })
}

func zoneOfWhere(s *subscription) string {
	if len(s.subscriber.Mapping(s.shape).Where) == 0 {
		return ""
	}
	return s.subscriber.TimeZone.String()
}
