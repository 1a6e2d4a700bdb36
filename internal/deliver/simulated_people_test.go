package deliver_test

import (
	"fmt"
	"maps"
	"slices"
)

// thing is a real product or order, as the last edits leave it. The field "product" holds a label.
type thing struct {
	shape      string
	fields     map[string]string
	lines      []string
	quantities map[string]string // by line
	isDeleted  bool
	// had holds the products and lists of lines that it has had, and the systems that have tried to change its price.
	had map[string]bool
}

func (t *thing) describe() string {
	lines := make([]string, len(t.lines))
	for i, label := range t.lines {
		lines[i] = label + "=" + t.quantities[label]
	}
	return fmt.Sprint(t.fields, lines)
}

func (s *system) describe(r *row) string {
	held := thing{fields: maps.Clone(r.fields), lines: r.lineLabels(), quantities: map[string]string{}}
	if product := s.rows[r.fields["product"]]; product != nil {
		held.fields["product"] = product.fields["label"]
	}
	for _, line := range r.lines {
		held.quantities[line.Label] = line.Quantity
	}
	return held.describe()
}

// isFirstTime reports whether the thing has not had something before, and notes that it has now.
func (t *thing) isFirstTime(what any) bool {
	isFirst := !t.had[fmt.Sprint(what)]
	t.had[fmt.Sprint(what)] = true
	return isFirst
}

// edit is a person at work in a system.
func (s *system) edit() {
	rows := s.rowsWhere(func(r *row) bool { return s.truth[r.fields["label"]] != nil })
	if len(s.truth) < 4 && s.chance(30) || len(s.truth) == 0 {
		s.create()
		return
	}
	if len(rows) == 0 {
		return
	}
	r := pick(s.simulation, rows)
	change := s.editProduct
	if r.shape == "Order" {
		change = s.editOrder
	}
	if field := change(r, s.truth[r.fields["label"]]); field != "" {
		s.tell("%s edits the %s of %s", s.key, field, s.describe(r))
		if s.sendsWholeRows {
			field = ""
		}
		s.announce(r, field)
	}
}

func (s *system) products() []*row {
	return s.rowsWhere(func(r *row) bool { return r.shape == "Product" && r.fields["label"] != "" })
}

func (s *system) create() {
	r := &row{id: s.fresh(s.key), shape: "Product", fields: map[string]string{"label": s.fresh("thing")}}
	t := &thing{fields: maps.Clone(r.fields), quantities: map[string]string{}, had: map[string]bool{}}
	if products := s.products(); len(products) > 0 && s.chance(60) {
		r.shape = "Order"
		s.set(r, t, "note")
		s.refer(r, t, pick(s.simulation, products))
		s.setLines(r, t, []line{s.newLine(t), s.newLine(t)})
	} else {
		for _, field := range []string{"name", "colour", "price"} {
			s.set(r, t, field)
		}
	}
	t.shape, s.rows[r.id], s.truth[r.fields["label"]] = r.shape, r, t
	s.tell("%s creates %s", s.key, s.describe(r))
	s.announce(r, "")
}

// Each of these returns the field that it changed, or "" if it thought better of it.

func (s *system) set(r *row, t *thing, field string) string {
	r.fields[field] = s.fresh("v")
	t.fields[field] = r.fields[field]
	return field
}

func (s *system) editProduct(r *row, t *thing) string {
	field := pick(s.simulation, []string{"name", "name", "colour", "price"})
	if field != "price" || s.key == "erp" {
		return s.set(r, t, field)
	}
	// Whoever keeps overriding the source is left alone in the end, so each tries once.
	if !t.isFirstTime(s.key) {
		return ""
	}
	r.fields[field] = s.fresh("v")
	return field
}

func (s *system) editOrder(r *row, t *thing) string {
	switch roll := s.dice.IntN(100); {
	case roll < 25 || len(r.lines) == 0:
		return s.set(r, t, "note")
	case roll < 35 && len(s.products()) > 0:
		return s.refer(r, t, pick(s.simulation, s.products()))
	case roll < 65:
		line := &r.lines[s.dice.IntN(len(r.lines))]
		line.Quantity = s.fresh("v")
		t.quantities[line.Label] = line.Quantity
		return "lines"
	case roll < 82:
		return s.setLines(r, t, append(slices.Clone(r.lines), s.newLine(t)))
	case roll < 92:
		return s.setLines(r, t, r.lines[1:])
	case s.key == "erp":
		s.tell("%s deletes %s", s.key, r.id)
		t.isDeleted = true
		s.remove(r, true)
	}
	return ""
}

func (s *system) refer(r *row, t *thing, product *row) string {
	if !t.isFirstTime(product.fields["label"]) {
		return ""
	}
	r.fields["product"], t.fields["product"] = product.id, product.fields["label"]
	return "product"
}

func (s *system) newLine(t *thing) line {
	added := line{s.fresh(s.key), s.fresh("line"), s.fresh("v")}
	t.quantities[added.Label] = added.Quantity
	return added
}

func (s *system) setLines(r *row, t *thing, lines []line) string {
	labels := (&row{lines: lines}).lineLabels()
	if len(lines) == 0 || !t.isFirstTime(labels) {
		return ""
	}
	r.lines, t.lines = lines, labels
	return "lines"
}
