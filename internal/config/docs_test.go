package config

import (
	"bytes"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/skephub/skep/internal/testkit"
	"github.com/skephub/skep/internal/value"
)

const (
	referencePath = "../../docs/configuration.md"
	schemaPath    = "../../docs/skep.schema.json"
)

// vocabulary is what the parser knows, by the name of its definition in the JSON Schema.
var vocabulary = map[string][]string{
	"shape": shapeProperties, "longField": fieldProperties, "authority": authorityProperties, "key": keyProperties,
	"integration": integrationProperties, "retry": retryProperties, "mapping": mappingProperties,
	"type": value.TypeNames(), "strategy": spelled(strategies), "rule": spelled(rules),
	"subscribe": spelled(subscriptions), "unknownFields": unknownFieldChoices,
}

func examples(t *testing.T) []string {
	t.Helper()
	blocks := testkit.Examples(t, referencePath, "yaml")
	if len(blocks) == 0 {
		t.Fatal("the reference has no examples")
	}
	return blocks
}

func TestTheReferenceNamesEveryPropertyAndChoice(t *testing.T) {
	reference := fileText(t, referencePath)
	for definition, words := range vocabulary {
		for _, word := range words {
			if !regexp.MustCompile("(?m)^\\|.*`" + word + "`").MatchString(reference) {
				t.Errorf("no table has %s of %s", word, definition)
			}
		}
	}
}

func TestTheReferenceShowsARealProblem(t *testing.T) {
	contains(t, fileText(t, referencePath), onlyProblem(t, "shapes:\n  Product:\n    fields: {sku: txt}").String())
}

func TestTheSchemaHasTheParsersPropertiesAndChoices(t *testing.T) {
	type definition struct {
		Properties map[string]any
		Enum       []string
		Defs       map[string]definition `json:"$defs"`
	}
	var schema definition
	same(t, json.Unmarshal([]byte(fileText(t, schemaPath)), &schema), nil)
	sameWords := func(d definition, want []string) {
		t.Helper()
		same(t, slices.Sorted(slices.Values(slices.AppendSeq(d.Enum, maps.Keys(d.Properties)))), slices.Sorted(slices.Values(want)))
	}
	sameWords(schema, documentProperties)
	for name, words := range vocabulary {
		sameWords(schema.Defs[name], words)
	}
}

func TestTheSchemaAndTheParserAgree(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaPath)
	if err != nil {
		t.Fatal(err)
	}
	validate := func(text []byte) error {
		instance, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		same(t, err, nil)
		return schema.Validate(instance)
	}
	for _, source := range append(examples(t), companySource(t), "") {
		same(t, validate(parsed(t, source).JSON()), nil)
	}
	for _, source := range []string{
		`{"shape": {}}`,
		`{"shapes": {"A.B": {}}}`,
		`{"shapes": {"A": {"fields": {"hiveId": "text"}}}}`,
		`{"shapes": {"A": {"fields": {"a": {"list": true}}}}}`,
		`{"shapes": {"A": {"keys": [{"fields": []}]}}}`,
		`{"integrations": {"a": {"echoWindow": "60"}}}`,
		`{"integrations": {"a": {"sends": null}}}`,
		`{"shapes": {"A": {}}, "integrations": {"a": {"shapes": {"A": {"subscribe": "ALL"}}}}}`,
	} {
		if problem := onlyProblem(t, source); validate([]byte(source)) == nil {
			t.Errorf("the schema allows %s, but: %s", source, problem)
		}
	}
}
