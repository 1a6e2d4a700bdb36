package decide

import (
	"errors"
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// Receipt is a message's place in the order of receipt, which it keeps when it is tried again.
type Receipt struct {
	Message model.MessageID
	At      model.Instant
	IsNew   bool // it has only just been received, so no message has overtaken it
}

// Result is a message's fate: Accepted, Waiting or Rejected.
type Result struct {
	Status   model.Status
	Record   model.RecordID
	Objects  []model.ObjectResult
	Remarks  model.Remarks
	Problems []model.Problem
	Gaps     []model.Gap
	// HeldUntil is set if it waits for something else than a record, which uses up no retry.
	HeldUntil model.Instant
	// IsQueued is set if it waits behind an earlier message of its sender's.
	IsQueued bool
	disputes []Dispute
}

// decision is the step that one message takes.
type decision struct {
	*step
	message    *Parsed
	sender     *config.Integration
	receipt    Receipt
	matches    []match // by object
	problems   problems
	gaps       []model.Gap
	hasGap     map[model.Gap]bool
	heldUntil  model.Instant
	lacked     []model.Identity // of the objects that await an acknowledgement
	isQueued   bool
	disputes   []Dispute
	embeddings map[inReferrer]embedding
	pasts      map[model.RecordID]past
}

// match is what has become of one object.
type match struct {
	record       *model.Record // nil while it has none
	thing        *thing        // nil for a part
	digests      []model.KeyDigest
	copyHome     model.RecordID // as in its Statement
	hasOldKey    bool           // it is a reference that stays with its earlier record, whose key it must not change back
	isUnfilled   bool           // it is a single part whose values are all ignored as empty
	isNewAsWhole bool           // it is a single part whose repeats count as changes too
	verdicts     []model.FieldResult
	// othersList is set on the first of some new parts that repeat a handed list, if a split has given that to the other side.
	othersList value.Value
	// overtaken are the fields of which the sender's later messages may have spoken already.
	overtaken []*config.Field
}

func (m *match) hasWritten() bool {
	return slices.ContainsFunc(m.verdicts, func(f model.FieldResult) bool { return f.Verdict == model.Written })
}

// ErrCutShort voids a World in which a message has panicked past the point where it could be taken back.
var ErrCutShort = errors.New("deciding a message was cut short")

// Decide matches and judges a message that was parsed under the World's configuration.
// Unless it is accepted, the World stays as it was. After a panic it does too, or else has ErrCutShort.
func (w *World) Decide(message *Parsed, receipt Receipt) (result Result) {
	d := decision{message: message, sender: message.Sender, receipt: receipt, problems: message.problems}
	if len(message.objects) == 0 {
		return d.refusal()
	}
	d.step = w.begin(model.Cause{Kind: model.ByMessage, Sender: d.sender.ID, Message: receipt.Message})
	defer func() {
		if d.abandon(); d.isSettled && result.Status != model.Accepted {
			w.note(ErrCutShort)
		}
	}()

	d.matchAndJudge()
	d.queueBehindEarlier()
	if len(d.problems.list) == 0 {
		d.reportClashes(d.settle())
	}
	if len(d.problems.list) > 0 {
		return d.refusal()
	}
	return d.acceptance()
}

func (d *decision) matchAndJudge() {
	d.message = d.withViewsRecognized()
	d.matches = make([]match, len(d.message.objects))
	d.problems = d.message.problems
	d.problems.list = slices.Clone(d.problems.list)
	d.matchRecords()
	for _, o := range d.message.objects {
		if !o.isPart() && d.matches[o.index].record != nil {
			d.apply(o, false)
			d.noteNewsIn(o)
		}
	}
}

// recordOf returns 0 for an object that has no record.
func (d *decision) recordOf(o *object) model.RecordID {
	if record := d.matches[o.index].record; record != nil {
		return record.ID
	}
	return 0
}

func (d *decision) reportClashes(clashes []keyClash) {
	for _, clash := range clashes[:min(len(clashes), model.MaxProblems)] {
		at := slices.IndexFunc(d.matches, func(m match) bool { return m.record.ID == clash.taker })
		o, holder := d.message.objects[at], d.Record(clash.holder)
		d.dispute(o, clash.digest, clash.holder)
		d.refuse(o, model.IdentityConflict, []*model.Record{d.matches[at].record, holder},
			"This would give the %s a key that %s has. Correct the value or, if the other is to give it up, send that change first (in a swap, to a value that is free). "+
				"Otherwise ask an admin to keep them apart or, if they are one %[1]s, to merge them.",
			o.shape().Name, d.name(holder))
	}
}

func (d *decision) refusal() Result {
	status := model.Waiting
	if d.problems.isRejected {
		status = model.Rejected
		d.problems.withdrawPromises()
	} else if d.heldUntil != 0 {
		d.leaveMarks()
	}
	return Result{Status: status, Problems: d.problems.list, Gaps: d.gaps, HeldUntil: d.heldUntil, IsQueued: d.isQueued, disputes: d.disputes}
}

func (d *decision) acceptance() Result {
	objects := make([]model.ObjectResult, len(d.matches))
	for i, o := range d.message.objects {
		m := &d.matches[i]
		objects[i] = model.ObjectResult{Path: o.path, Shape: o.shape().ID, Record: m.record.ID, Outcome: d.outcome(o, m), Fields: m.verdicts}
	}
	return Result{Status: model.Accepted, Record: objects[0].Record, Objects: objects, Remarks: d.remarks()}
}

func (d *decision) outcome(o *object, m *match) model.Outcome {
	isFirst := m.thing == nil || m.thing.objects[0] == o
	isOnly := m.thing == nil || len(m.thing.objects) == 1
	switch t := d.touched[m.record.ID]; {
	case m.record.IsDeleted:
		return model.Deleted
	case d.isNew(m.record) && isFirst:
		return model.Created
	case t != nil && t.revision.IsNewVersion && (isOnly || m.hasWritten() || o.parent == nil):
		return model.Updated
	default:
		return model.Unchanged
	}
}
