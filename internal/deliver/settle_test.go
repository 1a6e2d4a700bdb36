package deliver_test

import (
	"strings"
	"testing"
	"time"

	"github.com/skephub/skep/internal/fault"
	"github.com/skephub/skep/internal/hub"
	"github.com/skephub/skep/internal/hubtest"
)

func TestADeliveryKeepsItsIDAndContentUntilItIsSettled(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	s.verdict("erp", "name", "C")
	first := s.take("shop", "UPDATE")
	first.At("[version,payload.data.name]").Is(`[3, "C"]`)
	s.verdict("erp", "name", "D")
	s.isDueNothing("shop")
	s.Restart()
	s.Advance(11 * time.Second)
	s.take("shop", "UPDATE").Is(first.Raw)
	s.ack(first)
	second := s.take("shop", "UPDATE")
	s.ack(first) // That does not settle the second.
	s.Advance(11 * time.Second)
	s.take("shop", "UPDATE").Is(second.Raw)
}

func TestADeclinedDeliveryBacksOffAloneAndIsParkedAfterAWeek(t *testing.T) {
	s, _ := sharedProduct(t)
	s.verdict("erp", "name", "B")
	update := s.take("shop", "UPDATE")
	for _, wait := range []time.Duration{time.Second, 2 * time.Second, 4 * time.Second} {
		s.decline(update)
		s.Advance(wait - 100*time.Millisecond)
		s.isDueNothing("shop")
		s.Advance(200 * time.Millisecond)
		s.take("shop", "UPDATE").Is(update.Raw)
	}
	s.decline(update)
	s.Put("erp", "Product", `{"externalId": "m2", "name": "Other"}`)
	s.ack(s.take("shop", "CREATE"), "s2")

	s.Advance(7 * 24 * time.Hour)
	s.decline(s.take("shop", "UPDATE"))
	s.feeds("shop", "state attempts failures { reason }").At("0.[state,attempts,failures.4.reason]").Is(`["PARKED", 5, "It is locked."]`)
	s.mend("retry", "shop", "PARKED")
	s.take("shop", "UPDATE").Is(update.Raw)
	s.decline(update)
	s.verdict("erp", "name", "C")
	s.mend("release", "shop", "FAILING")
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"C"`)
}

func TestADeliveryThatIsDeclinedAgainGivesWayToWhatHasChangedSince(t *testing.T) {
	for name, story := range map[string]struct {
		isHeld       bool
		change, then string
	}{
		"a mended update":   {true, `"name": "Mended"`, `[{"action": "UPDATE", "name": "Mended"}]`},
		"a mended creation": {false, `"name": "Mended"`, `[{"action": "CREATE", "name": "Mended"}]`},
		"a deleted record that may not have been made": {false, `"isDeleted": true`, `[{"action": "DELETE", "name": "Bad"}]`},
		"a deleted record": {true, `"isDeleted": true`, `[{"action": "DELETE", "name": "Bad"}]`},
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, "", follows("Product"), "")
			if story.isHeld {
				s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
				s.ack(s.take("shop", "CREATE"), "s1")
			}
			s.Put("erp", "Product", `{"externalId": "m1", "name": "Bad"}`)
			refused := s.claim("shop").At("0")
			s.Put("erp", "Product", `{"externalId": "m1", `+story.change+`}`)
			s.decline(refused)
			s.Advance(time.Minute)
			s.claim("shop").At("0").Is(refused.Raw)
			s.decline(refused)
			s.claim("shop").At(`#.{action,"name":payload.data.name}`).Is(story.then)
		})
	}
}

func TestARenewedCreateIsFollowedUpSinceAnEarlierAttemptMayBeStored(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	create := s.take("shop", "CREATE")
	s.verdict("erp", "name", "B")
	s.Advance(time.Minute)
	s.decline(s.take("shop", "CREATE"))
	s.take("shop", "CREATE").At("id").Is(create.At("id").Raw)
	s.ack(create, "s1")
	s.take("shop", "UPDATE").At("payload.data.name").Is(`"B"`)
}

func TestAChangeThatTheSubscriberDoesNotSeeRenewsNothing(t *testing.T) {
	s := start(t, "", "shapes: {Product: {subscribe: ALL, sees: [name]}}", "")
	s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	s.decline(s.take("shop", "CREATE"))
	s.verdict("erp", "price", "5")
	s.Advance(8 * 24 * time.Hour)
	s.decline(s.take("shop", "CREATE"))
	s.states("shop").Is(`["PARKED"]`)
}

func TestADeclinedCreateIsDroppedWhenTheSubscriberTurnsOutToHaveTheRecord(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.Put("erp", "Product", `{"sku": "K", "name": "A"}`)
	s.decline(s.take("shop", "CREATE"))
	s.Put("shop", "Product", `{"externalId": "s1", "sku": "K"}`)
	s.take("shop", "UPDATE").At("payload.data.[externalId,name]").Is(`[["s1"], "A"]`)
}

func TestAnAcknowledgementWithoutAnIDIsShown(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	hiveID := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	create := s.take("shop", "CREATE")
	s.ack(create, "null")
	const counts = `{ deliveryStatus(integrationKey: "shop") { counts { state count } } }`
	s.Do(counts).At("counts").Is(`[{"state": "UNIDENTIFIED", "count": 1}]`)
	s.verdict("erp", "name", "B")
	s.Do(`{ recordFeeds(hiveId: "` + hiveID + `") { state version } }`).Is(`[{"state": "DUE", "version": 1}]`)
	s.ack(s.take("shop", "UPDATE"))
	s.ack(create, "s1")
	s.Do(counts).At("counts").Is(`[]`)
}

func TestABadAcknowledgementAttachesNothingAndLosesNothing(t *testing.T) {
	s := start(t, follows("Order"), "", "")
	hiveID := s.Put("shop", "Order", `{"externalId": "o", "lines": [{"externalId": "a"}, {"externalId": "b"}]}`)
	create := s.take("erp", "CREATE")
	s.tryAck(create, strings.Repeat("9", 513)).Is(`["TOO_LARGE"]`)
	s.tryAck(create, "a\x00b").Is(`["INVALID_VALUE"]`)
	s.tryAck(create, "SO-1", "10", "10").Is(`["IDENTITY_CONFLICT"]`)
	s.Do(`mutation { acknowledge(id: "` + create.At("id").Str + `", parts: {hiveId: "` + hiveID + `", externalId: "1"}) { problems { code path } } }`).
		At("problems").Is(`[{"code": "UNKNOWN_HIVE_ID", "path": "parts[0]"}]`)
	s.Record(hiveID, "identities { externalId }").At("identities.#").Is(`1`)
	s.Advance(time.Minute)
	s.ack(s.take("erp", "CREATE"), "SO-1", "10", "20")
}

func TestAnIntegrationSettlesOnlyWhatItWasHanded(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	hiveID := s.Put("erp", "Product", `{"externalId": "m1", "name": "A"}`)
	id := s.take("shop", "CREATE").At("id").Str
	crm := s.WithKey(hub.Integration, "crm")
	const acknowledge = `mutation($id: ID!) { acknowledge(id: $id, externalId: "x") { problems { code } } }`
	crm.Refused(fault.Forbidden, acknowledge, hubtest.Vars{"id": id})
	crm.Refused(fault.Forbidden, `mutation { claimDeliveries(integrationKey: "shop") { id } }`)
	crm.Refused(fault.Forbidden, `{ feeds(integrationKey: "shop") { nodes { id } } }`)
	for _, forged := range []string{strings.Replace(id, "-2-", "-3-", 1), hiveID + "-3", "", "m1-3-1"} {
		crm.Refused(fault.NotFound, acknowledge, hubtest.Vars{"id": forged})
	}
	s.Refused(fault.Invalid, `mutation { claimDeliveries(integrationKey: "shop", leaseSeconds: 0) { id } }`)
	s.Refused(fault.TooLarge, `mutation { claimDeliveries(integrationKey: "shop", first: 1001) { id } }`)
}

func TestASenderIsToldOfEachFateOnce(t *testing.T) {
	s := start(t, "", "rules: {Product: RETRY_IF_NOT_FOUND}, retry: {limit: 1}", "")
	id := s.Send("shop", "Product", `{"sku": "K"}`, hubtest.Vars{"messageId": "e-1"}).At("id").Str
	s.claim("shop").Is(`[]`)
	s.Advance(time.Minute)
	failed := s.take("shop", "NOTICE")
	failed.At("payload.[id,messageId,status,hiveId,problems.0.identifiers]").Is(`["` + id + `", "e-1", "FAILED", null, {"sku": "K"}]`)
	s.WithKey(hub.Analyst, "").Do(`{ feeds(integrationKey: "shop") { nodes { delivery { payload } } } }`).At("nodes").Is(`[{"delivery": null}]`)

	s.Do(`mutation { replayMessage(id: ` + id + `) { id } }`)
	hiveID := s.Put("erp", "Product", `{"sku": "K"}`)
	s.Advance(0)
	s.ack(failed)
	accepted := s.take("shop", "NOTICE")
	accepted.At("[hiveId,payload.status]").Is(`["` + hiveID + `", "ACCEPTED"]`)
	s.ack(accepted)

	s.Send("shop", "Nothing", `{}`)
	s.Advance(31 * 24 * time.Hour)
	s.claim("shop").Is(`[]`)
}

func TestAPauseDropsNothingHoweverLongItLasts(t *testing.T) {
	s, hiveID := sharedProduct(t)
	s.Do(`mutation { pauseIntegration(integrationKey: "shop", messages: true, deliveries: true) { areMessagesPaused } }`)
	paused := s.Send("shop", "Product", `{"externalId": "s1", "name": "Mine"}`)
	paused.At("problems.#.code").Is(`["PAUSED"]`)
	s.verdict("erp", "price", "6")
	s.Restart()
	for range 3 {
		s.Advance(10 * 24 * time.Hour)
	}
	s.isDueNothing("shop", "erp")

	s.Do(`mutation { pauseIntegration(integrationKey: "shop", messages: false) { areDeliveriesPaused } }`).Is(`{"areDeliveriesPaused": true}`)
	s.Advance(0)
	s.Message(paused.At("id").Str, "status retries hiveId").Is(`{"status": "ACCEPTED", "retries": 0, "hiveId": "` + hiveID + `"}`)
	s.Do(`mutation { pauseIntegration(integrationKey: "shop", deliveries: false) { areDeliveriesPaused } }`)
	s.take("shop", "UPDATE").At("payload.data.[name,price]").Is(`["Mine", "6"]`)
}

func TestFeedsComeInPages(t *testing.T) {
	s := start(t, "", follows("Product"), "")
	s.load("erp", "Product", 5, `{"externalId": %d, "name": "Jug"}`)
	s.Do(`mutation { claimDeliveries(integrationKey: "shop", first: 2) { id } }`)
	const page = `query($after: String) { feeds(integrationKey: "shop", first: 3, after: $after) { nodes { state } pageInfo { hasNextPage endCursor } } }`
	first := s.Do(page)
	first.At("[nodes.#.state,pageInfo.hasNextPage]").Is(`[["OUT", "OUT", "DUE"], true]`)
	s.Do(page, hubtest.Vars{"after": first.At("pageInfo.endCursor").Str}).At("[nodes.#.state,pageInfo.hasNextPage]").Is(`[["DUE", "DUE"], false]`)
}
