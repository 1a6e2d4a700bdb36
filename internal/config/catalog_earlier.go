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

// EarlierKey is a key that was changed or removed.
type EarlierKey struct {
	Fields     []FieldID `json:"fields"`
	IgnoreCase bool      `json:"ignoreCase,omitempty"`
	Ignore     []string  `json:"ignore,omitempty"`
}

func (k *Key) asEarlier() EarlierKey {
	return EarlierKey{xslices.Map(k.Fields, func(field *Field) FieldID { return field.ID }), k.IgnoreCase, k.Ignore}
}

func (k EarlierKey) equal(other EarlierKey) bool {
	return k.IgnoreCase == other.IgnoreCase && slices.Equal(k.Fields, other.Fields) && slices.Equal(k.Ignore, other.Ignore)
}

// NoteWhatEnds keeps the authorities and keys of previous that end when c is published.
func (c *Config) NoteWhatEnds(previous *Config, at int64) {
	for _, shape := range previous.Shapes {
		for _, old := range shape.Fields {
			if field, known := c.FieldByID(old.ID), withID(c.Catalog.Fields, old.ID); field == nil || !old.Authority.Equal(field.Authority) {
				known.Earlier = append(slices.Clip(known.Earlier), EarlierAuthority{old.Authority, at}) // An earlier catalog shares the array.
			}
		}
		known := slices.Clone(c.Catalog.EarlierKeys)
		if next := c.ShapeByID(shape.ID); next != nil {
			known = append(known, xslices.Map(next.Keys, (*Key).asEarlier)...)
		}
		for _, key := range shape.Keys {
			if !slices.ContainsFunc(known, key.asEarlier().equal) {
				c.Catalog.EarlierKeys = append(c.Catalog.EarlierKeys, key.asEarlier())
			}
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

// KeysEver returns a shape's keys, and those that it has had over fields which it still has.
func (c *Config) KeysEver(shape *Shape) []*Key {
	keys := slices.Clip(shape.Keys)
	for _, earlier := range c.Catalog.EarlierKeys {
		if fields := xslices.Map(earlier.Fields, shape.FieldByID); !slices.Contains(fields, nil) {
			keys = append(keys, &Key{Fields: fields, IgnoreCase: earlier.IgnoreCase, Ignore: earlier.Ignore})
		}
	}
	return keys
}
