package importer

import (
	"fmt"
	"slices"
)

// rivalsOf returns the other files that have columns under one of a file's lists.
func (j *Job) rivalsOf(from *source) map[*source]bool {
	rivals := map[*source]bool{}
	for _, other := range j.sources {
		if other != from && from.layout != nil && from.layout.SharesListWith(other.layout) {
			rivals[other] = true
		}
	}
	return rivals
}

// listClaims holds the files that have given a record's list, by the record's identity.
type listClaims map[string][]*source

// claim gives an entry's record to its file, or says which rival has it already.
func (c listClaims) claim(next entry, rivals map[*source]bool) (cause string) {
	identity := next.source.layout.Identity(next.Object)
	earlier := c[identity]
	if at := slices.IndexFunc(earlier, func(other *source) bool { return rivals[other] }); at >= 0 {
		return fmt.Sprintf("%s has rows of this record too, whose list these would replace. "+
			"Put them in one file or, if they are newer, import this file by itself", earlier[at].name)
	}
	if identity != "" {
		c[identity] = append(earlier, next.source)
	}
	return ""
}
