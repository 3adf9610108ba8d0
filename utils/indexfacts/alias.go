package indexfacts

import (
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

// origin returns the buffer of which one is a view.
func origin(buffer *ir.Value) *ir.Value {
	for view, ok := ir.DefinedBy[ir.ViewLike](buffer); ok; view, ok = ir.DefinedBy[ir.ViewLike](buffer) {
		buffer = view.ViewSource()
	}
	return buffer
}

func isAllocation(v *ir.Value) bool {
	return ir.Is[memref.AllocOp](v.DefiningOp()) || ir.Is[memref.AllocaOp](v.DefiningOp())
}

func isParameter(v *ir.Value) bool {
	return v.IsBlockArg() && v.Block().IsEntry() && ir.Is[ir.Callable](v.Block().Parent())
}

func isUnaliasedParameter(v *ir.Value) bool {
	return isParameter(v) && ir.AttrsAt(v.Block().Parent(), ir.ArgAttrsAttr, v.Index()).Get("llvm.noalias") != nil
}

// isPrivateTo reports whether the buffer is allocated anew within scope.
func (a Access) isPrivateTo(scope *ir.Op) bool {
	return a.Buffer != nil && isAllocation(origin(a.Buffer)) && scope.Contains(origin(a.Buffer).DefiningOp())
}

// mayAlias reports whether two buffers may overlap. Nil stands for all memory.
func mayAlias(a, b *ir.Value) bool {
	if a == nil || b == nil {
		return true
	}
	if a, b = origin(a), origin(b); a == b {
		return true
	}
	if ir.Is[memref.DistinctObjectsOp](a.DefiningOp()) && a.DefiningOp() == b.DefiningOp() {
		return false
	}
	a, b = beforePromises(a), beforePromises(b)
	x, xIsGlobal := ir.DefinedBy[memref.GetGlobalOp](a)
	y, yIsGlobal := ir.DefinedBy[memref.GetGlobalOp](b)
	if xIsGlobal && yIsGlobal {
		return x.NameProp() == y.NameProp()
	}
	isUnique := func(v *ir.Value) bool { return isAllocation(v) || isUnaliasedParameter(v) }
	return a == b || !(isUnique(a) && (isAllocation(b) || isParameter(b) || yIsGlobal) || isUnique(b) && (isParameter(a) || xIsGlobal))
}

// beforePromises returns the origin that a buffer had before any memref.distinct_objects.
func beforePromises(v *ir.Value) *ir.Value {
	for ir.Is[memref.DistinctObjectsOp](v.DefiningOp()) {
		v = origin(v.DefiningOp().Operand(v.Index()))
	}
	return v
}
