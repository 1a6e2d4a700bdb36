package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/xslices"
)

// GivenIDs are the IDs that a subscriber's system gave a delivered record and its parts.
type GivenIDs struct {
	ExternalIDs []string
	Parts       []GivenPartIDs
}

// GivenPartIDs are the IDs of one part.
type GivenPartIDs struct {
	HiveID      string
	ExternalIDs []string
}

// Acknowledged is a delivery that a subscriber has acted on.
type Acknowledged struct {
	GivenIDs
	Subscriber *config.Integration
	Delivered  model.RecordID
	HandedAt   model.Instant
	// IsOutdated is set if a later delivery or a repair has overtaken it. It can then attach an ID, but merge nothing.
	IsOutdated bool
	// Restores is set if it brought back a copy that a DELETE had removed.
	Restores bool
}

// attachment is the step that an acknowledgement takes.
type attachment struct {
	*step
	Acknowledged
	record   *model.Record
	parts    []*model.Record
	partIDs  map[*model.Record][]string
	problems problems
}

// Attach notes that a subscriber holds a delivered record under the IDs that it gave, and merges the twins
// that its own messages have made of it. If there are problems, nothing changes.
func (w *World) Attach(acknowledged Acknowledged) []model.Problem {
	a := attachment{Acknowledged: acknowledged, record: w.Survivor(acknowledged.Delivered)}
	a.step = w.begin(model.Cause{Kind: model.ByAcknowledgement, Sender: a.Subscriber.ID})
	defer a.abandon()

	ids := a.clean(a.ExternalIDs, "externalId")
	a.findParts()
	twins := a.findTwins(ids)
	if len(a.problems.list) > 0 {
		return a.problems.list
	}
	for _, twin := range twins {
		a.absorb(twin, ids)
	}
	if a.record.IsErased {
		a.sealGiven(ids)
	}
	a.attachParts()
	a.attachIDs(a.record, ids)
	a.settle()
	return nil
}

func (a *attachment) clean(given []string, path string) []string {
	if len(given) > model.MaxIDsPerObject {
		a.problems.reject(model.TooLarge, path, "A record has at most %d external IDs, not %d.", model.MaxIDsPerObject, len(given))
		return nil
	}
	var ids []string
	for _, text := range given {
		if id, err := CleanID(a.Subscriber, text); err != nil {
			a.problems.rejectValue(path, err)
		} else if id != "" {
			ids = append(ids, id)
		}
	}
	return xslices.Distinct(ids)
}

// attachIDs leaves a statement in the journal, unless it would say nothing new.
func (a *attachment) attachIDs(record *model.Record, ids []string) {
	isRoot, sender := record.Owner == 0, a.Subscriber.ID
	restores := isRoot && a.Restores && !record.IsDeleted
	isNews := record.LacksAnyOf(sender, ids) || isRoot && !record.HasCopyIn(sender)
	if !isNews && !restores && !a.isOvertaken(record) {
		return
	}
	// Only a stamped statement vouches for a copy, which makes a late echo of the DELETE harmless.
	statement := model.Statement{Sender: sender, ReceivedAt: a.at, Time: a.at, IsStamped: restores, IsRoot: isRoot, ExternalIDs: ids}
	t := a.edit(record)
	applyPresence(a.Config.ShapeByID(record.Shape), record, &statement)
	t.revision.Statements = append(t.revision.Statements, statement)
}

// isOvertaken reports whether the subscriber holds a record or part only by messages that came after the delivery went out.
// An undo can take those back, and the subscriber would then be sent the record a second time.
func (a *attachment) isOvertaken(record *model.Record) bool {
	isHeardSince := func(held model.Copy) bool { return held.Integration == a.Subscriber.ID && held.HeardAt > a.HandedAt }
	isFirstAnswer := !a.IsOutdated && record.CreatedAt > a.Feed(a.feedKey()).LastAcknowledged // This spares later ones the journal.
	return isFirstAnswer && slices.ContainsFunc(record.Copies, isHeardSince) &&
		!slices.ContainsFunc(a.statements(record), func(said model.Statement) bool {
			return said.Sender == a.Subscriber.ID && (said.Message == 0 || said.ReceivedAt < a.HandedAt)
		})
}
