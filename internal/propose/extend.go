package propose

import (
	"cmp"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
)

// LeaveOut keeps fields, each written as Shape.field, from being added.
func (p Proposal) LeaveOut(fields []string) error {
	unfound := map[string]bool{}
	for _, written := range fields {
		unfound[written] = true
	}
	for _, proposed := range p.proposed {
		proposed.fields = slices.DeleteFunc(proposed.fields, func(f *field) bool {
			written := proposed.name + "." + f.name
			defer delete(unfound, written)
			return unfound[written]
		})
	}
	if at := slices.IndexFunc(fields, func(written string) bool { return unfound[written] }); at >= 0 {
		return fault.New(fault.Invalid, "leaveOut: %s is no proposed field. Write it as Shape.field.", fault.Quote(fields[at]))
	}
	return nil
}

// AddTo returns a configuration's document with the sender, and the shapes, fields and names that it lacks. All that it has stays as it is.
func (p Proposal) AddTo(cfg *config.Config, sender string) (*config.Document, error) {
	e := extension{cfg: cfg, sender: cmp.Or(cfg.Integration(sender), &config.Integration{}), text: string(cfg.Document.JSON()), added: map[[2]string]*field{}}
	e.add(p.proposed[0], nil)
	// The names come second, since they may stand for the new fields.
	document, err := config.Parse([]byte(edited(e.text, adding(), "integrations", sender)))
	if err != nil {
		return nil, err
	}
	extended, err := config.Compile(document, cfg.Catalog)
	if err != nil {
		return nil, err
	}
	return config.Parse((&Additions{base: extended, sender: sender, known: e.named}).To(extended))
}

// extension is a document on its way to holding a proposal.
type extension struct {
	cfg    *config.Config
	sender *config.Integration
	text   string
	added  map[[2]string]*field // to shapes that exist, by both names
	named  []*shape             // the proposal's names, by the shapes that they are for
}

// add gives the document a proposed shape, or its fields to the shape that stands in its place, and goes on with those inside it.
func (e *extension) add(proposed *shape, inPlace *config.Shape) {
	known := cmp.Or(inPlace, e.cfg.Shape(proposed.name))
	named := &shape{name: proposed.name, names: proposed.names}
	if known == nil {
		e.text = edited(e.text, adding(member{proposed.name, proposed.definition()}), "shapes")
	} else {
		named.name = known.Name
	}
	e.named = append(e.named, named)
	for _, f := range proposed.fields {
		if known != nil {
			e.addField(known, f)
		} else if f.target != nil {
			e.add(f.target, nil)
		}
	}
}

func (e *extension) addField(to *config.Shape, f *field) {
	understood, isUnderstood := e.sender.Mapping(to).Property(f.source.name)
	existing, at := cmp.Or(understood.Field, to.Field(f.name)), [2]string{to.Name, f.name}
	define := func(definition string) {
		e.text = edited(e.text, replacing(definition), "shapes", to.Name, "fields", f.name)
	}
	switch earlier := e.added[at]; {
	case existing != nil && existing.Target != nil && f.target != nil:
		e.add(f.target, existing.Target)
	case existing != nil || isUnderstood:
	case earlier == nil || len(earlier.source.values) == 0 && f.target != nil:
		e.added[at] = f
		define(f.definition())
		if f.target != nil {
			e.add(f.target, nil)
		}
	case earlier.target == nil: // Another object of this shape has had the field, so its type must take the values of both.
		a, b := earlier.source, f.source
		e.added[at] = plainField(&property{name: a.name, values: slices.Concat(a.values, b.values), isList: a.isList || b.isList, isLone: a.isLone || b.isLone})
		define(e.added[at].definition())
	}
}
