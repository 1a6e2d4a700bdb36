package decide_test

import (
	"fmt"
	"testing"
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
