package store

import (
	"testing"

	"github.com/skephub/skep/internal/config"
	"github.com/skephub/skep/internal/model"
	"github.com/skephub/skep/internal/store/storetest"
	"github.com/skephub/skep/internal/testkit"
)

func TestAMessageIDLoadsNoOtherSendersPayload(t *testing.T) {
	testkit.Must(t, mustOpen(t, storetest.NewDatabase(t)).Write(t.Context(), func(tx *Tx) error {
		payload := model.Payload{Meta: model.Meta{MessageID: "1"}, Data: "{}"}
		testkit.Must(t, tx.AddMessages([]*model.Message{
			{ID: 1, Sender: 1, Status: model.Accepted, Payload: payload}, {ID: 2, Sender: 2, Status: model.Accepted, Payload: payload},
		}))
		found, err := tx.MessagesSentAs([]config.IntegrationID{2, 3}, []string{"1", "2"})
		if len(found) != 1 || found[0].ID != 2 {
			t.Errorf("got %v", found)
		}
		return err
	}))
}
