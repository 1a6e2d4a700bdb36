package decide

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

// problems collects why a message cannot be accepted.
type problems struct {
	list       []model.Problem
	isRejected bool // else they can all be waited out
}

// isFull reports whether more problems would change nothing.
func (p *problems) isFull() bool { return p.isRejected && len(p.list) >= model.MaxProblems }

func (p *problems) reject(code model.ProblemCode, path, format string, args ...any) {
	if !p.isFull() {
		p.add(model.Problem{Code: code, Path: path, Message: fmt.Sprintf(format, args...)}, true)
	}
}

// rejectValue is for an error from reading a value or an ID.
func (p *problems) rejectValue(path string, err error) {
	code := model.InvalidValue
	if errors.Is(err, value.ErrTooLarge) {
		code = model.TooLarge
	}
	p.reject(code, path, "%s.", err)
}

func (p *problems) add(problem model.Problem, rejects bool) {
	switch {
	case len(p.list) < model.MaxProblems:
		p.list = append(p.list, problem)
	case rejects && !p.isRejected:
		p.list[len(p.list)-1] = problem // The reason for the rejection must show.
	}
	p.isRejected = p.isRejected || rejects
}

// refuse rejects the message over how an object matched.
func (d *decision) refuse(o *object, code model.ProblemCode, candidates []*model.Record, format string, args ...any) {
	if d.problems.isFull() {
		return
	}
	problem := model.Problem{Code: code, Path: o.path, Message: fmt.Sprintf(format, args...), Identifiers: d.identifiersJSON(o)}
	for _, candidate := range candidates {
		if !d.isNew(candidate) {
			problem.Candidates = append(problem.Candidates, candidate.ID)
		}
	}
	d.problems.add(problem, true)
}

func (d *decision) refuseAmbiguous(o *object, candidates []*model.Record) {
	d.refuse(o, model.AmbiguousMatch, candidates, "The identifiers (%s) find %d records: %s. %s",
		d.describe(o), len(candidates), d.nameAll(candidates), d.waysOutOfAmbiguity(o, candidates))
}

// waysOutOfAmbiguity advises no merge of records that the sender holds apart, and keeping apart only where that settles it.
func (d *decision) waysOutOfAmbiguity(o *object, candidates []*model.Record) string {
	advice := fmt.Sprintf("Correct the one that is wrong or, if they are one %s, ask an admin to merge them.", o.shape().Name)
	if o.isPart() {
		return advice
	}
	foundByID := map[*model.Record]bool{d.byHiveID(o): true}
	for _, identity := range o.identities {
		foundByID[d.Identified(identity)] = true
	}
	delete(foundByID, nil)
	held := slices.DeleteFunc(slices.Clone(candidates), func(r *model.Record) bool { return len(r.ExternalIDs(d.sender.ID)) == 0 })
	if len(held) > 1 && slices.ContainsFunc(held, func(r *model.Record) bool { return !foundByID[r] }) {
		advice = fmt.Sprintf("%s knows them under different IDs. Correct the identifier that is wrong.", d.sender.Key)
	}
	if len(foundByID) == 1 {
		advice += " If they are different and the key's value is right, ask an admin to keep them apart."
	}
	return advice
}

func (d *decision) refuseUnknownHiveID(o *object) {
	place := ""
	if o.isPart() {
		place = " in this record"
	}
	d.refuse(o, model.UnknownHiveID, nil, "No %s%s has the hiveId %s. Only Skep issues these; send your own ID as externalId.",
		o.shape().Name, place, fault.Quote(o.hiveID))
}

func (d *decision) refuseUnidentified(o *object) {
	if o.isFlawed {
		return
	}
	for _, key := range o.shape().Keys {
		if digest, ok := o.keyDigest(key, d.recordOf); ok && !o.isPart() && d.keyHolder(digest).IsShared {
			d.refuse(o, model.MissingIdentifier, nil, "%s is marked as shared by several records, so it finds none. Send an externalId or a hiveId or, "+
				"if those records are one %s, ask an admin to merge them.", d.describeKey(o, key), o.shape().Name)
			return
		}
	}
	ways := []string{"an externalId", "a hiveId"}
	for _, key := range o.shape().Keys {
		ways = append(ways, "a value for "+strings.Join(d.theirNames(o, key), " and "))
	}
	d.refuse(o, model.MissingIdentifier, nil,
		"Nothing identifies this %s. Send %s. A blank, or a stand-in such as \"null\", does not count.",
		o.shape().Name, strings.Join(ways, ", or "))
}

func (d *decision) theirNames(o *object, key *config.Key) []string {
	names := make([]string, len(key.Fields))
	for i, field := range key.Fields {
		names[i] = d.sender.Mapping(o.shape()).TheirName(field)
	}
	return names
}

func (d *decision) name(record *model.Record) string {
	if d.isNew(record) {
		return "another object of this message"
	}
	return d.HiveIDs.Format(record.ID)
}

func (d *decision) nameAll(records []*model.Record) string {
	const most = 5
	var names []string
	for _, record := range records[:min(most, len(records))] {
		names = append(names, d.name(record))
	}
	if len(records) > most {
		names = append(names, "…")
	}
	return strings.Join(names, ", ")
}

// describe lists an object's identifiers for a sentence.
func (d *decision) describe(o *object) string {
	var said []string
	if o.hiveID != "" {
		said = append(said, "hiveId "+fault.Quote(o.hiveID))
	}
	for _, identity := range o.identities[:min(5, len(o.identities))] {
		said = append(said, d.describeIdentity(identity))
	}
	for _, key := range givenKeys(o) {
		said = append(said, d.describeKey(o, key))
	}
	if len(said) == 0 {
		return "no identifier"
	}
	return strings.Join(said, ", ")
}

func (d *decision) describeIdentity(identity model.Identity) string {
	if identity.Integration == d.sender.ID {
		return "externalId " + fault.Quote(identity.ExternalID)
	}
	return d.Config.IntegrationKey(identity.Integration) + "'s ID " + fault.Quote(identity.ExternalID)
}

func (d *decision) describeKey(o *object, key *config.Key) string {
	said := make([]string, len(key.Fields))
	for i, field := range key.Fields {
		if p := o.property(field); field.Type == value.Ref {
			said[i] = p.name + " (" + d.describe(p.targets[0]) + ")"
		} else {
			said[i] = p.name + " " + fault.Quote(p.value.Text())
		}
	}
	return strings.Join(said, " with ")
}

// givenKeys returns the keys for which the object has a value.
func givenKeys(o *object) []*config.Key {
	return slices.DeleteFunc(slices.Clone(o.shape().Keys), func(key *config.Key) bool {
		_, isGiven := o.keyDigest(key, func(*object) model.RecordID { return 1 })
		return !isGiven
	})
}

// identifiersJSON is an object that has only the identifiers of o.
func (d *decision) identifiersJSON(o *object) string {
	var members []string
	if o.hiveID != "" {
		members = append(members, `"hiveId":`+value.Quote(fault.Cut(o.hiveID)))
	}
	if len(o.identities) > 0 {
		entries := make([]string, len(o.identities))
		for i, identity := range o.identities {
			if entries[i] = value.Quote(identity.ExternalID); identity.Integration != d.sender.ID {
				entries[i] = `{"integrationKey":` + value.Quote(d.Config.IntegrationKey(identity.Integration)) + `,"id":` + entries[i] + "}"
			}
		}
		members = append(members, `"externalId":[`+strings.Join(entries, ",")+"]")
	}
	for _, key := range givenKeys(o) {
		for _, field := range key.Fields {
			if p := o.property(field); field.Type == value.Ref {
				members = append(members, value.Quote(p.name)+":"+d.identifiersJSON(p.targets[0]))
			} else {
				members = append(members, value.Quote(p.name)+":"+string(p.value.AppendJSON(nil)))
			}
		}
	}
	return "{" + strings.Join(xslices.Distinct(members), ",") + "}"
}

// hintAtMerge is for two entries that have one key, although they name what it refers to in different ways.
func (d *decision) hintAtMerge(o, other *object) string {
	if slices.EqualFunc(o.keyTargets(), other.keyTargets(), func(a, b *object) bool { return d.describe(a) == d.describe(b) }) {
		return ""
	}
	return " Both refer to one record. If they should not, ask an admin to take its merge back, or to split it, and to replay this message."
}
