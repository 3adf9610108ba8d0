package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
)

// Root returns the buffer of which v is a view, or v itself.
func Root(v *ir.Value) *ir.Value {
	// In a graph region views can form a cycle, which comes back to a mark that moves ever more seldom.
	for steps, mark := 1, v; ; steps++ {
		view, ok := ir.DefinedBy[ir.ViewLike](v)
		if !ok {
			return v
		}
		if v = view.ViewSource(); v == mark {
			return v
		}
		if steps&(steps-1) == 0 {
			mark = v
		}
	}
}

// IsFresh reports whether v is a newly allocated buffer.
func IsFresh(v *ir.Value) bool {
	return ir.Is[memref.AllocOp](v.DefiningOp()) || ir.Is[memref.AllocaOp](v.DefiningOp())
}

func isArgument(v *ir.Value) bool {
	return v.IsBlockArg() && v.Block().IsEntry() && ir.Is[ir.Callable](v.Block().Parent())
}

func isNoAlias(v *ir.Value) bool {
	return isArgument(v) && ir.AttrsAt(v.Block().Parent(), ir.ArgAttrsAttr, v.Index()).Get("llvm.noalias") != nil
}

// IsDistinct reports whether a root overlaps no other of which that is true. It may be nil.
func (an *Analysis) IsDistinct(root *ir.Value) bool {
	return root != nil && (IsFresh(root) || an.DistinctArguments && isArgument(root) || isNoAlias(root))
}

// MayAlias reports whether two buffers may overlap. Nil stands for whatever an unknown op can reach.
func (an *Analysis) MayAlias(a, b *ir.Value) bool {
	if a == nil || b == nil {
		return a == b || a != nil && !an.isHidden(Root(a)) || b != nil && !an.isHidden(Root(b))
	}
	if a, b = Root(a), Root(b); a == b {
		return true
	}
	if an.excludes(a, b) || an.excludes(b, a) {
		return false
	}
	if isArgument(a) && isArgument(b) && a.Block() == b.Block() {
		return !an.DistinctArguments && !isNoAlias(a) && !isNoAlias(b)
	}
	if ir.Is[memref.DistinctObjectsOp](a.DefiningOp()) && a.DefiningOp() == b.DefiningOp() {
		return false
	}
	x, isGlobal := ir.DefinedBy[memref.GetGlobalOp](a)
	y, isAlsoGlobal := ir.DefinedBy[memref.GetGlobalOp](b)
	return !isGlobal || !isAlsoGlobal || x.Prop(0) == y.Prop(0)
}

// excludes reports whether fresh is an allocation to which other cannot refer.
func (an *Analysis) excludes(fresh, other *ir.Value) bool {
	if !IsFresh(fresh) {
		return false
	}
	if IsFresh(other) || isArgument(other) || ir.Is[memref.GetGlobalOp](other.DefiningOp()) || an.isHidden(fresh) {
		return true
	}
	later := other.Block().Ancestor(fresh.DefiningOp())
	return later != nil && (other.IsBlockArg() || other.DefiningOp().IsBefore(later))
}

// isHidden reports whether root is an allocation that is reached only through its own views.
func (an *Analysis) isHidden(root *ir.Value) bool {
	if !IsFresh(root) {
		return false
	}
	if !an.hidden.Has(root) {
		an.hidden.Set(root, !leaks(root))
	}
	return an.hidden.Get(root)
}

// leaks reports whether anything can get hold of a buffer, other than as a view, before its function returns.
func leaks(buffer *ir.Value) bool {
	for user := range buffer.Users() {
		if view, ok := ir.As[ir.ViewLike](user); ok && view.ViewSource() == buffer {
			if slices.ContainsFunc(user.Results(), leaks) {
				return true
			}
		} else if !onlyAccesses(user, buffer) {
			return true
		}
	}
	return false
}

func onlyAccesses(user *ir.Op, buffer *ir.Value) bool {
	switch {
	case user.Has(ir.Terminator):
		return user.Has(ir.ReturnLike) && ir.Is[ir.Callable](user.Parent())
	case ir.Is[memref.DimOp](user) || ir.Is[memref.RankOp](user) || isPrefetch(user):
		return true
	case slices.ContainsFunc(user.Results(), func(v *ir.Value) bool { return ir.IsMemRef(v.Type()) }):
		return false
	}
	accessed, unknown := false, false
	ir.VisitEffects(user, func(effect ir.Effect, on *ir.Value) {
		accessed, unknown = accessed || on == buffer, unknown || effect&ir.UnknownEffect != 0
	})
	return accessed && !unknown && !ir.Is[ir.RegionFlow](user)
}
