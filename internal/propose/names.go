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

// nameFor returns no shape unless the column lies in the object that its field belongs to, or is a plain value deeper in that.
func nameFor(column string, root *config.Shape, paths map[string]string) (*config.Shape, name) {
	steps := strings.Split(paths[column], ".")
	through, ours := steps[:len(steps)-1], steps[len(steps)-1]
	owner := root
	for _, step := range through {
		field := owner.Field(step)
		if field == nil || field.Target == nil {
			return nil, name{}
		}
		owner = field.Target
	}
	theirs, isInside, isDeeper := nameInside(strings.Join(through, "."), column, paths)
	isReference := owner.Field(ours) != nil && owner.Field(ours).Target != nil
	if !isInside || isDeeper && (isReference || strings.Contains(theirs, "[].")) {
		return nil, name{}
	}
	return owner, name{theirs, ours}
}

// nameInside returns the rest of a name such as details[].productID after the column that goes to a path, which is empty for the row.
// isDeeper says that another column lies between the two.
func nameInside(outerPath, column string, paths map[string]string) (rest string, isInside, isDeeper bool) {
	for at := strings.LastIndex(column, "."); at > 0; at = strings.LastIndex(column[:at], ".") {
		path, isColumn := paths[strings.TrimSuffix(column[:at], "[]")]
		if isColumn && path == outerPath && path != "" {
			return column[at+1:], true, isDeeper
		}
		isDeeper = isDeeper || isColumn
	}
	return column, outerPath == "", isDeeper
}
