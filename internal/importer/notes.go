package importer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/fault"
)

// takeStock tells what the summary does not show.
func (j *Job) takeStock() error {
	if len(j.changed) > 0 {
		j.note(j.changed.note(j.hub.Config()))
	}
	j.note(j.lost.notes(j.hub.Config())...)
	for _, from := range j.sources {
		if err := j.noteRepeats(from); err != nil {
			return err
		}
		if j.summary.Created > 0 && from.layout != nil && from.layout.DivertedID() != "" {
			j.note(fmt.Sprintf("Column %s has this system's IDs, but does not go to externalId. So a row with a new key value makes a new record, also where its ID is known.",
				fault.Quote(from.layout.DivertedID())))
		}
	}
	mayHaveKey := func(from *source) bool { return from.layout == nil || !from.layout.MissesKeys() }
	if j.summary.Created > 0 && !slices.ContainsFunc(j.sources, mayHaveKey) {
		j.note(fmt.Sprintf("No columns fill a key of %s, such as %s. So a row with a new ID makes a new record, also for what another system has sent.",
			j.begun.Shape.Name, strings.Join(j.begun.Shape.Keys[0].FieldNames(), " with ")))
	}
	if j.partsRemoved > 0 {
		j.note(fmt.Sprintf("Parts that are removed or replaced, since the rows' lists no longer have them: %d.", j.partsRemoved))
	}
	if j.outdated > 0 {
		j.note(fmt.Sprintf("Values passed over, since a later row gives the same record another: %d.", j.outdated))
	}
	if len(j.spared) > 0 {
		j.report(j.spared.news(j.hub.Config()))
	}
	j.note(j.placeholders.notes(j.hub.Config())...)
	return nil
}

// noteStayDeleted comes last, since complete files may restore such records.
func (j *Job) noteStayDeleted() {
	total := 0
	for _, messages := range j.stayDeleted {
		total += messages
	}
	if total > 0 {
		j.note(fmt.Sprintf("Rows that found a deleted record, and count as unchanged: %d.", total))
	}
}

func (j *Job) note(notes ...string) {
	for _, note := range notes {
		j.report(Event{Note: note})
	}
}

// advise is for a note that names a setting, which a page has its own words for.
func (j *Job) advise(cause fault.Cause) {
	j.report(Event{Note: cause.Text + cause.Hint, Causes: []fault.Cause{cause}})
}
