package propose

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/xslices"
)

// Choices are what an admin has said of a file's new shape. The rest is guessed from the sample.
type Choices struct {
	Name   string          `json:"name"`
	Sample json.RawMessage `json:"sample"`
	// ID is a field that is to be the ID instead, or "" for none.
	ID  *string  `json:"id"`
	Key []string `json:"key"`
	// Kinds goes by path, which stays when the shapes get another name.
	Kinds map[string]Kind `json:"kinds"`
}

// Plan is all that would be published for a file. It holds only new shapes: one that exists is referred to, and stays as it is.
type Plan struct {
	Name string `json:"name"`
	// ID is one of IDOptions, or "". If IsIDFixed, its name in the file leaves no choice.
	ID         string         `json:"id"`
	IsIDFixed  bool           `json:"isIdFixed"`
	IDOptions  []string       `json:"idOptions"`
	KeyOptions []string       `json:"keyOptions"`
	Fields     []PlannedField `json:"fields"`
	// AlsoID is the ID's column if that is in the key too. `names` cannot lead to both, so each import must name it.
	AlsoID string `json:"alsoId,omitempty"`
	// Refusal says why it cannot be published as it is.
	Refusal string `json:"refusal,omitempty"`
}

// PlannedField is a field of one of a plan's shapes.
type PlannedField struct {
	Kind

	Path    string `json:"path"` // from the root, such as details.productID
	IsList  bool   `json:"isList"`
	IsOwned bool   `json:"isOwned"`
	// HoldsObjects says that its kind cannot be chosen.
	HoldsObjects bool `json:"holdsObjects"`
	IsRefNew     bool `json:"isRefNew"`
}

// NewShape plans a shape for a sender's file. No shape gets a name of the draft's. A plan that is refused has no additions.
func NewShape(published, draft *config.Config, sender *config.Integration, choices Choices) (*Plan, *Additions, error) {
	p := proposer{known: published, taken: slices.Concat(published.ShapeNames(), draft.ShapeNames()), leavesIDOpen: true}
	rows, err := p.addRoot(choices.Name, string(choices.Sample))
	if err != nil {
		return nil, nil, err
	}
	root := p.shapes[0]
	plan := &Plan{Name: root.name, KeyOptions: root.singleValued()}
	root.key = slices.DeleteFunc(slices.Clone(choices.Key), func(name string) bool { return !slices.Contains(plan.KeyOptions, name) })
	plan.settleID(root, choices.ID, rows)
	references := referencesOf(sender, published)
	plan.Fields = p.settleKinds([]PlannedField{}, root, "", func(path string, guessed *field) Kind {
		return cmp.Or(choices.Kinds[path], references[bareID(guessed.name)], guessed.Kind)
	})
	switch {
	case slices.Contains(p.taken, root.name):
		plan.Refusal = fmt.Sprintf("The name %s is taken.", fault.Quote(root.name))
	case plan.ID == "" && len(root.key) == 0:
		plan.Refusal = "Choose an ID or a key, so that a later file finds these records again."
	default:
		return plan, &Additions{base: published, sender: sender.Key, shapes: p.shapes, known: p.referred}, nil
	}
	return plan, nil, nil
}

func (f *field) isSingleValued() bool { return f.target == nil && !f.isList }

func (s *shape) singleValued() []string {
	names := []string{}
	for _, f := range s.fields {
		if f.isSingleValued() {
			names = append(names, f.name)
		}
	}
	return names
}

func (p *Plan) settleID(root *shape, chosen *string, rows int) {
	if p.IsIDFixed = bare(root.id) == bare(config.ExternalID); p.IsIDFixed {
		p.ID, p.IDOptions = root.id, []string{root.id}
		return
	}
	p.IDOptions = root.singleValued()
	id := root.idField(chosen, rows)
	switch {
	case id == nil:
	case slices.Contains(root.key, id.name):
		p.ID, p.AlsoID = id.name, id.source.name
	default:
		p.ID = id.name
		root.fields = slices.DeleteFunc(root.fields, func(f *field) bool { return f == id })
		root.names = slices.DeleteFunc(root.names, func(n name) bool { return n.ours == id.name })
		root.names = slices.Insert(root.names, 0, name{id.source.name, config.ExternalID})
	}
}

// idField returns the chosen field or, with no choice, one that is likely the ID. It may be nil.
func (s *shape) idField(chosen *string, rows int) *field {
	isID := func(f *field) bool { return isLikelyID(f.source, s.name, rows) }
	if chosen != nil {
		isID = func(f *field) bool { return f.name == *chosen }
	} else if s.id != "" {
		isID = func(f *field) bool { return f.source.name == s.id }
	}
	if at := slices.IndexFunc(s.fields, func(f *field) bool { return f.isSingleValued() && isID(f) }); at >= 0 {
		return s.fields[at]
	}
	return nil
}

// idWords are what an ID is called beside the name of its thing. Alone, they say nothing of the shape.
const idWords = `externalid|[gu]uid|id|no|nr|number|code|key`

var idWord = regexp.MustCompile(`(` + idWords + `)$`)

func thingOf(idName string) string { return idWord.ReplaceAllString(bare(idName), "") }

// endsInIDWord takes only a word of its own, not the end of Bid or Casino.
var endsInIDWord = regexp.MustCompile(`(?i)(^|\PL)(` + idWords + `)\PL*$`)

var camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)

// bareID is bare, but tells "Customer #" from "Customer".
func bareID(name string) string {
	if endsInIDWord.MatchString(camelHump.ReplaceAllString(name, "$1 $2")) {
		return bare(name)
	}
	return spelledOut(name)
}

func spelledOut(name string) string { return bare(strings.ReplaceAll(name, "#", "no")) }

// isLikelyID takes "Member No." for a Member's ID, but not for a Payment's, where it may be unique by chance.
func isLikelyID(column *property, shapeName string, rows int) bool {
	namesShape := func(name string) bool {
		thing, shape := thingOf(name), bare(shapeName)
		return thing != "" && thing != name && (strings.HasSuffix(shape, thing) || strings.HasSuffix(shape, thing+"s"))
	}
	if !namesShape(bare(column.name)) && !namesShape(spelledOut(column.name)) {
		return false
	}
	values := xslices.Distinct(xslices.Map(column.values, func(given gjson.Result) string { return given.Raw }))
	return len(values) == rows && !slices.Contains(values, `""`)
}

// referencesOf holds a reference for each name, bare, by which the sender calls the IDs of just one shape.
func referencesOf(sender *config.Integration, cfg *config.Config) map[string]Kind {
	references := map[string]Kind{}
	for _, shape := range cfg.Shapes {
		id, _ := sender.Mapping(shape).Property(config.ExternalID)
		if shape.IsPart || thingOf(id.ShadowedBy) == "" {
			continue
		}
		reference := Kind{Ref: shape.Name}
		if _, hasRival := references[bareID(id.ShadowedBy)]; hasRival {
			reference = Kind{}
		}
		references[bareID(id.ShadowedBy)] = reference
	}
	return references
}

// settleKinds gives each field of plain values its kind, and appends all fields to planned, each before those inside it.
func (p *proposer) settleKinds(planned []PlannedField, of *shape, prefix string, kindAt func(path string, guessed *field) Kind) []PlannedField {
	for _, f := range of.fields {
		path := prefix + f.name
		if f.target == nil {
			f.Kind = kindAt(path, f)
		}
		planned = append(planned, PlannedField{
			Kind: f.Kind, Path: path, IsList: f.isList, IsOwned: f.isOwned, HoldsObjects: f.target != nil, IsRefNew: slices.Contains(p.shapes, f.target),
		})
		if f.target != nil {
			planned = p.settleKinds(planned, f.target, path+".", kindAt)
		}
	}
	return planned
}
