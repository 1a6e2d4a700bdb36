package config

// DiffOn is Diff for a hub with this catalog. Its sentences also tell what no document shows:
// what a name that was dropped brings back, what dropping one ends, and what subscribing sets off.
func DiffOn(catalog Catalog, before, after *Document) []Difference {
	differences := Diff(before, after)
	old, err := Compile(before, catalog)
	if err != nil {
		return differences // Refusing a document is up to publishing.
	}
	next, err := Compile(after, old.Catalog)
	if err != nil {
		return differences
	}
	notes := consequences(old, next)
	for i, difference := range differences {
		if note := notes[difference.Path]; note != "" {
			differences[i].Sentence += " " + note
		}
	}
	return differences
}

// consequences returns sentences by the path of what is added or removed.
func consequences(old, next *Config) map[string]string {
	notes := map[string]string{}
	for _, shape := range next.Shapes {
		path := joinPath("shapes", shape.Name)
		if withID(old.Catalog.Shapes, shape.ID).isDropped() {
			notes[path] = "It was dropped earlier, so its earlier records, with their IDs and claims, count again. A different kind of record needs a different name."
		}
		for _, field := range shape.Fields {
			if known, ok := old.Catalog.Field(field.ID); ok && known.isDropped() {
				notes[joinPath(joinPath(path, "fields"), field.Name)] = "It was removed earlier, so its earlier values count again."
			}
		}
	}
	for _, integration := range next.Integrations {
		noteSubscriptions(notes, old, next, integration)
		if withID(old.Catalog.Integrations, integration.ID).isDropped() {
			notes[joinPath("integrations", integration.Key)] = "It was dropped earlier, so its earlier IDs and claims count again. A different system needs a different name."
		}
	}
	for _, integration := range old.Integrations {
		if next.IntegrationByID(integration.ID) == nil && next.Integration(integration.Key) == nil {
			notes[joinPath("integrations", integration.Key)] = "This revokes its API keys and any webhook secret."
		}
	}
	return notes
}

// noteSubscriptions notes a new `subscribe: ALL` on an old shape at each path by which it can come: the setting, or anything around it.
func noteSubscriptions(notes map[string]string, old, next *Config, integration *Integration) {
	earlier := old.IntegrationByID(integration.ID)
	for _, shape := range next.Shapes {
		before := old.ShapeByID(shape.ID)
		if before == nil || integration.Mapping(shape).Subscribe != SubscribeAll || earlier != nil && earlier.Mapping(before).Subscribe == SubscribeAll {
			continue
		}
		path := "integrations"
		for _, name := range []string{integration.Key, "shapes", shape.Name, "subscribe"} {
			path = joinPath(path, name)
			notes[path] = "It is sent the records that Skep does not know it to have. Import its own before its connector runs, or it gets them twice."
		}
	}
}
