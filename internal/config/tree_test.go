package config

import (
	"fmt"
	"strings"
	"testing"
)

// unfolded lists a node and all below it.
func unfolded(node *Node) []string {
	line := node.Path() + " " + strings.TrimSuffix(string(node.Rule), "_IF_NOT_FOUND")
	if node.IsRecursive {
		line += " recursive"
	}
	lines := []string{line}
	for _, child := range node.Children() {
		lines = append(lines, unfolded(child)...)
	}
	return lines
}

const ruledShop = baseShapes + "integrations: {shop: {rules: {Order: FAIL_IF_NOT_FOUND, Order.lines.product: RETRY_IF_NOT_FOUND, Order.previous: RETRY_IF_NOT_FOUND}}}"

func TestARuleBelongsToOnePathAndIsNotInherited(t *testing.T) {
	config := compiled(t, ruledShop)
	shop := config.Integration("shop")
	same(t, unfolded(shop.Root(config.Shape("Order"))), []string{
		"Order FAIL",
		"Order.lines CREATE",
		"Order.lines.product RETRY",
		"Order.lines.order CREATE recursive",
		"Order.previous RETRY recursive",
	})
	same(t, unfolded(shop.Root(config.Shape("Product"))), []string{"Product CREATE"})
}

func TestDeeperObjectsContinueFromTheEarlierNode(t *testing.T) {
	config := compiled(t, ruledShop)
	for path, want := range map[string]string{
		"Order.previous.previous.previous": "Order.previous RETRY recursive",
		"Order.previous.lines.product":     "Order.lines.product RETRY",
		"Order.lines.order.previous":       "Order.previous RETRY recursive",
	} {
		node, err := config.Node(config.Integration("shop"), path)
		same(t, err, nil)
		same(t, unfolded(node), []string{want})
	}
}

// denseSource has shapes that all refer to each other.
func denseSource(shapes int) string {
	var fields, source strings.Builder
	for i := range shapes {
		fmt.Fprintf(&fields, "s%d: {ref: S%[1]d}, ", i)
	}
	source.WriteString("integrations: {shop: {rules: {S0.s1.s2.s3: FAIL_IF_NOT_FOUND}}}\nshapes:\n")
	for i := range shapes {
		fmt.Fprintf(&source, "  S%d: {fields: {%s}}\n", i, &fields)
	}
	return source.String()
}

func TestShapesThatAllReferToEachOtherUnfoldOnlyAsFarAsAsked(t *testing.T) {
	config := compiled(t, denseSource(40))
	node, err := config.Node(config.Integration("shop"), "S0.s1.s9.s1.s2.s3")
	same(t, err, nil)
	same(t, []any{node.Path(), node.Rule, len(node.Children())}, []any{"S0.s1.s2.s3", FailIfNotFound, 40})
}

func BenchmarkWalkToALinesProduct(b *testing.B) {
	config := compiled(b, ruledShop)
	shop, order := config.Integration("shop"), config.Shape("Order")
	lines, product := order.Field("lines"), config.Shape("Line").Field("product")
	for b.Loop() {
		shop.Root(order).Child(lines).Child(product)
	}
}

func BenchmarkParseAndCompile(b *testing.B) {
	for _, shapes := range []int{20, 200} {
		source := denseSource(shapes)
		b.Run(fmt.Sprint(shapes*shapes, " fields"), func(b *testing.B) {
			for b.Loop() {
				compiled(b, source)
			}
		})
	}
}
