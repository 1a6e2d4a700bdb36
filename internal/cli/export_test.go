package cli_test

import (
	"regexp"
	"testing"

	"github.com/skephub/skep/internal/hub"
)

var hiveID = regexp.MustCompile(`\b[0-9A-F]{12}\b`)

func (r result) writes(want string) {
	r.t.Helper()
	if got := hiveID.ReplaceAllString(r.exits(0).out, "#"); got != want {
		r.t.Errorf(" got %q\nwant %q", got, want)
	}
}

func TestAnExportGoesInAgainAndChangesNothing(t *testing.T) {
	s := newShell(t, company)
	s.Put("erp", "Product", `{"externalId": ["007", "[8]"], "sku": "'=A", "name": " @a\r\n\"b\" ", "price": "1.234", "active": true, "extra": "1", "tags": ["-a", "b,c"]}`)
	s.Put("erp", "Product", `{"externalId": "[\"9\"]", "name": "#N/A", "price": "-2.500", "launch": "2025-03-04", "extra": {"n": 1.10}}`)
	s.Put("erp", "Order", `{"externalId": "-1", "gift": "007", "shipTo": {"city": "+"}, "lines": [{"product": "007", "quantity": 2}, {"product": "007"}]}`)
	s.Put("erp", "Order", `{"externalId": "2", "lines": [{"externalId": "10", "quantity": -1}]}`)
	for _, shape := range []string{"Product", "Order"} {
		before := s.records(shape).Raw
		for _, sender := range []string{"erp", "shop", ""} {
			for _, format := range []string{"csv", "ndjson"} {
				file := s.run("", "export", "--shape", shape, "--format", format, "--integration", sender).exits(0).out
				if sender == "shop" {
					s.run(file, "import", "-", "--shape", shape, "--integration", sender).exits(0, "2 rows", "0 created")
				} else {
					s.imports(shape, file).exits(0, "2 unchanged")
				}
				s.records(shape).Is(before)
			}
		}
	}
}

func TestAViewKeepsValuesThatReadLikeItsIntegrationsWords(t *testing.T) {
	s := newShell(t, `
shapes:
  Address: {fields: {city: text, country: text}}
  Customer:
    fields: {code: text, rank: integer, tags: {type: text, list: true}, address: {ref: Address, owned: true}}
    keys: [{fields: [code]}]
integrations:
  crm: {}
  erp:
    nulls: [NULL]
    shapes:
      Address: {values: {country: {DE: Germany}}}
      Customer: {sees: ALL, values: {code: {a: A}, rank: {1: 10}, tags: {new: New}}}`)
	ana := s.Put("crm", "Customer", `{"code": "a", "rank": 1, "tags": ["new", "New", "NULL"], "address": {"city": "NULL", "country": "DE"}}`)
	bo := s.Put("crm", "Customer", `{"code": "A", "rank": 2, "tags": ["x"], "address": {"city": "Bern", "country": "CH"}}`)
	before := s.records("Customer").Raw
	s.Put("erp", "Customer", s.Record(ana, `view(integrationKey: "erp")`).At("view.data").Raw)
	s.records("Customer").Is(before)
	for _, format := range []string{"csv", "ndjson"} {
		s.imports("Customer", s.run("", "export", "--shape", "Customer", "--format", format, "--integration", "erp").exits(0).out).exits(0, "2 unchanged")
		s.records("Customer").Is(before)
	}

	s.imports("Customer", "hiveId,rank,tags,address.city,address.country\n"+bo+",1,new,NULL,DE\n").exits(0, "1 updated")
	s.Record(bo, "data").At("data.[rank,tags,address.country,address.city]").Is(`[10, ["New"], "Germany"]`)
}

func TestAnExportHasOnlyWhatItsIntegrationSees(t *testing.T) {
	s := newShell(t, company)
	s.Put("erp", "Product", `{"externalId": "e", "sku": "A", "name": "=1+1", "price": "-2.50", "active": true}`)
	s.Put("erp", "Product", `{"sku": "B"}`)
	s.Put("shop", "Product", `{"externalId": "s", "sku": "A", "launch": "2025-01-31"}`)
	s.run("", "export", "--shape", "Product", "--integration", "erp").writes("\ufeffhiveId,externalId,sku,name,price,active\n#,e,A,'=1+1,-2.50,true\n#,,B,,,\n")
	s.run("", "export", "--shape", "Product", "--integration", "erp", "--held-by", "shop").writes("\ufeffhiveId,externalId,sku,name,price,active\n#,e,A,'=1+1,-2.50,true\n")
	s.run("", "export", "--shape", "Product", "--format", "ndjson", "--where", `{"sku": {"eq": "B"}}`).writes(`{"hiveId":"#","sku":"B"}` + "\n")

	s.token = s.WithKey(hub.Integration, "shop").Token
	s.run("", "export", "--shape", "Product").writes("\ufeffhiveId,externalId,title,active\n#,s,'=1+1,live\n")
	s.run("", "export", "--shape", "Product", "--integration", "erp").exits(1, `reads only as "shop"`)
	s.run("", "export", "--shape", "Product", "--where", `{"price": {"lt": "0"}}`).exits(1)
}

func TestAnExportHasEveryPage(t *testing.T) {
	s := newShell(t, company)
	s.imports("Product", numbered("sku", 1, 1201)).exits(0)
	s.imports("Product", s.run("", "export", "--shape", "Product").exits(0).out).exits(0, "1201 rows")
	s.run("", "export", "--shape", "Prodcut").exits(1, `Did you mean "Product"?`)
}

func TestAnExportsFilterCountsDaysInTheGivenZone(t *testing.T) {
	s := newShell(t, "shapes: {Visit: {fields: {at: timestamp}}}\nintegrations: {erp: {}}")
	s.Put("erp", "Visit", `{"externalId": 1, "at": "2025-01-31T20:00:00Z"}`)
	february := []string{"export", "--shape", "Visit", "--format", "ndjson", "--where", `{"at": {"gte": "2025-02-01"}}`}
	s.run("", february...).writes("")
	s.run("", append(february, "--time-zone", "Pacific/Auckland")...).writes(`{"hiveId":"#","at":"2025-01-31T20:00:00Z"}` + "\n")
}
