package value

import "github.com/tidwall/gjson"

// Unwrap returns the object or the list of objects in an API's wrapper, such as {"order": {…}}, and
// any other JSON as it is. A wrapper has one member, under a name that is no field.
func Unwrap(node gjson.Result, isField func(name string) bool) gjson.Result {
	if !node.IsObject() {
		return node
	}
	content, members := node, 0
	for name, member := range node.ForEach {
		if members++; members > 1 || !holdsObjects(member) || isField(name.Str) {
			return node
		}
		content = member
	}
	return content
}

func holdsObjects(node gjson.Result) bool {
	return node.IsObject() || node.IsArray() && (IsEmptyList(node) || node.Get("0").IsObject())
}
