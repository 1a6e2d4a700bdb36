package decide_test

import (
	"cmp"
	"fmt"
	"testing"

	"github.com/skephub/skep/internal/testkit"
)

func TestImportingAnExportUndoesNoEditThenOrLater(t *testing.T) {
	const nightly = `{"externalId": "a", "name": "Ann"}`
	s := newScript(t, nil)
	customer := s.put("erp", "Customer", nightly, snapshot)
	row := func(name string) string { return fmt.Sprintf(`{"hiveId": %q, "name": %q}`, customer.hiveID(), name) }
	s.put("crm", "Customer", row("Edited"))
	s.put("erp", "Customer", row("Edited"), snapshot)
	s.put("erp", "Customer", nightly, snapshot).has(`{"name": "Edited"}`)

	s.put("erp", "Customer", row("Edited"), snapshot)
	s.put("crm", "Customer", row("Edited again"))
	s.put("erp", "Customer", row("Edited"), snapshot).has(`{"name": "Edited again"}`)
	s.put("erp", "Customer", row("Ann"), snapshot).has(`{"name": "Ann"}`)
}

func TestARowWithAHiveIDIsAClaimWhereNoEchoCanStandForIt(t *testing.T) {
	s := newScript(t, nil)
	customer := s.put("erp", "Customer", `{"externalId": "a", "name": "Ann"}`, snapshot)
	row := func(name string) string { return fmt.Sprintf(`{"hiveId": %q, "name": %q}`, customer.hiveID(), name) }
	s.put("crm", "Customer", row("Bob"))
	for range 201 {
		s.put("erp", "Customer", row("Bob"), snapshot)
	}
	s.put("crm", "Customer", row("Cy"))
	s.put("erp", "Customer", row("Bob"), snapshot).has(`{"name": "Cy"}`)

	customer = s.put("erp", "Customer", `{"externalId": "b", "name": "Jgu"}`, snapshot)
	_, pinErr := s.world.Pin(customer.id, "name", `"Jug"`, "admin")
	s.put("erp", "Customer", row("Jug"), snapshot)
	_, _, unpinErr := s.world.Unpin(customer.id, "name", "admin")
	testkit.Must(t, cmp.Or(pinErr, unpinErr))
	customer.has(`{"name": "Jug"}`)
}
