package columns

import "slices"

// FillsOnlyLists reports whether the columns give no more of the root than its identifiers and lists of parts.
func (l *Layout) FillsOnlyLists() bool {
	isList := func(child *node) bool { return child.Field != nil && child.Field.IsListOfParts() }
	return slices.ContainsFunc(l.root.children, isList) &&
		!slices.ContainsFunc(l.root.children, func(child *node) bool { return child.Field != nil && !isList(child) })
}

// SharesListWith reports whether both files have columns under one list.
func (l *Layout) SharesListWith(other *Layout) bool { return l.root.sharesListWith(other.root) }

func (n *node) sharesListWith(other *node) bool {
	return slices.ContainsFunc(n.children, func(child *node) bool {
		twin := other.find(child.Property)
		return twin != nil && (child.isList() && twin.isList() || child.sharesListWith(twin))
	})
}
