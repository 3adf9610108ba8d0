package affine

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
)

// basisOp is what affine.linearize_index and affine.delinearize_index share.
type basisOp struct{ *ir.Op }

// Unbounded stands, in a padded basis, for a first size that is left out. No real size is zero.
var Unbounded = ir.Mixed{}

func (op basisOp) static() []int64 { return ir.I64Array.Get(op.Prop(0)) }

// rank returns the number of indices.
func (op basisOp) rank() int {
	if op.Kind() == &LinearizeIndexKind {
		return len(op.OperandGroup(0))
	}
	return len(op.Results())
}

// HasOuterBound reports whether the basis has a size for the first index.
func (op basisOp) HasOuterBound() bool { return len(op.static()) == op.rank() }

// MixedBasis returns the sizes that the op lists.
func (op basisOp) MixedBasis() []ir.Mixed { return ir.JoinMixed(op.static(), op.OperandGroup(1)) }

// PaddedBasis returns a size for each index, of which the first may be Unbounded.
func (op basisOp) PaddedBasis() []ir.Mixed {
	if op.HasOuterBound() {
		return op.MixedBasis()
	}
	return slices.Insert(op.MixedBasis(), 0, Unbounded)
}

func splitBasis(padded []ir.Mixed) (static []int64, dynamic []*ir.Value) {
	if len(padded) > 0 && padded[0] == Unbounded {
		padded = padded[1:]
	}
	return ir.SplitMixed(padded)
}

// Delinearize builds the indices of a position in a padded basis.
func Delinearize(site ir.Site, position *ir.Value, padded []ir.Mixed) []*ir.Value {
	static, dynamic := splitBasis(padded)
	return NewDelinearizeIndex(site, slices.Repeat([]ir.Type{ir.Index}, len(padded)), position, dynamic, static).Results()
}

// Linearize builds the position of some indices in a padded basis.
func Linearize(site ir.Site, indices []*ir.Value, padded []ir.Mixed, disjoint bool) *ir.Value {
	static, dynamic := splitBasis(padded)
	return NewLinearizeIndex(site, indices, dynamic, static).SetDisjoint(disjoint).Out()
}

// Verify implements ir.Verifier.
func (op basisOp) Verify() error {
	static := op.static()
	if op.rank() != len(static) && op.rank() != len(static)+1 {
		return op.Errorf("should have a basis element for each index except possibly the first")
	}
	if ir.CountDynamic(static) != len(op.OperandGroup(1)) {
		return op.Errorf("mismatch between dynamic and static basis")
	}
	if slices.ContainsFunc(static, func(size int64) bool { return size <= 0 && size != ir.Dynamic }) {
		return op.Errorf("no basis element may be statically non-positive")
	}
	return nil
}
