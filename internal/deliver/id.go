package deliver

import (
	"strconv"
	"strings"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
)

// ID names a delivery by its feed and the moment at which it was first handed out. So it needs
// no index, and a database that was restored from a backup never issues one again.
type ID struct {
	model.FeedKey
	HandedAt model.Instant // 0 to name the feed alone
}

// Format writes an ID such as D6BFA0AB71A1-2-hk3v9x0q1c, or m417-2-hk3v9x0q1c for a notice.
func (id ID) Format(hiveIDs model.HiveIDs) string {
	text := "m" + strconv.FormatInt(int64(id.Message), 10)
	if id.Record != 0 {
		text = hiveIDs.Format(id.Record)
	}
	text += "-" + strconv.Itoa(int(id.Subscriber))
	if id.HandedAt != 0 {
		text += "-" + strconv.FormatInt(int64(id.HandedAt), 36)
	}
	return text
}

// ParseID reads what Format wrote.
func ParseID(text string, hiveIDs model.HiveIDs) (id ID, ok bool) {
	subject, rest, _ := strings.Cut(text, "-")
	subscriber, handedAt, _ := strings.Cut(rest, "-")
	if digits, isNotice := strings.CutPrefix(subject, "m"); isNotice {
		id.Message = model.MessageID(number(digits, 10, 47))
	} else if id.Record, _ = hiveIDs.Parse(subject); id.Record >= model.FirstTrialID {
		return ID{}, false
	}
	id.Subscriber, id.HandedAt = config.IntegrationID(number(subscriber, 10, 16)), model.Instant(number(handedAt, 36, 63))
	return id, id.Subscriber != 0 && id.Format(hiveIDs) == text
}

// number gives 0 for what is none, which then fails to format alike.
func number(digits string, base, bits int) int64 {
	n, err := strconv.ParseUint(digits, base, bits)
	if err != nil {
		return 0
	}
	return int64(n)
}
