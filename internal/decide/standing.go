package decide

import (
	"fmt"
	"strings"
	"time"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// Standing says how a stored claim stands against its field's value now, and why if it does not count.
// Its verdict on arrival is not enough: a claim that won then may have been overtaken since.
func Standing(cfg *config.Config, field *config.Field, cell *model.Cell, claim model.Claim) (model.Verdict, string) {
	current, authority := cell.Agreed, field.Authority
	agrees := cell.IsSet() && claim.Value.Equal(current.Value)
	isBackdated := authority.Strategy == config.LatestChange && claim.Since == current.Time-1 && claim.Since != claim.Time // by judge
	if authority.Strategy == config.LatestChange {
		claim.Time = claim.Since
	}
	switch verdict := contest(cfg, authority, cell, claim); {
	case agrees && claim.Sender == current.Sender && cell.PinnedBy == "":
		return model.Written, ""
	case agrees:
		return model.Same, ""
	case claim.Verdict == model.ReadOnly:
		return model.ReadOnly, fmt.Sprintf("%s may not change this field: it is not in its writes.", cfg.IntegrationKey(claim.Sender))
	case cell.PinnedBy != "":
		return model.Outranked, fmt.Sprintf("The value was pinned by %s.", cell.PinnedBy)
	case verdict == model.Outranked:
		return verdict, whyOutranked(cfg, authority, current, claim)
	case verdict == model.Stale && isBackdated:
		return verdict, fmt.Sprintf("The first row from %s about this record had no value here, or one that the field had before. So it counts as older than the value from %s.",
			cfg.IntegrationKey(claim.Sender), cfg.IntegrationKey(current.Sender))
	case verdict == model.Stale:
		return verdict, whyStale(cfg, authority, current, claim)
	default:
		return model.Stale, "It lost under an earlier configuration, and has not been judged again since."
	}
}

// StandingOfOtherCopy is Standing for a claim that is not its sender's newest, and so never meets the authority.
func StandingOfOtherCopy(cfg *config.Config, cell *model.Cell, claim model.Claim) (model.Verdict, string) {
	if cell.IsSet() && claim.Value.Equal(cell.Agreed.Value) {
		return model.Same, ""
	}
	return model.Stale, fmt.Sprintf("%s has several copies of this record, and another of them gives its claim.", cfg.IntegrationKey(claim.Sender))
}

func whyOutranked(cfg *config.Config, authority config.Authority, current, claim model.Claim) string {
	keys := make([]string, len(authority.Sources))
	for i, source := range authority.Sources {
		if keys[i] = cfg.IntegrationKey(source); source == claim.Sender {
			return fmt.Sprintf("%s ranks above %s as a source of this field.", cfg.IntegrationKey(current.Sender), keys[i])
		}
	}
	return fmt.Sprintf("Only %s can change this field once it has a value.", strings.Join(keys, " or "))
}

func whyStale(cfg *config.Config, authority config.Authority, current, claim model.Claim) string {
	winner := cfg.IntegrationKey(current.Sender)
	at := func(claim model.Claim) string { return claim.Time.Time().Format(time.RFC3339Nano) }
	switch {
	case authority.Strategy == config.NoStrategy:
		return fmt.Sprintf("The message from %s was received later.", winner)
	case claim.Time == current.Time:
		return fmt.Sprintf("%s gave its value for the same moment, and a tie goes to the name that sorts first.", winner)
	case authority.Strategy == config.LatestChange:
		return fmt.Sprintf("%s changed the value later, at %s. What %s says counts from %s.", winner, at(current), cfg.IntegrationKey(claim.Sender), at(claim))
	default:
		return fmt.Sprintf("The value from %s is newer: it is of %s, and this one of %s.", winner, at(current), at(claim))
	}
}
