package decide

import (
	"slices"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
)

// isGuarded reports whether a value is ignored as empty.
func isGuarded(authority config.Authority, v value.Value) bool {
	return authority.RejectEmptyValues && v.IsEmpty() || authority.RejectEmptyStrings && v.IsEmptyString()
}

// judge gives a saying its verdict, keeps it as its sender's claim, and makes it the cell's value if it wins.
func judge(cfg *config.Config, authority config.Authority, cell *model.Cell, statement *model.Statement, saying model.Saying) model.Verdict {
	claim := model.Claim{
		Sender: statement.Sender, CopyHome: statement.CopyHome, Message: statement.Message, Value: saying.Value, Time: statement.Time, Since: statement.Time,
	}
	own := cell.ClaimOf(claim.Sender)
	hasClaim := own.Counts()
	var repeated *model.Claim
	if hasClaim && !saying.Tone.IsEdit() {
		repeated = repeatedClaim(cell, own, claim, saying.Tone)
	}

	switch {
	case saying.Tone == model.Unwritable:
		// It is kept to be shown, but never in the place of a claim that counts.
		if !hasClaim {
			claim.Verdict = model.ReadOnly
			setClaim(cell, claim)
		}
		return model.ReadOnly
	case hasClaim && isOlder(authority, claim, *own):
		if saying.Tone != model.Echoed && own.CopyHome != model.NoHome {
			noteForCopy(authority, cell, own, claim)
		}
		return model.Stale
	case saying.Tone == model.Echoed:
		return model.Echo
	case repeated != nil:
		if claim.Since = repeated.Since; saying.Tone == model.Snapshot {
			noteEcho(authority, cell, own, claim, *repeated)
			return model.Echo
		}
	case saying.Tone == model.Outdated && cell.IsSet():
		claim.Since = min(claim.Since, cell.Agreed.Time-1)
	case onlyReordersOwn(own, saying):
		claim.Since = own.Since
	}

	contender := claim
	if authority.Strategy == config.LatestChange {
		contender.Time = claim.Since
	}
	claim.Verdict = contest(cfg, authority, cell, contender)
	contender.Verdict = claim.Verdict
	setClaim(cell, claim)
	if claim.Verdict == model.Same {
		contender.Value = cell.Agreed.Value // 19.9 does not respell 19.90.
	}
	if onlyReordersAgreed(cell, saying) {
		contender.Time = cell.Agreed.Time
	}
	if claim.Verdict == model.Same || claim.Verdict == model.Written {
		cell.Agreed = contender
	}
	return claim.Verdict
}

// isOlder compares two claims of one sender.
func isOlder(authority config.Authority, claim, other model.Claim) bool {
	if authority.Strategy == config.NoStrategy || claim.Time == other.Time {
		return claim.Message < other.Message
	}
	return claim.Time < other.Time
}

// isLate reports whether a statement is older than its sender's own claim, which may be nil.
func isLate(field *config.Field, statement *model.Statement, own *model.Claim) bool {
	return own != nil && isOlder(field.Authority, model.Claim{Message: statement.Message, Time: statement.Time}, *own)
}

// contest sets a claim against the cell's value.
func contest(cfg *config.Config, authority config.Authority, cell *model.Cell, claim model.Claim) model.Verdict {
	current := cell.Agreed
	switch {
	case cell.PinnedBy != "":
		return model.Outranked
	case authority.Strategy == config.SelectedSource:
		if !hasRank(authority.Sources, claim.Sender, current.Sender) && !fillsBlank(cell, claim) {
			return model.Outranked
		}
	case cell.IsSet() && !isLater(cfg, authority, claim, current):
		return model.Stale
	}
	if claim.Value.Equal(current.Value) {
		return model.Same
	}
	return model.Written
}

func isLater(cfg *config.Config, authority config.Authority, claim, current model.Claim) bool {
	if authority.Strategy != config.NoStrategy && claim.Time == current.Time && claim.Sender != current.Sender {
		return cfg.IntegrationKey(claim.Sender) < cfg.IntegrationKey(current.Sender)
	}
	return !isOlder(authority, claim, current)
}

// hasRank reports whether sender is a source, and no source before it gave the current value.
func hasRank(sources []config.IntegrationID, sender, current config.IntegrationID) bool {
	rank := slices.Index(sources, sender)
	return rank >= 0 && !slices.Contains(sources[:rank], current)
}

// fillsBlank lets anyone give a value where there is none, unless it was cleared after that.
func fillsBlank(cell *model.Cell, claim model.Claim) bool {
	return cell.Agreed.Value.IsBlank() && !claim.Value.IsBlank() && (!cell.IsSet() || claim.Time >= cell.Agreed.Time)
}
