package intset_test

import (
	"fmt"

	"github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/intset"
)

// For 0 <= i < 100, bound i floordiv 8.
func ExampleSet_Bounds() {
	set, i := intset.New(1), affine.Unit(0)
	set.AddIneq(i)
	set.AddLess(i, affine.Linear{Const: 100})
	bounds, err := set.Bounds(set.AddFloorDiv(i, 8))
	fmt.Println(bounds.Min, bounds.Max, err)
	// Output: 0 12 <nil>
}
