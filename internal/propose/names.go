package propose

import (
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
)

// Names returns those of the chosen columns that the sender's `names` can remember, and the additions that do.
// paths says where each of a file's columns goes.
func Names(published *config.Config, sender *config.Integration, root *config.Shape, paths map[string]string, chosen []string) ([]string, *Additions) {
	named, additions, open := []string{}, &Additions{base: published, sender: sender.Key}, namer{sender: sender}
	for _, column := range chosen {
		owner, wanted := nameFor(column, root, paths)
		if !open.take(owner, wanted) {
			continue
		}
		named = append(named, column)
		at := slices.IndexFunc(additions.known, func(known *shape) bool { return known.name == owner.Name })
		if at < 0 {
			at, additions.known = len(additions.known), append(additions.known, &shape{name: owner.Name})
		}
		additions.known[at].names = append(additions.known[at].names, wanted)
	}
	return named, additions
}

// nameFor returns no shape unless the column leads to a field of the object that it lies in.
func nameFor(column string, root *config.Shape, paths map[string]string) (*config.Shape, name) {
	outerPath, theirs, isNested := placeOf(column, paths)
	steps := strings.Split(paths[column], ".")
	through, ours := steps[:len(steps)-1], steps[len(steps)-1]
	if strings.Join(through, ".") != outerPath || isNested && outerPath == "" {
		return nil, name{}
	}
	owner := root
	for _, step := range through {
		field := owner.Field(step)
		if field == nil || field.Target == nil {
			return nil, name{}
		}
		owner = field.Target
	}
	return owner, name{theirs, ours}
}

// placeOf finds the innermost column around one such as details[].productID, and returns its path and the rest of the name.
func placeOf(column string, paths map[string]string) (outerPath, rest string, isNested bool) {
	for at := strings.LastIndex(column, "."); at > 0; at = strings.LastIndex(column[:at], ".") {
		if outerPath, isNested = paths[strings.TrimSuffix(column[:at], "[]")]; isNested {
			return outerPath, column[at+1:], true
		}
	}
	return "", column, false
}
