package arith_test

import (
	"slices"
	"testing"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
)

func TestALargeConstantFoldsWhollyOrNotAtAll(t *testing.T) {
	const count, dividend = 50_001, 1 << 20
	shaped := ir.Vector([]int64{count}, ir.Int(24))
	divisors, want := make([]int64, count), make([]int64, count)
	for i := range divisors {
		divisors[i], want[i] = int64(i+1), dividend/int64(i+1)
	}
	op := arith.NewDivSI(new(ir.Builder), ir.Placeholder(shaped), ir.Placeholder(shaped))
	fold := func() ir.Attr {
		return op.Fold([]ir.Attr{ir.DenseInts(shaped, dividend), ir.DenseInts(shaped, divisors...)}).One.Attr
	}
	if got, ok := fold().(*ir.DenseAttr); !ok || !slices.Equal(got.Ints(), want) {
		t.Error("the quotients are wrong")
	}
	if divisors[count-1] = 0; fold() != nil {
		t.Error("a division by zero folds")
	}
}
