package decide

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Trails and LATEST_CHANGE need a sender's messages about one record in order. So a message that awaits
// an acknowledgement leaves marks on what it is about, and its sender's later ones queue behind those.

// queuedRest is the timer of a queued message whose own minute is over. It only makes sure: the one ahead wakes it.
const queuedRest = time.Second

// queues is what a World knows of the messages that await acknowledgements.
type queues struct {
	// isStored has their senders: true if the Source has marks of theirs.
	isStored map[config.IntegrationID]bool
	first    index[model.Token, model.MessageID] // by mark
}

func (q *queues) open(sender config.IntegrationID, isStored bool) {
	if q.isStored == nil {
		q.isStored = map[config.IntegrationID]bool{}
	}
	q.isStored[sender] = q.isStored[sender] || isStored
}

// AwaitingMark is left by each of a sender's messages that awaits an acknowledgement.
func AwaitingMark(sender config.IntegrationID) model.Token { return mark(sender, "awaits", 0) }

// ExpectMarks says that the Source has a sender's AwaitingMark. It is asked for no other sender's marks.
func (w *World) ExpectMarks(sender config.IntegrationID) { w.queues.open(sender, true) }

func mark(sender config.IntegrationID, relation string, subject model.Token) model.Token {
	return model.TokenOf(strconv.Itoa(int(sender)) + " " + relation + " " + strconv.FormatInt(int64(subject), 10))
}

func appendMarks(marks []model.Token, sender config.IntegrationID, identities []model.Identity, digests []model.KeyDigest, records []model.RecordID) []model.Token {
	for _, identity := range identities {
		marks = append(marks, mark(sender, "names", identity.Token()))
	}
	for _, digest := range digests {
		marks = append(marks, mark(sender, "names", digest.Token()))
	}
	for _, id := range records {
		marks = append(marks, mark(sender, "names", id.Token()))
	}
	return marks
}

// marksOn returns the marks of an object's identifiers and of the record that they find. A part has its owner's.
func (d *decision) marksOn(o *object) []model.Token {
	m := &d.matches[o.index]
	if o.isPart() || d.onlyFinds(o) {
		return nil
	}
	var found []model.RecordID
	if m.record != nil && !d.isNew(m.record) {
		found = append(found, m.record.ID)
	}
	return appendMarks(nil, d.sender.ID, o.identities, m.digests, found)
}

// onlyFinds reports whether an object just refers to a stored record, by IDs or keys. Orders need not queue for sharing a product.
func (d *decision) onlyFinds(o *object) bool {
	m := &d.matches[o.index]
	return o.parent != nil && len(m.thing.found) > 0 && !o.saysMoreThanKeys() && !m.hasWritten()
}

// lackMark is left for an ID that an acknowledgement may bring.
func (d *decision) lackMark(identity model.Identity) model.Token {
	return mark(d.sender.ID, "lacks", identity.Token())
}

func (w *World) preloadMarks(messages []*Parsed) {
	var marks []model.Token
	for _, message := range messages {
		if len(message.objects) == 0 || !w.queues.isStored[message.Sender.ID] {
			continue
		}
		for _, o := range message.objects {
			if !o.isPart() {
				marks = appendMarks(marks, message.Sender.ID, o.identities, o.digests, w.appendNamed(nil, o))
			}
		}
	}
	w.loadMarks(marks)
}

func (w *World) loadMarks(marks []model.Token) {
	for mark, message := range ask(w, w.queues.first.expect(marks), w.source.FirstWaiting) {
		w.queues.first.learn(mark, message)
	}
}

// firstWith returns the earliest message that has left a mark, or 0.
func (d *decision) firstWith(mark model.Token) model.MessageID {
	if d.queues.isStored[d.sender.ID] && !d.queues.first.knows(mark) {
		d.loadMarks([]model.Token{mark})
	}
	return d.queues.first.get(mark)
}

// queueBehindEarlier holds the message back if one that its sender sent earlier about the same record is held.
func (d *decision) queueBehindEarlier() {
	if _, hasQueues := d.queues.isStored[d.sender.ID]; !hasQueues || d.message.problems.isRejected {
		return
	}
	var ahead model.MessageID
	var about *object
	for _, o := range d.message.objects {
		for _, mark := range d.marksOn(o) {
			if first := d.firstWith(mark); first > ahead && first < d.receipt.Message {
				ahead, about = first, o
			}
		}
	}
	if ahead == 0 || slices.ContainsFunc(d.message.objects, d.bringsLackedID) {
		return
	}
	// What would reject it now may be gone once the earlier message is in.
	if d.problems.isRejected || d.heldUntil == 0 {
		d.problems, d.gaps, d.hasGap, d.disputes = problems{}, nil, nil, nil
		d.heldUntil = max(d.receipt.At.Add(longestAwait), d.Clock.Add(queuedRest))
		d.problems.add(model.Problem{
			Code: model.AwaitingAcknowledgement, Path: about.path, Identifiers: d.identifiersJSON(about),
			Message: fmt.Sprintf("Message %d is about this %s too, and waits for an acknowledgement from %s. This one goes in after it, within a minute.",
				ahead, about.shape().Name, d.sender.Key),
		}, false)
		d.addGap(model.Gap{Token: ahead.Token(), Shape: about.shape().ID, Identifier: fmt.Sprintf("message %d", ahead)})
	}
	d.isQueued = true
}

// bringsLackedID reports whether an object does an acknowledgement's work: it gives a stored record an ID that a held message lacks.
func (d *decision) bringsLackedID(o *object) bool {
	record := d.matches[o.index].record
	if record == nil || d.isNew(record) || d.touched[record.ID] == nil {
		return false
	}
	return slices.ContainsFunc(o.ownIdentities(), func(identity model.Identity) bool {
		return d.touched[record.ID].before.CopyOf(d.sender.ID, identity.ExternalID) == nil && d.firstWith(d.lackMark(identity)) != 0
	})
}

// leaveMarks is for a message that is held.
func (d *decision) leaveMarks() {
	d.queues.open(d.sender.ID, false)
	d.addGap(model.Gap{Token: AwaitingMark(d.sender.ID)})
	for _, identity := range d.lacked {
		d.queues.first.set(d.lackMark(identity), d.receipt.Message) // Any message will do here.
		d.addGap(model.Gap{Token: d.lackMark(identity)})
	}
	for _, o := range d.message.objects {
		for _, mark := range d.marksOn(o) {
			if first := d.firstWith(mark); first == 0 || first > d.receipt.Message {
				d.queues.first.set(mark, d.receipt.Message)
			}
			d.addGap(model.Gap{Token: mark})
		}
	}
}
