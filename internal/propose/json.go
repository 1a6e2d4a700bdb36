package propose

import "github.com/go-json-experiment/json/jsontext"

// member is a name and its value as JSON. Objects are written from lists of these, which keep the sample's order.
type member struct {
	name string
	json []byte
}

func object(members []member) []byte {
	out := []byte{'{'}
	for i, m := range members {
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(append(out, quote(m.name)...), ':'), m.json...)
	}
	return append(out, '}')
}

func quote(text string) []byte {
	quoted, _ := jsontext.AppendQuote(nil, text) // gjson returns valid UTF-8.
	return quoted
}
