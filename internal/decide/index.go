package decide

// index is what a World has learnt of one of the Source's look-up tables, with its own changes.
// The zero value stands for no entry.
type index[K comparable, V any] struct {
	entries map[K]indexEntry[V]
	changed []K
}

type indexEntry[V any] struct {
	value     V
	isChanged bool
}

func (x *index[K, V]) knows(key K) bool {
	_, ok := x.entries[key]
	return ok
}

func (x *index[K, V]) get(key K) V { return x.entries[key].value }

// expect returns the keys that the Source must be asked for, and takes them as absent until learn says otherwise.
func (x *index[K, V]) expect(keys []K) []K {
	if x.entries == nil && len(keys) > 0 {
		x.entries = make(map[K]indexEntry[V], len(keys))
	}
	var unknown []K
	for _, key := range keys {
		if !x.knows(key) {
			x.entries[key] = indexEntry[V]{}
			unknown = append(unknown, key)
		}
	}
	return unknown
}

func (x *index[K, V]) learn(key K, value V) { x.entries[key] = indexEntry[V]{value: value} }

func (x *index[K, V]) set(key K, value V) {
	if x.entries == nil {
		x.entries = map[K]indexEntry[V]{}
	}
	if !x.entries[key].isChanged {
		x.changed = append(x.changed, key)
	}
	x.entries[key] = indexEntry[V]{value, true}
}
