package hub

import (
	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/value"
	"github.com/skephub/skep/internal/xslices"
)

type resendKey struct {
	sender    config.IntegrationID
	messageID string
}

func (c court) holdersOfIDs(cases []*messageCase) (map[resendKey]*model.Message, error) {
	var ids []string
	var senders []config.IntegrationID
	for _, next := range cases {
		if id := next.message.Meta.MessageID; id != "" && next.message.Meta.IsIDStorable() {
			ids, senders = append(ids, id), append(senders, next.message.Sender)
			if c.world.HasErasures {
				ids = append(ids, c.world.HiveIDs.Seal(id))
			}
		}
	}
	earlier, err := c.reader.MessagesSentAs(xslices.SortedSet(senders), ids)
	holders := make(map[resendKey]*model.Message, len(ids))
	if err != nil {
		return nil, err
	}
	for _, message := range earlier {
		holders[resendKey{message.Sender, message.Meta.MessageID}] = message
	}
	return holders, nil
}

// holderAmong also finds a messageId that an erasure has sealed.
func (c court) holderAmong(holders map[resendKey]*model.Message, key resendKey) *model.Message {
	if holders[key] == nil && key.messageID != "" && c.world.HasErasures {
		key.messageID = c.world.HiveIDs.Seal(key.messageID)
	}
	return holders[key]
}

func isSameContent(a, b *model.Message) bool {
	return a.Shape == b.Shape && (a.Shape != 0 || a.Meta.Shape == b.Meta.Shape) &&
		a.Meta.UpdatedAt == b.Meta.UpdatedAt && a.Meta.IsSnapshot == b.Meta.IsSnapshot &&
		(a.Data == b.Data || value.CanonicalJSON(a.Data) == value.CanonicalJSON(b.Data))
}
