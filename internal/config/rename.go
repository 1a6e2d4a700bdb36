package config

import (
	"cmp"
	"maps"
	"slices"

	"github.com/skephub/skep/internal/fault"
)

// identify returns the catalog's entry for each member of `shapes`, `integrations` or one shape's
// `fields`, among the entries that are known there. A new one has no ID yet. Known entries get their
// new names, and those that no member stands for are retired.
func (r *report) identify(members []*element, known []*CatalogEntry) []*CatalogEntry {
	scope := newNameScope(r, members, known)
	scope.followRenames(members)
	entries := make([]*CatalogEntry, len(members))
	for i, member := range members {
		entries[i] = scope.entryOf(member)
	}
	lastRetired := 0
	for _, entry := range known {
		lastRetired = max(lastRetired, entry.Retired)
	}
	for _, entry := range known {
		if entry.isLive() && scope.takenBy[entry] == nil {
			entry.Retired = lastRetired + 1
		}
	}
	for i, member := range members {
		entries[i].rename(member.name, scope.was[member.name])
	}
	return entries
}

// nameScope decides which entry each of a set of names stands for.
type nameScope struct {
	*report
	was     map[string]string        // by each name in the document; "" if it has no `was`
	meaning map[string]*CatalogEntry // what each name stood for before this document
	takenBy map[*CatalogEntry]*element
	taken   map[*element]*CatalogEntry
}

func newNameScope(r *report, members []*element, known []*CatalogEntry) *nameScope {
	s := &nameScope{r, map[string]string{}, map[string]*CatalogEntry{}, map[*CatalogEntry]*element{}, map[*element]*CatalogEntry{}}
	for _, member := range members {
		s.was[member.name], _ = r.text(member.get("was"))
	}
	// Later writes win: a name beats a former name, and a live entry one that left, the longer ago the more.
	known = slices.SortedStableFunc(slices.Values(known), func(a, b *CatalogEntry) int {
		if a.isLive() || b.isLive() {
			return cmp.Compare(b.Retired, a.Retired)
		}
		return cmp.Compare(a.Retired, b.Retired)
	})
	for _, entry := range known {
		// A former name leads back to an entry only if the document no longer has its present one.
		if _, isInDocument := s.was[entry.Name]; !isInDocument {
			for _, former := range entry.Formerly {
				s.meaning[former] = entry
			}
		}
	}
	for _, entry := range known {
		s.meaning[entry.Name] = entry
	}
	return s
}

func (s *nameScope) followRenames(members []*element) {
	for _, member := range members {
		if s.was[member.name] != "" {
			s.follow(member)
		}
	}
	for _, member := range members {
		own := s.meaning[member.name]
		if s.taken[member] != nil && own.isLive() && own.Name == member.name && s.takenBy[own] == nil {
			s.refuse(member.get("was"), "%s exists already, and renaming %s to it would hide what is stored under it. Rename or remove it first.",
				fault.Quote(member.name), fault.Quote(s.was[member.name]))
		}
	}
}

func (s *nameScope) follow(member *element) {
	name, was := member.name, s.was[member.name]
	own, source := s.meaning[name], s.meaning[was]
	switch {
	case own == nil && source == nil:
		// On a new hub every `was` names nothing, and the same file must work there.
		if len(s.meaning) > 0 {
			s.refuse(member.get("was"), "there is no %s to rename. If %s is new, leave `was` out.%s", fault.Quote(was), fault.Quote(name),
				s.suggest(was, func() []string { return slices.Sorted(maps.Keys(s.meaning)) }))
		}
	case source == nil, source == own, s.isSettled(name):
		s.take(member, own)
	case own == nil || !slices.Contains(own.Formerly, was):
		s.take(member, source)
	case !source.isLive() || s.staysAsItIs(was):
		s.take(member, own) // This `was` is from an earlier version.
	case !own.isLive():
		s.take(member, source)
	default:
		s.refuse(member.get("was"), "%s was renamed to %s before, so it is unclear whether to do it again. Leave `was` out, or rename by way of a third name.",
			fault.Quote(was), fault.Quote(name))
	}
}

// isSettled reports whether the last version had this name with the same `was`.
func (s *nameScope) isSettled(name string) bool {
	own := s.meaning[name]
	return own.isLive() && own.Name == name && own.Was == s.was[name]
}

func (s *nameScope) staysAsItIs(name string) bool {
	was, isInDocument := s.was[name]
	return isInDocument && (was == "" || s.isSettled(name))
}

func (s *nameScope) take(member *element, entry *CatalogEntry) {
	if rival := s.takenBy[entry]; rival != nil {
		s.refuse(member.get("was"), "%s and %s cannot both take the place of %s. Leave `was` out of the one that is new.",
			fault.Quote(rival.name), fault.Quote(member.name), fault.Quote(entry.Name))
		return
	}
	s.takenBy[entry], s.taken[member] = member, entry
}

// entryOf returns what a rename gave the member, else what its name stood for, else a new entry.
func (s *nameScope) entryOf(member *element) *CatalogEntry {
	if entry := s.taken[member]; entry != nil {
		return entry
	}
	if entry := s.meaning[member.name]; entry != nil && s.takenBy[entry] == nil {
		s.take(member, entry)
		return entry
	}
	return &CatalogEntry{}
}
