package decide_test

import (
	"testing"

	"github.com/skephub/skep/internal/model"
)

const deletion = `{"externalId": "1", "isDeleted": true}`

func TestARecordGoesWithItsLastCopyOrItsOwners(t *testing.T) {
	s := newScript(t, nil)
	for _, sender := range []string{"erp", "shop"} {
		s.put(sender, "Product", `{"externalId": "1", "sku": "K"}`)
	}
	s.put("shop", "Product", deletion).isDeleted(false).hasVersion(1)
	s.put("erp", "Product", deletion).isDeleted(true).hasVersion(2)

	second := s.put("crm", "Product", `{"externalId": "1", "sku": "K"}`).isDeleted(false)
	s.put("pim", "Product", `{"sku": "K", "isDeleted": true}`).is(second).isDeleted(true)
	s.put("crm", "Product", `{"externalId": "1", "name": "late"}`, at(1)).isDeleted(true)
}

func TestDeletingOneOfASendersTwoIDsKeepsTheRecord(t *testing.T) {
	s := newScript(t, nil)
	s.put("pim", "Product", `{"externalId": ["1", "2"]}`)
	s.put("pim", "Product", deletion).isDeleted(false)
	s.put("pim", "Product", `{"externalId": "2", "isDeleted": true}`).isDeleted(true)
}

func TestADeletionAndWhatWouldUndoItSettleByTimeInEitherOrder(t *testing.T) {
	for _, c := range []struct {
		data      string
		minute    int
		isDeleted bool
	}{
		{`{"externalId": "1", "name": "a"}`, 4, true},
		{`{"externalId": "1", "name": "a"}`, 5, true},
		{`{"externalId": "1", "name": "a"}`, 6, false},
		{`{"externalId": "1", "isDeleted": false}`, 4, true},
		{`{"externalId": "1", "isDeleted": false}`, 6, false},
	} {
		s := newScript(t, nil)
		s.put("erp", "Product", deletion, at(5))
		s.put("erp", "Product", c.data, at(c.minute)).isDeleted(c.isDeleted)
		s.put("shop", "Product", c.data, at(c.minute))
		s.put("shop", "Product", deletion, at(5)).isDeleted(c.isDeleted)
	}
}

func TestNeitherAnUnstampedMessageNorAReferenceBringsARecordBack(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Customer", deletion, at(1))
	equal(t, "outcome", s.send("erp", "Customer", `{"externalId": "1", "name": "Ana"}`).object("").Outcome, model.Deleted)
	referring := s.send("erp", "Order", `{"externalId": "o", "customer": {"externalId": "1", "name": "Bo"}}`, at(9))
	equal(t, "outcome", referring.object("customer").Outcome, model.Deleted)
}

func TestARecordCannotComeBackToAKeyThatWasTaken(t *testing.T) {
	s := newScript(t, nil)
	s.put("erp", "Product", `{"externalId": "1", "sku": "K"}`)
	s.put("erp", "Product", deletion)
	s.put("erp", "Product", `{"externalId": "2", "sku": "K"}`)
	s.send("erp", "Product", `{"externalId": "1", "isDeleted": false}`).is(model.Rejected, "IDENTITY_CONFLICT@")
}
