package columns

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/rows"
	"github.com/skephub/skep/internal/spelling"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// A sample is enough to guess types by, and small enough to send to a page.
const (
	sampleRows    = 200
	sampleBytes   = 1 << 20
	sampleColumns = 500
	mostExamples  = 3
)

// Sample is the first rows of a file, and a few later cells with leading zeros.
type Sample struct {
	Names []string

	file  *rows.File
	cells map[string][]rows.Cell // by column, without the empty ones
}

// SampleOf keeps a file's first rows. It reads the rest too, for leading zeros that make a column text.
func SampleOf(ctx context.Context, file *rows.File) (*Sample, error) {
	s := &Sample{Names: slices.Clone(file.Header), file: file, cells: map[string][]rows.Cell{}}
	size, padded := 0, map[string][]string{}
	for row, err := range file.All(ctx) {
		if err != nil {
			return nil, err
		}
		switch {
		case row.Fault != "":
		case row.Index < sampleRows && size <= sampleBytes:
			size += s.add(row)
		default:
			s.addPadded(row, padded)
		}
	}
	// The import itself tells of two columns with one name.
	s.Names = slices.DeleteFunc(xslices.Distinct(s.Names), func(name string) bool {
		return name == rows.ProblemColumn || s.cells[name] == nil && name == rows.NamelessColumn(slices.Index(file.Header, name))
	})
	if len(s.Names) > sampleColumns {
		return nil, fault.New(fault.TooLarge, "The file has more than %d columns. Import it with `skep import`.", sampleColumns)
	}
	return s, nil
}

func (s *Sample) add(row rows.Row) (size int) {
	for name, cell := range s.file.Cells(row) {
		if s.file.Format == rows.JSON && s.cells[name] == nil {
			s.Names = append(s.Names, name)
		}
		s.cells[name], size = append(s.cells[name], cell), size+len(cell.Text)+len(cell.Raw)
	}
	return size
}

var zeroPadded = regexp.MustCompile(`^\s*0\d{1,100}\s*$`)

// addPadded keeps a column from being taken for numbers. Any other late misfit is rejected in the dry run, but 01234 would silently become 1234.
// It takes a few different ones, since some may be words for null.
func (s *Sample) addPadded(row rows.Row, taken map[string][]string) {
	for name, cell := range s.file.Cells(row) {
		if s.cells[name] != nil && len(taken[name]) < mostExamples && zeroPadded.MatchString(cell.Text) && !slices.Contains(taken[name], cell.Text) {
			s.cells[name], taken[name] = append(s.cells[name], cell), append(taken[name], cell.Text)
		}
	}
}

// inside returns the objects in a column's cells as a sample of their own.
func (s *Sample) inside(name string) (inner *Sample, isList bool) {
	inner = &Sample{file: &rows.File{Format: rows.JSON}, cells: map[string][]rows.Cell{}}
	for _, cell := range s.cells[name] {
		text := cell.Raw
		if s.file.Format != rows.JSON {
			text = cell.Text
		}
		if structure := gjson.Parse(text); structure.Type == gjson.JSON && jsontext.Value(text).IsValid() {
			isList = isList || structure.IsArray()
			for object := range objectsIn(structure) {
				inner.add(rows.Row{JSON: object.Raw})
			}
		}
	}
	return inner, isList
}

func (s *Sample) hasText(name string) bool {
	return slices.ContainsFunc(s.cells[name], func(cell rows.Cell) bool { return cell.Text != "" })
}

// examples returns a column's first few different values.
func (s *Sample) examples(name string) []string {
	found := []string{}
	for _, cell := range s.cells[name] {
		if text := fault.Cut(cmp.Or(cell.Text, cell.Raw)); len(found) < mostExamples && !slices.Contains(found, text) {
			found = append(found, text)
		}
	}
	return found
}

// JSON returns a list of objects in which each column's values have the type that they all fit.
// The objects are not the rows: each column's values are moved up past its empty cells and its words for null.
func (s *Sample) JSON(nulls []string) []byte {
	isNull := func(cell rows.Cell) bool { return cell.Text != "" && slices.Contains(nulls, cell.Text) }
	var objects [][]string
	for _, name := range s.Names {
		values := s.typed(slices.DeleteFunc(slices.Clone(s.cells[name]), isNull))
		if len(values) == 0 {
			values = []string{`""`}
		}
		for i, typed := range values {
			if i == len(objects) {
				objects = append(objects, nil)
			}
			objects[i] = append(objects[i], value.Quote(name)+":"+typed)
		}
	}
	texts := make([]string, len(objects))
	for i, members := range objects {
		texts[i] = "{" + strings.Join(members, ",") + "}"
	}
	return []byte("[" + strings.Join(texts, ",") + "]")
}

func (s *Sample) typed(cells []rows.Cell) []string {
	readers := []func(rows.Cell) (string, bool){asBoolean, asNumber(spelling.Point), asNumber(spelling.Comma), asDate(spelling.DayFirst), asDate(spelling.MonthFirst), asText}
	if s.file.Format == rows.JSON {
		readers = []func(rows.Cell) (string, bool){func(cell rows.Cell) (string, bool) { return cell.Raw, true }}
	}
	var values []string
	for _, read := range readers {
		values = values[:0]
		for _, cell := range cells {
			typed, fits := read(cell)
			if !fits {
				break
			}
			values = append(values, typed)
		}
		if len(values) == len(cells) {
			break
		}
	}
	return values
}

func asText(cell rows.Cell) (string, bool) { return value.Quote(cell.AsText()), true }

func asBoolean(cell rows.Cell) (string, bool) {
	word := strings.ToLower(cell.Text)
	if len(word) > 1 { // A column of F may hold anything.
		word = cmp.Or(booleanWords[word], word)
	}
	if word == "true" || word == "yes" {
		return "true", true
	}
	return "false", word == "false" || word == "no"
}

// asNumber takes no 007, which is no JSON number, and no +64 21 555, which would lose its sign.
func asNumber(way spelling.Way) func(rows.Cell) (string, bool) {
	numbers := spelling.NewNumbers(spelling.Choices{Decimal: way}, false, spelling.Person)
	return func(cell rows.Cell) (string, bool) {
		text := cell.AsText()
		number, err := numbers.Read(text)
		return number, err == nil && !strings.HasPrefix(text, "+") && spelling.IsPlainNumber(number) && jsontext.Value(number).IsValid()
	}
}

func asDate(way spelling.Way) func(rows.Cell) (string, bool) {
	dates := spelling.NewDates(spelling.Choices{Dates: way, FirstYear: 1950})
	return func(cell rows.Cell) (string, bool) {
		date, _ := dates.Read(cell.Text) // A misfit comes back empty.
		_, err := value.ReadText(value.Timestamp, date, time.UTC)
		return value.Quote(date), date != "" && err == nil
	}
}
