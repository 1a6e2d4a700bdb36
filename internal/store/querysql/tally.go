package querysql

import (
	"strconv"
	"strings"

	"github.com/cockroachdb/apd/v3"

	"github.com/skephub/skep/internal/filter"
)

// exact rounds nothing. The limits on digits and terms keep results far inside its range, so its methods cannot fail.
var exact = apd.BaseContext

// averagePlaces is how many more decimal places an average has than the sum that it comes from.
const averagePlaces = 6

// combine folds one more number into a sum, a minimum or a maximum. The total is nil before the first.
func combine(function filter.Function, total, next *apd.Decimal) *apd.Decimal {
	switch {
	case total == nil:
		return new(apd.Decimal).Set(next)
	case function == filter.Sum || function == filter.Average:
		_, _ = exact.Add(total, total, next)
	case isMoreExtreme(function, next.Cmp(total)):
		total.Set(next)
	}
	return total
}

func isMoreExtreme(function filter.Function, order int) bool {
	return function == filter.Minimum && order < 0 || function == filter.Maximum && order > 0
}

func average(sum *apd.Decimal, count int64) *apd.Decimal {
	exponent := min(sum.Exponent, 0) - averagePlaces
	rounding := exact.WithPrecision(uint32(sum.NumDigits()) + uint32(sum.Exponent-exponent) + 20) // 20 digits hold any count.
	var quotient apd.Decimal
	_, _ = rounding.Quo(&quotient, sum, apd.New(count, 0))
	_, _ = rounding.Quantize(&quotient, &quotient, exponent)
	quotient.Reduce(&quotient)
	return &quotient
}

// foldOperands works a measure out from the values of its paths, row after row with a space between each two.
func foldOperands(operands string, m filter.Measure) (total *apd.Decimal, err error) {
	constants := map[string]apd.Decimal{}
	for _, term := range m.Formula {
		if !term.Number.IsNull() {
			constants[term.Number.Stored()] = *term.Number.Number()
		}
	}
	var operand, result apd.Decimal
	next := func(term filter.Term) apd.Decimal {
		if term.Path == nil {
			return constants[term.Number.Stored()]
		}
		var text string
		text, operands, _ = strings.Cut(operands, " ")
		if err == nil {
			operand, err = readDecimal(text)
		}
		return operand
	}
	for operands != "" && err == nil {
		result = filter.Evaluate(m.Formula, next, calculate)
		total = combine(m.Function, total, &result)
	}
	return total, err
}

func calculate(left apd.Decimal, sign byte, right apd.Decimal) (result apd.Decimal) {
	switch sign {
	case '+':
		_, _ = exact.Add(&result, &left, &right)
	case '-':
		_, _ = exact.Sub(&result, &left, &right)
	default:
		_, _ = exact.Mul(&result, &left, &right)
	}
	return result
}

// readDecimal takes a short cut for the usual decimal, which apd reads several times slower.
func readDecimal(text string) (decimal apd.Decimal, err error) {
	whole, fraction, _ := strings.Cut(text, ".")
	if digits, err := strconv.ParseInt(whole+fraction, 10, 64); err == nil {
		decimal.SetFinite(digits, -int32(len(fraction)))
		return decimal, nil
	}
	_, _, err = decimal.SetString(text)
	return decimal, err
}
