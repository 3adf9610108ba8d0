package shaping

import (
	"slices"
	"testing"

	"github.com/strata-compiler/strata/ir"
)

// eachGrouping calls visit with the lengths of each way to cut n dimensions into groups.
func eachGrouping(lengths []int, n int, visit func([]int)) {
	if n == 0 {
		visit(lengths)
	}
	for length := 1; length <= n; length++ {
		eachGrouping(append(lengths, length), n-length, visit)
	}
}

func TestFindCollapseFindsEveryCollapseWithOneFreeSize(t *testing.T) {
	sizes := []int64{1, 2, 3, ir.Dynamic}
	for code := range 1 << 10 {
		wide := make([]int64, 5)
		for i := range wide {
			wide[i] = sizes[code>>(2*i)&3]
		}
		eachGrouping(nil, len(wide), func(lengths []int) {
			narrow := GroupsOf(lengths...).Collapse(wide)
			groups, ok := FindCollapse(wide, narrow)
			if ok != (ir.CountDynamic(narrow) <= 1) {
				t.Fatalf("FindCollapse(%v, %v) reports %v", wide, narrow, ok)
			}
			if ok && (!slices.Equal(groups.Collapse(wide), narrow) || len(slices.Concat(groups...)) != len(wide)) {
				t.Fatalf("FindCollapse(%v, %v) = %v", wide, narrow, groups)
			}
		})
	}
}
