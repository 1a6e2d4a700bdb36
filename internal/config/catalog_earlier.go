package config

import (
	"slices"

	"github.com/skephub/skep/internal/xslices"
)

// A repair goes over old statements again, so it needs the authorities and the keys of their day.

// EarlierAuthority is one that a field had until some moment, in microseconds.
type EarlierAuthority struct {
	Authority
	Until int64 `json:"until"`
}

// EarlierKeys are those that a shape had until some moment, in microseconds.
type EarlierKeys struct {
	Shape ShapeID     `json:"shape"`
	Keys  []StoredKey `json:"keys"`
	Until int64       `json:"until"`
}

// StoredKey is a key as the catalog keeps it.
type StoredKey struct {
	Fields     []FieldID `json:"fields"`
	IgnoreCase bool      `json:"ignoreCase,omitempty"`
	Ignore     []string  `json:"ignore,omitempty"`
}

func (k *Key) stored() StoredKey {
	return StoredKey{xslices.Map(k.Fields, func(field *Field) FieldID { return field.ID }), k.IgnoreCase, k.Ignore}
}

// Equal reports whether two keys, of any versions, give each value the same meaning.
func (k *Key) Equal(other *Key) bool {
	return k.IgnoreCase == other.IgnoreCase && slices.Equal(k.Ignore, other.Ignore) &&
		slices.EqualFunc(k.Fields, other.Fields, func(a, b *Field) bool { return a.ID == b.ID })
}

// over leaves out the keys of fields that the shape no longer has.
func (e EarlierKeys) over(shape *Shape) (keys []*Key) {
	for _, key := range e.Keys {
		if fields := xslices.Map(key.Fields, shape.FieldByID); !slices.Contains(fields, nil) {
			keys = append(keys, &Key{Fields: fields, IgnoreCase: key.IgnoreCase, Ignore: key.Ignore})
		}
	}
	return keys
}

// NoteWhatEnds keeps the authorities and keys of previous that end when c is published.
func (c *Config) NoteWhatEnds(previous *Config, at int64) {
	for _, shape := range previous.Shapes {
		for _, old := range shape.Fields {
			if field, known := c.FieldByID(old.ID), withID(c.Catalog.Fields, old.ID); field == nil || !old.Authority.Equal(field.Authority) {
				known.Earlier = append(slices.Clip(known.Earlier), EarlierAuthority{old.Authority, at}) // An earlier catalog shares the array.
			}
		}
		if next := c.ShapeByID(shape.ID); next == nil || !slices.EqualFunc(shape.Keys, next.Keys, (*Key).Equal) {
			c.Catalog.EarlierKeys = append(c.Catalog.EarlierKeys, EarlierKeys{shape.ID, xslices.Map(shape.Keys, (*Key).stored), at})
		}
	}
}

// ForgetAuthorities is for fields whose claims are all to be judged under the present one.
func (c *Config) ForgetAuthorities(fields []FieldID) {
	for _, id := range fields {
		withID(c.Catalog.Fields, id).Earlier = nil
	}
}

// AuthorityAt returns the authority that counts for what was decided at some moment, and since when it did.
func (c *Config) AuthorityAt(field *Field, at int64) (_ Authority, since int64) {
	for _, earlier := range withID(c.Catalog.Fields, field.ID).Earlier {
		if at < earlier.Until {
			return earlier.Authority, since
		}
		since = earlier.Until
	}
	return field.Authority, since
}

// HasEarlierAuthority reports whether the moment makes a difference to AuthorityAt.
func (c *Config) HasEarlierAuthority(field *Field) bool {
	return len(withID(c.Catalog.Fields, field.ID).Earlier) > 0
}

// KeysAt returns the keys that a shape had at some moment.
func (c *Config) KeysAt(shape *Shape, at int64) []*Key {
	for _, earlier := range c.Catalog.EarlierKeys {
		if earlier.Shape == shape.ID && at < earlier.Until {
			return earlier.over(shape)
		}
	}
	return shape.Keys
}

// KeysEver returns a shape's keys, and those that it has had.
func (c *Config) KeysEver(shape *Shape) []*Key {
	keys := slices.Clip(shape.Keys)
	for _, earlier := range c.Catalog.EarlierKeys {
		if earlier.Shape != shape.ID {
			continue
		}
		for _, key := range earlier.over(shape) {
			if !slices.ContainsFunc(keys, key.Equal) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// KeyFieldsEver returns the fields of KeysEver.
func (c *Config) KeyFieldsEver(shape *Shape) (fields []FieldID) {
	for _, key := range c.KeysEver(shape) {
		fields = append(fields, key.stored().Fields...)
	}
	return xslices.Distinct(fields)
}
