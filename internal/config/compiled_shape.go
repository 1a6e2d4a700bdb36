package config

import (
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// ShapeID names a shape in storage. Like the other IDs, it outlasts a rename and is never reused.
type ShapeID int32

// FieldID names a field in storage. It is unique among all shapes.
type FieldID int32

// The properties that every object may have beside its fields.
const (
	HiveID     = "hiveId"
	ExternalID = "externalId"
	UpdatedAt  = "updatedAt"
	IsDeleted  = "isDeleted"
)

// Shape is a kind of record.
type Shape struct {
	ID        ShapeID
	Name      string
	Fields    []*Field // in the document's order
	Keys      []*Key
	DeletedBy []IntegrationID
	IsPart    bool // some field owns it

	formerNames  map[string]*Field
	fieldsByName map[string]*Field
	fieldsByID   map[FieldID]*Field
	plainMapping *Mapping
}

// Field returns the field with this name, or nil.
func (s *Shape) Field(name string) *Field { return s.fieldsByName[name] }

// FieldByID returns the field with this ID, or nil if it was removed.
func (s *Shape) FieldByID(id FieldID) *Field { return s.fieldsByID[id] }

// Field is one field of a shape.
type Field struct {
	ID        FieldID
	Name      string
	Type      value.Type
	Target    *Shape // what a reference refers to; nil for other types
	IsList    bool
	IsOwned   bool // its targets are parts
	IsWhole   bool // any change in its single part is a change of all that part's fields
	DropsTime bool // it is a date, and takes the day of any timestamp
	IsIndexed bool
	Authority Authority

	// ClosesCircle is set on a field by which parts come to own their own kind, as a section owns sections.
	// Every circle of owners has one, so a walk over the configuration ends if it stops there.
	ClosesCircle bool
}

// IsListOfParts reports whether the field holds parts, and more than a single one.
func (f *Field) IsListOfParts() bool { return f.IsOwned && f.IsList }

// IsSinglePart reports whether the field holds one part.
func (f *Field) IsSinglePart() bool { return f.IsOwned && !f.IsList }

// Strategy is how a field chooses between claims.
type Strategy string

// The strategies.
const (
	LatestChange   Strategy = "LATEST_CHANGE"
	LatestRecord   Strategy = "LATEST_RECORD"
	SelectedSource Strategy = "SELECTED_SOURCE"
	NoStrategy     Strategy = "NONE"
)

// Authority is a field's strategy and guards, with the defaults filled in.
type Authority struct {
	Strategy           Strategy        `json:"strategy"`
	Sources            []IntegrationID `json:"sources,omitempty"` // for SelectedSource, the highest rank first
	RejectEmptyValues  bool            `json:"rejectEmptyValues"`
	RejectEmptyStrings bool            `json:"rejectEmptyStrings"`
}

// Equal reports whether two authorities judge alike.
func (a Authority) Equal(other Authority) bool {
	return a.Strategy == other.Strategy && slices.Equal(a.Sources, other.Sources) &&
		a.RejectEmptyValues == other.RejectEmptyValues && a.RejectEmptyStrings == other.RejectEmptyStrings
}

// Key is one or more fields whose values identify a record. None is a list, a part or json.
type Key struct {
	Fields     []*Field
	IgnoreCase bool
	Ignore     []string // values that identify nothing, as written
}

// Text is what the value of one of the key's fields is compared by, or "" if it identifies nothing.
func (k *Key) Text(v value.Value) string {
	text := v.KeyText(k.IgnoreCase)
	for _, written := range k.Ignore {
		if text == "" {
			break
		}
		if ignored, err := value.ReadText(v.Type(), written, nil); err == nil && ignored.KeyText(k.IgnoreCase) == text {
			return ""
		}
	}
	return text
}

// IsInKey reports whether any of the shape's keys includes a field.
func (s *Shape) IsInKey(field *Field) bool {
	return slices.ContainsFunc(s.Keys, func(key *Key) bool { return slices.Contains(key.Fields, field) })
}

// FieldNames lists the fields in the document's order.
func (s *Shape) FieldNames() []string {
	return xslices.Map(s.Fields, func(field *Field) string { return field.Name })
}

// FieldOnceNamed returns the field that had a name before it was renamed, or nil.
func (s *Shape) FieldOnceNamed(name string) *Field { return s.formerNames[name] }

// CanBeKey reports whether a key may include the field.
func (f *Field) CanBeKey() bool { return !f.IsList && !f.IsOwned && f.Type != value.JSON }

// FieldNames returns the names of the key's fields.
func (k *Key) FieldNames() []string {
	return xslices.Map(k.Fields, func(field *Field) string { return field.Name })
}

// Read reads one plain value of the field, as a sender in a time zone means it. The zone may be nil.
func (f *Field) Read(node gjson.Result, zone *time.Location) (value.Value, error) {
	if f.DropsTime {
		return value.ReadDay(node, zone)
	}
	return value.Read(f.Type, node, zone)
}
