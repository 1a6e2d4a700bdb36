// Package typed is the read-only GraphQL schema that has a type for each published shape.
package typed

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/vektah/gqlparser/v2"
	"github.com/vektah/gqlparser/v2/ast"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
)

//go:embed prelude.graphqls
var prelude string

const (
	queryType    = "Query"
	pageInfoType = "PageInfo"
	versionField = "_configVersion"
)

var (
	reservedTypes = []string{queryType, pageInfoType, "SortOrder", "JSON", "Long", "Decimal", "Date", "Time", "String", "Int", "Float", "Boolean", "ID"}
	scalars       = map[value.Type]string{
		value.Text: "String", value.Email: "String", value.Phone: "String", value.Integer: "Long", value.Decimal: "Decimal",
		value.Boolean: "Boolean", value.Date: "Date", value.Timestamp: "Time", value.JSON: "JSON",
	}
)

const (
	searchArgument = `"Words that its values or external IDs begin with, or its hiveId." search: String`
	pageArguments  = `
		"Conditions, such as {price: {gte: \"10\"}}, with eq, neq, gt, gte, lt, lte, in, contains, isNull, and, or and not. Compared with a Time, a date stands for its whole day in the timeZone." where: JSON
		"Where days begin, such as Europe/Berlin. The default is UTC." timeZone: String
		"What to sort by." orderBy: [SortOrder!]
		"Also list deleted records." includeDeleted: Boolean = false
		"How many to return, up to 1,000." first: Int = 50
		"The endCursor of the page before." after: String`
	systemFields = `
		"Its ID in the hub." hiveId: ID!
		"Whether it is deleted. References to a deleted record stay." isDeleted: Boolean!
		"The live IDs that one integration has for it." externalId("The integration." integrationKey: String!): [String!]!`
)

// layout is the schema of one configuration, and what each of its names stands for.
type layout struct {
	config    *config.Config
	schema    *ast.Schema
	roots     map[string]*object
	objects   map[*config.Shape]*object
	spellings map[config.FieldID]string
}

// object is the type of one shape.
type object struct {
	shape            *config.Shape
	name, connection string
	fields           map[string]*config.Field
	ways             map[string]wayBack
	names            namespace
	definition       strings.Builder
}

// wayBack is a field of another shape that refers to this one, or owns it.
type wayBack struct {
	from  *object
	field *config.Field
}

func newLayout(cfg *config.Config) (*layout, error) {
	l := &layout{config: cfg, roots: map[string]*object{}, objects: map[*config.Shape]*object{}, spellings: map[config.FieldID]string{}}
	types := newNamespace(reservedTypes...)
	for i, name := range types.spellAll(cfg.ShapeNames()) {
		l.objects[cfg.Shapes[i]] = &object{
			shape: cfg.Shapes[i], name: name, fields: map[string]*config.Field{}, ways: map[string]wayBack{},
			names: newNamespace(config.HiveID, config.IsDeleted, config.ExternalID),
		}
	}
	for _, shape := range cfg.Shapes {
		l.objects[shape].connection = types.spell(l.objects[shape].name + "Connection")
		l.addFields(l.objects[shape])
	}
	for _, shape := range cfg.Shapes {
		l.addWaysBack(l.objects[shape])
	}
	var err error
	if l.schema, err = gqlparser.LoadSchema(&ast.Source{Input: prelude + l.rootType() + l.objectTypes()}); err != nil {
		return nil, fmt.Errorf("making the schema of configuration %d: %w", cfg.Version, err)
	}
	return l, nil
}

func (l *layout) addFields(o *object) {
	for i, name := range o.names.spellAll(o.shape.FieldNames()) {
		field := o.shape.Fields[i]
		o.fields[name], l.spellings[field.ID] = field, name
		typeName := scalars[field.Type]
		if field.Target != nil {
			typeName = l.objects[field.Target].name
		}
		if field.IsList {
			typeName = "[" + typeName + "!]!"
		}
		fmt.Fprintf(&o.definition, "\n%s %s: %s", describe(`The %s field "%s".`, field.Type, field.Name), name, typeName)
	}
}

// addWaysBack gives each shape that o refers to, or owns, a field that leads back to o.
func (l *layout) addWaysBack(o *object) {
	for _, field := range o.shape.Fields {
		if field.Target == nil {
			continue
		}
		target := l.objects[field.Target]
		name := target.names.spell(o.name + "_by_" + l.spellings[field.ID])
		target.ways[name] = wayBack{o, field}
		if field.IsOwned {
			fmt.Fprintf(&target.definition, "\n%s %s: %s", describe(`The "%s" that has it in "%s".`, o.shape.Name, field.Name), name, o.name)
		} else {
			fmt.Fprintf(&target.definition, "\n%s %s(%s): %s!",
				describe(`Each "%s" that refers to it in "%s".`, o.shape.Name, field.Name), name, pageArguments, o.connection)
		}
	}
}

func (l *layout) rootType() string {
	fields := []string{`"The version of the configuration that this schema is made from." ` + versionField + ": Int!"}
	for i, name := range newNamespace(versionField).spellAll(l.config.ShapeNames()) {
		o, arguments := l.objects[l.config.Shapes[i]], pageArguments
		if l.roots[name] = o; !o.shape.IsPart {
			arguments += "\n" + searchArgument
		}
		fields = slices.Insert(fields, i, fmt.Sprintf("%s %s(%s): %s!", describe(`The records of the shape "%s".`, o.shape.Name), name, arguments, o.connection))
	}
	return "\n\"The published shapes.\" type " + queryType + " {\n" + strings.Join(fields, "\n") + "\n}"
}

func (l *layout) objectTypes() string {
	var types strings.Builder
	for _, shape := range l.config.Shapes {
		o := l.objects[shape]
		fmt.Fprintf(&types, "\n%s type %s {%s%s\n}", describe(`A record of the shape "%s".`, shape.Name), o.name, systemFields, &o.definition)
		fmt.Fprintf(&types, `
			"A page of records." type %s {
				"How many records fit, on all pages." totalCount: Int!
				"The records of this page." nodes: [%s!]!
				"Where the page ends." pageInfo: PageInfo!
			}`, o.connection, o.name)
	}
	return types.String()
}

// describe returns a description as a GraphQL string, whose escapes are those of JSON.
func describe(format string, args ...any) string {
	return quoted(fmt.Sprintf(format, args...))
}
