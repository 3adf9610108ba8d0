package shaping

import "github.com/strata-compiler/strata/ir"

// DroppedDims says which unit dimensions of full are left out of reduced, and fails if reduced is anything else.
// Where there is a choice, it keeps the first.
func DroppedDims(full, reduced []int64) (dropped []bool, ok bool) {
	dropped = make([]bool, len(full))
	for i, size := range full {
		switch {
		case len(reduced) > 0 && reduced[0] == size:
			reduced = reduced[1:]
		case size == 1:
			dropped[i] = true
		default:
			return nil, false
		}
	}
	return dropped, len(reduced) == 0
}

// Without returns the items that are not dropped.
func Without[T any](items []T, dropped []bool) []T {
	kept := make([]T, 0, len(items))
	for i, item := range items {
		if !dropped[i] {
			kept = append(kept, item)
		}
	}
	return kept
}

// VerifyRankReduced checks that an op's type is the full one, less some unit dimensions. It ignores layouts.
func VerifyRankReduced(op *ir.Op, full, reduced ir.Shaped) error {
	if full == reduced {
		return nil
	}
	if len(reduced.Shape()) > len(full.Shape()) {
		return op.Errorf("expected rank to be smaller or equal to the other rank")
	}
	if _, ok := DroppedDims(full.Shape(), reduced.Shape()); !ok {
		return op.Errorf("expected type to be %v or a rank-reduced version. (size mismatch)", full)
	}
	if full.Elem() != reduced.Elem() {
		return op.Errorf("expected element type to be %v", full.Elem())
	}
	return nil
}
