package columns_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/skephub/skep/internal/columns"
	"github.com/skephub/skep/internal/testkit"
)

// outlines checks a file's entries, each written as name=path, with ? after a guess and @ before its bounds.
// It returns the target with all of them in its map, as the Import page sends it.
func outlines(t *testing.T, target columns.Target, content, want string) columns.Target {
	t.Helper()
	sample, err := columns.SampleOf(t.Context(), load(t, target, content))
	testkit.Must(t, err)
	var got []string
	entries := target.Outline(sample)
	target.Map = map[string]string{}
	for _, entry := range entries {
		text := entry.Name + "=" + entry.Path
		if entry.IsGuess {
			text += "?"
		}
		got, target.Map[entry.Name] = append(got, strings.TrimSuffix(text+"@"+entry.Within, "@")), entry.Path
	}
	if got := strings.Join(got, " "); got != want {
		t.Errorf(" got %s\nwant %s", got, want)
	}
	return target
}

func TestTheNamesInAListAreOutlinedOnceItHasAPlace(t *testing.T) {
	shop := target(t, "shop", "Order")
	const order = `{"number":"A","items":[{"sku":"J","note":"x"},{"sku":"K","Quantity":2,"vat":[{"rate":19}]}]}`
	outlines(t, shop, order, "number=number items=")

	shop.Map = map[string]string{"items": "lines", "items[].vat": "lines.taxes"}
	mapped := outlines(t, shop, order, "number=number items=lines items[].sku=lines.product.sku?@lines items[].note=@lines "+
		"items[].Quantity=lines.quantity@lines items[].vat=lines.taxes@lines items[].vat[].rate=lines.taxes.rate@lines.taxes")
	gives(t, mapped, order, `{"number":"A","lines":[{"product":{"sku":"J"}},{"product":{"sku":"K"},"quantity":2,"taxes":[{"rate":19}]}]}`)
}

func TestTheNamesInASingleObjectCanGoAnywhere(t *testing.T) {
	erp := target(t, "erp", "Product")
	const jug = `{"sku":"J","cost":{"amount":"9.90"},"extra":{"kept":"whole"}}`
	mapped := outlines(t, erp, jug, "sku=sku cost= cost.amount= extra=extra")
	mapped.Map["cost.amount"] = "price"
	gives(t, mapped, jug, `{"sku":"J","price":"9.90","extra":{"kept":"whole"}}`)
}

func TestAnObjectWithoutAFieldIsSpreadOverTheRowsOwn(t *testing.T) {
	erp := target(t, "erp", "Product")
	const jug = `{"sku":"J","name":{"price":"9.90","colour":"red"},"old":{"price":"8"}}`
	mapped := outlines(t, erp, jug, "sku=sku name= name.price=price? name.colour= old= old.price=")
	gives(t, mapped, jug, `{"sku":"J","price":"9.90"}`)

	outlines(t, erp, `{"sku":"J","maker":{"id":7,"name":"Clay Works"}}`, "sku=sku maker= maker.id= maker.name=")
	erp.Map = map[string]string{"old": ""}
	outlines(t, erp, `{"sku":"J","old":{"price":"8"}}`, "sku=sku old= old.price=")
}

func TestAnOutlineFollowsTheSendersDottedNames(t *testing.T) {
	const order = `{"head":{"number":"x","no":"A"},"customer":{"name":"Ana","card":"7"},"lines":[{"pack":{"count":2,"number":"y"}}]}`
	mapped := outlines(t, target(t, "till", "Order"), order, "head= head.number= head.no=number customer=customer customer.name=customer.name customer.card=externalId "+
		"lines=lines lines[].pack=@lines lines[].pack.count=lines.quantity@lines lines[].pack.number=@lines")
	gives(t, mapped, order, `{"head.no":"A","customer":{"name":"Ana"},"externalId":"7","lines":[{"pack.count":2}]}`)
}

func TestTheNamesInATablesCellStayUnderItsField(t *testing.T) {
	const table = "number;customer;memo\nA;{\"id\":7};{\"a\":1}\n"
	mapped := outlines(t, target(t, "erp", "Order"), table, "number=number customer=customer customer.id=customer.externalId?@customer memo=")
	gives(t, mapped, table, `{"number":"A","customer":{"externalId":7}}`)
}

func TestAnOutlineLeavesOutWhatTheSendersOwnNameShadows(t *testing.T) {
	outlines(t, target(t, "shop", "Product"), "id,name,title\n1,#1001,Jug\n", "id=externalId name= title=name")
}

func TestAnObjectWithTooManyNamesIsOneEntry(t *testing.T) {
	var stock []string
	for shelf := range 500 {
		stock = append(stock, fmt.Sprintf(`"%d":1`, shelf))
	}
	outlines(t, target(t, "erp", "Product"), `{"sku":"J","stock":{`+strings.Join(stock, ",")+`}}`, "sku=sku stock=")
}

func TestNoGuessOverwritesAnotherRecordOrViesWithAnObject(t *testing.T) {
	erp := target(t, "erp", "Order")
	outlines(t, erp, "number,name,price,sku,Customer name\nA,#1,2,J,Ana\n", "number=number name= price= sku=lines.product.sku? Customer name=customer.name?")
	outlines(t, erp, `{"number":"A","quantity":3,"lines":[{"quantity":1}]}`, "number=number quantity= lines=lines lines[].quantity=lines.quantity@lines")
}

func TestTheSendersWordsForNullDoNotCountForAType(t *testing.T) {
	shop := target(t, "shop", "Product")
	sample, err := columns.SampleOf(t.Context(), load(t, shop, "id,stock\na,NULL\nb,2\n"))
	testkit.Must(t, err)
	if got, want := string(sample.JSON(shop.Sender.Nulls)), `[{"id":"a","stock":2},{"id":"b"}]`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestNothingInsideAnotherRecordIsGuessedAsTheRowsOwn(t *testing.T) {
	outlines(t, target(t, "erp", "Product"), `[{"sku": "a", "maker": {"makerId": 7, "contact": {"name": "Bob"}}}]`,
		"sku=sku maker= maker.makerId= maker.contact= maker.contact.name=")
}
