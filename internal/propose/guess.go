package propose

import (
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-openapi/inflect"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/value"
)

var (
	nonWord      = regexp.MustCompile(`[^\pL\pN]+`)
	idName       = regexp.MustCompile(`(?i:^id|[_ -]id|sku|zip|code|ean|gtin)$|[a-z](Id|ID)$`)
	moneyName    = regexp.MustCompile(`(?i)price|amount|total|cost|tax|discount|rate|weight`)
	phoneName    = regexp.MustCompile(`phone|telefon|^(tel|mobile?)(no|nr|number)?$`)
	emailText    = regexp.MustCompile(`^[^@\s]+@[^@\s]+\.[^@\s]+$`)
	fractionText = regexp.MustCompile(`^-?(0|[1-9]\d*)\.\d+$`)
	numberText   = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// spellings lists, for each system property, what systems call it: in lower case, without punctuation, the likeliest first.
var spellings = map[string][]string{
	config.HiveID:     nil,
	config.ExternalID: {"externalid", "id", "uuid", "guid"},
	config.UpdatedAt:  {"updatedat", "modifiedat", "lastmodified", "lastmodifieddate"},
	config.IsDeleted:  nil, // A wrong guess would delete records.
}

// systemNames returns the system property that each of a shape's names stands for.
func systemNames(shapeName string, properties []*property) map[string]string {
	system := map[string]string{}
	for ours, theirs := range spellings {
		if ours == config.ExternalID { // As a field, customerID would not be what the references in other files find.
			theirs = slices.Concat(theirs, []string{bare(shapeName) + "id", bare(inflect.Singularize(shapeName)) + "id"})
		}
		at := slices.IndexFunc(properties, func(found *property) bool { return found.name == ours })
		for i := 0; at < 0 && i < len(theirs); i++ {
			at = slices.IndexFunc(properties, func(found *property) bool {
				return bare(found.name) == theirs[i] && canStandFor(found, ours)
			})
		}
		if at >= 0 {
			system[properties[at].name] = ours
		}
	}
	return system
}

// bare drops more than a column's name may differ in, since a person reviews the guess: @id and $id are id.
func bare(name string) string { return strings.ToLower(nonWord.ReplaceAllString(name, "")) }

func canStandFor(found *property, system string) bool {
	typ := typeOf(found)
	return !found.isList && typ != value.JSON && (system != config.UpdatedAt || typ == value.Timestamp)
}

// typeOf returns the narrowest type that takes all of a property's values. In doubt it is text, which loses nothing.
func typeOf(found *property) value.Type {
	values := slices.DeleteFunc(slices.Clone(found.values), func(given gjson.Result) bool { return given.Type == gjson.String && strings.TrimSpace(given.Str) == "" })
	each := func(holds func(gjson.Result) bool) bool { return len(values) > 0 && all(values, holds) }
	switch {
	case each(gjson.Result.IsBool):
		return value.Boolean
	case !all(values, func(given gjson.Result) bool { return given.Type == gjson.String || given.Type == gjson.Number }):
		return value.JSON
	case phoneName.MatchString(bare(found.name)):
		return value.Phone
	case idName.MatchString(found.name):
		return value.Text
	case moneyName.MatchString(found.name) && each(isNumeral):
		return value.Decimal
	case each(isInteger):
		return value.Integer
	case each(func(given gjson.Result) bool {
		return given.Type == gjson.Number || fractionText.MatchString(given.Str)
	}):
		return value.Decimal
	case each(isTimestamp):
		return value.Timestamp
	case each(isDate):
		return value.Date
	case areMostlyEmails(values):
		return value.Email
	default:
		return value.Text
	}
}

// areMostlyEmails allows for stray cells, since an email field takes any text. As text, a key would tell Ann@ from ann@.
func areMostlyEmails(values []gjson.Result) bool {
	others := slices.DeleteFunc(slices.Clone(values), func(given gjson.Result) bool { return emailText.MatchString(strings.TrimSpace(given.Str)) })
	return 2*len(others) < len(values)
}

func isNumeral(given gjson.Result) bool {
	return given.Type == gjson.Number || numberText.MatchString(given.Str)
}

func isInteger(given gjson.Result) bool {
	_, err := value.ReadText(value.Integer, given.Raw, nil)
	return given.Type == gjson.Number && err == nil && !strings.Contains(given.Raw, ".")
}

func isTimestamp(given gjson.Result) bool {
	_, err := time.Parse(time.RFC3339, given.Str)
	return err == nil
}

// isDate also takes midnight, which is how many databases write a date.
func isDate(given gjson.Result) bool {
	_, err := value.ReadText(value.Date, given.Str, nil)
	return given.Type == gjson.String && err == nil
}

// shapeName makes LineItem of line_items.
func shapeName(propertyName string, isList bool) string {
	name := inflect.Camelize(nonWord.ReplaceAllString(propertyName, "_"))
	if isList {
		name = inflect.Singularize(name)
	}
	if name == "" {
		return "Item"
	}
	return name
}

var (
	dotInWord    = regexp.MustCompile(`\.([\pL\pN])`)
	signsOfPaths = strings.NewReplacer(".", "", "[]", "", "[", "(", "]", ")")
)

// pathSafe rids a name of the signs that a path gives a meaning: "Nr." is Nr, "a.b" is a_b, and "Weight [kg]" is "Weight (kg)".
func pathSafe(name string) string {
	return signsOfPaths.Replace(dotInWord.ReplaceAllString(strings.TrimLeft(name, "."), "_$1"))
}
