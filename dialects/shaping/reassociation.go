package shaping

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// A Reassociation lists, for each dimension of a collapsed shape, the consecutive dimensions of the expanded shape
// that it stands for. It is empty when the collapsed shape has rank 0.
type Reassociation [][]int64

// ReassociationProp is the kind of property that holds a Reassociation.
var ReassociationProp = ir.AttrKind[Reassociation]{
	Summary: "Array of 64-bit integer array attributes", Spell: ir.Spelling{Starts: "["},
	Is:     func(a ir.Attr) bool { return ir.IsArrayOf(a, ir.I64List.Is) },
	Decode: func(a ir.Attr) Reassociation { return ir.DecodeArray(a, ir.I64List.Decode) },
	Encode: func(r Reassociation) ir.Attr { return ir.ArrayOf(r, ir.I64List.Encode) },
}

// GroupsOf returns the reassociation whose groups have the given lengths.
func GroupsOf(lengths ...int) Reassociation {
	r, next := make(Reassociation, len(lengths)), int64(0)
	for i, length := range lengths {
		r[i] = make([]int64, length)
		for j := range length {
			r[i][j] = next
			next++
		}
	}
	return r
}

// Group returns the entries of an expanded list that belong to group i.
func Group[T any](r Reassociation, i int, expanded []T) []T {
	return expanded[r[i][0]:][:len(r[i])]
}

// Collapse returns the collapsed shape.
func (r Reassociation) Collapse(expanded []int64) []int64 {
	collapsed := make([]int64, len(r))
	for i := range r {
		collapsed[i] = ir.NumElements(Group(r, i, expanded))
	}
	return collapsed
}

// GroupOf returns the collapsed dimension to which an expanded one belongs.
func (r Reassociation) GroupOf(dim int64) int {
	return slices.IndexFunc(r, func(group []int64) bool { return slices.Contains(group, dim) })
}

// Then returns the one collapse that does r and then next.
func (r Reassociation) Then(next Reassociation) Reassociation {
	composed := make(Reassociation, len(next))
	for i := range next {
		composed[i] = slices.Concat(Group(next, i, r)...)
	}
	return composed
}

// Verify checks that the reassociation relates the two types.
func (r Reassociation) Verify(op *ir.Op, expanded, collapsed ir.Shaped) error {
	wide, narrow := expanded.Shape(), collapsed.Shape()
	if len(wide) < len(narrow) {
		return op.Errorf("expected the expanded type, %v to have a higher (or same) rank than the collapsed type, %v.", expanded, collapsed)
	}
	if len(narrow) != len(r) {
		return op.Errorf("expected collapsed rank (%d) to equal the number of reassociation maps (%d).", len(narrow), len(r))
	}
	if len(r) == 0 && slices.ContainsFunc(wide, func(size int64) bool { return size != 1 }) {
		return op.Errorf("expected every dimension of %v to be 1, since the collapsed type has rank 0", expanded)
	}
	next := int64(0)
	for i, group := range r {
		valid := len(group) > 0
		for _, dim := range group {
			valid, next = valid && dim == next, next+1
		}
		if !valid {
			return op.Errorf("expected reassociation map #%d to be valid and contiguous.", i)
		}
	}
	if len(r) > 0 && next != int64(len(wide)) {
		return op.Errorf("expected reassociation map #0 to have size equal to the expanded rank (%d), but it is %d.", len(wide), next)
	}
	for i, size := range narrow {
		switch group := Group(r, i, wide); {
		case slices.Contains(group, ir.Dynamic):
			if size != ir.Dynamic {
				return op.Errorf("expected dimension %d of collapsed type to be dynamic since one or more of the "+
					"corresponding dimensions in the expanded type is dynamic", i)
			}
		case ir.NumElements(group) == ir.Dynamic:
			return op.Errorf("the size of dimension %d of the collapsed type overflows", i)
		case size != ir.NumElements(group):
			return op.Errorf("expected dimension %d of collapsed type to be static value of %d", i, ir.NumElements(group))
		}
	}
	return nil
}

// VerifyOutputShape checks the sizes that an expanding op lists against its result's shape.
func VerifyOutputShape(op *ir.Op, static []int64, dynamic []*ir.Value) error {
	shape := ir.ShapeOf(op.Type())
	if len(static) != len(shape) {
		return op.Errorf("expected number of static shape dims to be equal to the output rank (%d) but found %d inputs instead",
			len(shape), len(static))
	}
	if n := ir.CountDynamic(static); n != len(dynamic) {
		return op.Errorf("mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has %d "+
			"dynamic dims while output_shape has %d values", n, len(dynamic))
	}
	return nil
}
