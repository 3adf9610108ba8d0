package rewritedescriptorlayout

import (
	"github.com/strata-compiler/strata/dialects/ktdp"
	"github.com/strata-compiler/strata/ir"
)

// This file holds what Options.Strict refuses. The rest of the pass can lower all of it.

func (r *rewriter) restrictDirect(tile ktdp.ConstructAccessTileOp, l layout) error {
	if !r.Strict {
		return nil
	}
	if ir.CountDynamic(tile.Shape()) > 0 {
		return restrict(tile, "cannot derive static block_shape")
	}
	for _, a := range l {
		if extent := tile.Shape()[a.dim]; extent < a.width {
			return restrict(tile, "block extent of stick dim (%d) is smaller than the stick size (%d); a stick dim cannot be sub-stick", extent, a.width)
		}
	}
	return nil
}

func (r *rewriter) restrictIndirect(tile ktdp.ConstructIndirectAccessTileOp, l layout) error {
	switch isIndirect := tile.PerDimSubscriptKinds(); {
	case !r.Strict:
		return nil
	case len(isIndirect) != 2:
		return restrict(tile, "physicalizing an indirect access tile is only supported for a rank-2 gather (got logical rank %d)", len(isIndirect))
	case !isIndirect[0] || isIndirect[1]:
		return restrict(tile, "physicalizing an indirect access tile assumes logical dim 0 is indirect (gather) and logical dim 1 is direct")
	case l.width(0) != 0:
		return restrict(tile, "stick-splitting the indirect (gather) row dim is not supported")
	case ir.CountDynamic(tile.Shape()) > 0:
		return restrict(tile, "cannot derive static block_shape for indirect access tile")
	default:
		return nil
	}
}

func (r *rewriter) restrictContraction(c *contraction) error {
	if !r.Strict {
		return nil
	}
	contracted, slabs := len(c.loops)-1, 0
	for _, v := range c.op.Operands()[:len(c.inputs)] {
		if c.loops[contracted].count > 1 && r.isUnmarkedLoad(v) {
			return restrict(c.op, "operands share a stickified contraction axis but not all are annotated")
		}
	}
	for _, loop := range c.loops[:contracted] {
		if loop.count > 1 {
			slabs++
		}
	}
	if slabs > 1 && len(c.inputs) > 1 {
		return restrict(c.op, "operands disagree on the parallel multi-stick scatter")
	}
	return nil
}

// isUnmarkedLoad reports whether v is loaded straight from a direct tile of a view that has no marker.
func (r *rewriter) isUnmarkedLoad(v *ir.Value) bool {
	load, ok := ir.DefinedBy[ktdp.LoadOp](v)
	if !ok {
		return false
	}
	tile, ok := ir.DefinedBy[ktdp.ConstructAccessTileOp](load.AccessTile())
	return ok && !r.views.Has(tile.Base())
}

func restrict(op ir.View, format string, args ...any) error {
	return refuse(op, format+" (strict=false lowers this)", args...)
}
