package decide

import (
	"fmt"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

const goesInByItself = "The message goes in as soon as it appears."

// mayCreate reports whether an object that matches nothing becomes a record.
func mayCreate(o *object) bool {
	return o.rule == config.CreateIfNotFound && len(o.foreignIdentities()) == 0
}

// reportNotFound applies the rule of an object that matches nothing and may not be created.
func (d *decision) reportNotFound(o *object) {
	node, waits := o.node.Path(), o.rule == config.RetryIfNotFound
	advice := "Send it first, and then this message again."
	switch {
	case waits:
		advice = goesInByItself
	case o.rule == config.CreateIfNotFound:
		advice = "An object that names another integration's ID is never created: check the ID, or leave it out."
	}
	if !d.problems.isFull() {
		d.problems.add(model.Problem{
			Code: model.NotFound, Path: o.path, Identifiers: d.identifiersJSON(o),
			Message: fmt.Sprintf("No %s has %s. %s", o.shape().Name, d.describe(o), advice),
		}, !waits)
	}
	identifier := d.describe(o)
	for _, token := range d.awaitedTokens(o) {
		d.addGap(model.Gap{Token: token, Node: node, Shape: o.shape().ID, Identifier: identifier})
	}
}

// withdrawPromises is for a message that another problem rejects, and that therefore waits for nothing.
func (p *problems) withdrawPromises() {
	for i, problem := range p.list {
		if cause, promises := strings.CutSuffix(problem.Message, goesInByItself); promises {
			p.list[i].Message = cause + "The message would wait for it, but another problem rejects it."
		}
	}
}

func (d *decision) addGap(gap model.Gap) {
	if d.hasGap == nil {
		d.hasGap = map[model.Gap]bool{}
	}
	if !d.hasGap[gap] {
		d.hasGap[gap], d.gaps = true, append(d.gaps, gap)
	}
}

// awaitedTokens returns the tokens of all that could make the object match.
func (d *decision) awaitedTokens(o *object) []model.Token {
	if o.isPart() {
		owner := o.outermost()
		if record := d.matches[owner.index].record; !d.isNew(record) {
			return []model.Token{record.ID.Token()}
		}
		return d.awaitedTokens(owner)
	}
	var tokens []model.Token
	for _, identity := range o.identities {
		tokens = append(tokens, identity.Token())
	}
	for _, digest := range d.matches[o.index].digests {
		tokens = append(tokens, digest.Token())
	}
	// Until a key's reference exists, the key's digest cannot be known.
	for _, target := range o.keyTargets() {
		if len(d.matches[target.index].thing.found) == 0 {
			tokens = append(tokens, d.awaitedTokens(target)...)
		}
	}
	return tokens
}
