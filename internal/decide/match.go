package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// thing is the objects of one message that stand for one record, with all that their identifiers find.
type thing struct {
	objects []*object
	found   []*model.Record
	// lastSaid is each field's value in the last of the objects that gives one. It is nil for a lone object.
	lastSaid  map[config.FieldID]value.Value
	isDivided bool // two of them give a field different values
}

// linker joins the objects that share an identifier or find one record, so that their order does not matter.
type linker struct {
	*decision
	byAny, byID groups
	firstWith   map[identifier]int
	finds       [][]find // by object
	earlier     map[referrerField]earlierTargets
}

// identifier is anything that two objects can have in common. One field is set.
type identifier struct {
	identity model.Identity
	digest   model.KeyDigest
	record   model.RecordID
	// recordByID is a record that was found by more than a key.
	recordByID model.RecordID
}

// find is a record that an object found.
type find struct {
	record *model.Record
	byKey  bool
}

// matchRecords gives a record to each object that is no part, or reports why it has none.
func (d *decision) matchRecords() {
	count := len(d.message.objects)
	l := linker{decision: d, byAny: newGroups(count), byID: newGroups(count), finds: make([][]find, count)}
	var keyedByReference []*object
	for _, o := range d.message.objects {
		if !o.isPart() {
			l.lookUp(o)
			if slices.ContainsFunc(o.shape().Keys, hasReference) {
				keyedByReference = append(keyedByReference, o)
			}
		}
	}
	// What one round joins or finds can change the keys that refer to it.
	for hasNew := len(keyedByReference) > 0; hasNew; {
		hasNew = l.lookUpReferenceKeys(keyedByReference)
	}
	for _, t := range l.things() {
		if record := l.resolve(t); record != nil {
			for _, o := range t.objects {
				d.matches[o.index].record = record
			}
		}
	}
}

func (l *linker) lookUp(o *object) {
	if record := l.earlierTarget(o); record != nil {
		l.matches[o.index].digests, l.matches[o.index].hasOldKey = slices.Clone(o.digests), true
		l.found(o, record, true)
		return
	}
	if record := l.byHiveID(o); record != nil {
		l.found(o, record, false)
	}
	for _, identity := range o.identities {
		l.share(o, identifier{identity: identity}, true)
		if record := l.Identified(identity); record != nil {
			l.found(o, record, false)
		}
	}
	for _, digest := range o.digests {
		if !l.repeatsFormerKey(o, digest) {
			l.lookUpKey(o, digest)
		}
	}
}

// byHiveID returns nil if the object has no hiveId, or one that names no record of its shape.
func (d *decision) byHiveID(o *object) *model.Record {
	if record := d.named(o.hiveID); record != nil && record.Shape == o.shape().ID && !d.isNew(record) {
		return record
	}
	return nil
}

func (l *linker) lookUpKey(o *object, digest model.KeyDigest) {
	holder := l.keyHolder(digest)
	if holder.IsShared {
		return
	}
	l.matches[o.index].digests = append(l.matches[o.index].digests, digest)
	l.share(o, identifier{digest: digest}, false)
	if record := l.Survivor(holder.Record); record != nil {
		l.found(o, record, true)
	}
}

// lookUpReferenceKeys tries the keys that include a reference, with what is known so far. It reports whether any was new.
func (l *linker) lookUpReferenceKeys(objects []*object) bool {
	known := map[int]*model.Record{}
	for index, finds := range l.finds {
		for _, f := range finds {
			if group := l.byAny.of(index); known[group] == nil || known[group].IsPlaceholder {
				known[group] = f.record
			}
		}
	}
	recordOf := func(target *object) model.RecordID {
		group := l.byAny.of(target.index)
		if record := known[group]; record != nil {
			return record.ID
		}
		return -model.RecordID(group) - 1 // It stands for a record that is yet to be created.
	}
	var owners []*object
	var digests []model.KeyDigest
	for _, o := range objects {
		for _, key := range o.shape().Keys {
			if digest, ok := o.keyDigest(key, recordOf); ok && !slices.Contains(l.matches[o.index].digests, digest) {
				owners, digests = append(owners, o), append(digests, digest)
			}
		}
	}
	l.loadKeys(digests)
	hasNew := false
	for i, digest := range digests {
		hasNew = hasNew || !l.keyHolder(digest).IsShared
		l.lookUpKey(owners[i], digest)
	}
	return hasNew
}

func (l *linker) found(o *object, record *model.Record, byKey bool) {
	l.finds[o.index] = append(l.finds[o.index], find{record, byKey})
	l.share(o, identifier{record: record.ID}, false)
	if !byKey {
		l.share(o, identifier{recordByID: record.ID}, true)
	}
}

// share joins an object with the first one that had this identifier.
func (l *linker) share(o *object, shared identifier, isID bool) {
	if len(l.finds) == 1 {
		return
	}
	first, ok := l.firstWith[shared]
	if !ok {
		if l.firstWith == nil {
			l.firstWith = map[identifier]int{}
		}
		l.firstWith[shared] = o.index
		return
	}
	l.byAny.join(first, o.index)
	if isID {
		l.byID.join(first, o.index)
	}
}

// things returns the groups in the order of their first objects.
func (l *linker) things() []*thing {
	var things []*thing
	for _, o := range l.message.objects {
		if o.isPart() {
			continue
		}
		first := &l.matches[l.byAny.of(o.index)]
		if first.thing == nil {
			first.thing = &thing{}
			things = append(things, first.thing)
		}
		t := first.thing
		l.matches[o.index].thing, t.objects = t, append(t.objects, o)
		for _, f := range l.finds[o.index] {
			t.found = append(t.found, f.record)
		}
	}
	for _, t := range things {
		t.found = xslices.Distinct(t.found)
	}
	return things
}

// groups is a union-find structure over the objects' indexes. A group goes by its lowest.
type groups []int

func newGroups(count int) groups {
	g := make(groups, count)
	for i := range g {
		g[i] = i
	}
	return g
}

func (g groups) of(i int) int {
	for g[i] != i {
		g[i] = g[g[i]]
		i = g[i]
	}
	return i
}

func (g groups) join(a, b int) {
	a, b = g.of(a), g.of(b)
	g[max(a, b)] = min(a, b)
}
