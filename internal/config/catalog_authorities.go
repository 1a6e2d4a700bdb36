package config

import "slices"

// A new authority judges only what comes after it, unless it is published with redecide. A repair judges stored claims
// again, so it needs the authority of their day, or it would redecide them unasked.

// EarlierAuthority is one that a field had until some moment, in microseconds.
type EarlierAuthority struct {
	Authority
	Until int64 `json:"until"`
}

// KeepAuthorities notes those of previous that c replaces at some moment.
func (c *Config) KeepAuthorities(previous *Config, at int64) {
	for _, known := range c.Catalog.Fields {
		old, field := previous.FieldByID(FieldID(known.ID)), c.FieldByID(FieldID(known.ID))
		if old != nil && field != nil && !old.Authority.Equal(field.Authority) {
			known.Earlier = append(slices.Clip(known.Earlier), EarlierAuthority{old.Authority, at}) // An earlier catalog shares the array.
		}
	}
}

// ForgetAuthorities is for fields whose claims are all to be judged under the present one.
func (c *Config) ForgetAuthorities(fields []FieldID) {
	for _, id := range fields {
		withID(c.Catalog.Fields, id).Earlier = nil
	}
}

// AuthorityAt returns the authority that counts for what was decided at some moment.
func (c *Config) AuthorityAt(field *Field, at int64) Authority {
	for _, earlier := range withID(c.Catalog.Fields, field.ID).Earlier {
		if at < earlier.Until {
			return earlier.Authority
		}
	}
	return field.Authority
}

// HasEarlierAuthority reports whether the moment makes a difference to AuthorityAt.
func (c *Config) HasEarlierAuthority(field *Field) bool {
	return len(withID(c.Catalog.Fields, field.ID).Earlier) > 0
}
