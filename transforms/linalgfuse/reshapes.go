package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// expandedPadding returns a pad's amounts for the expanded shape. It fails if a dimension that is split is padded.
func expandedPadding(pad tensor.PadOp, groups shaping.Reassociation) (low, high []ir.Mixed, ok bool) {
	oldLow, oldHigh := pad.MixedLow(), pad.MixedHigh()
	for dim, group := range groups {
		if len(group) > 1 && !shaping.AllEqual([]ir.Mixed{oldLow[dim], oldHigh[dim]}, 0) {
			return nil, nil, false
		}
		for range group {
			low, high = append(low, oldLow[dim]), append(high, oldHigh[dim])
		}
	}
	padding := pad.ConstantPadding()
	return low, high, len(groups) > 0 && padding != nil && !pad.Region().Defines(padding)
}

// repad builds a pad like an old one, of an expanded source.
func repad(rw *rewrite.Rewriter, old tensor.PadOp, source *ir.Value, groups shaping.Reassociation, low, high []ir.Mixed) *ir.Value {
	t := source.Type().(ir.Shaped)
	shape := slices.Clone(t.Shape())
	for dim, group := range groups {
		if len(group) == 1 {
			shape[group[0]] = ir.ShapeOf(old.Type())[dim]
		}
	}
	return tensor.Pad(rw, t.WithShape(shape), source, low, high, old.ConstantPadding()).SetNofold(old.Nofold()).Out()
}

// padBeforeCollapse rewrites pad(collapse(x)) to collapse(pad(x)).
func padBeforeCollapse(rw *rewrite.Rewriter, pad tensor.PadOp) bool {
	collapse, ok := ir.DefinedBy[tensor.CollapseShapeOp](pad.Source())
	if !ok || !pad.Source().HasOneUse() {
		return false
	}
	groups := collapse.Reassociation()
	low, high, ok := expandedPadding(pad, groups)
	if ok {
		padded := repad(rw, pad, collapse.Src(), groups, low, high)
		rw.Replace(pad, tensor.CastTo(rw, pad.Type(), tensor.CollapseShape(rw, padded, groups)))
	}
	return ok
}

// expandBeforePad rewrites expand(pad(x)) to pad(expand(x)).
func expandBeforePad(rw *rewrite.Rewriter, expand tensor.ExpandShapeOp) bool {
	pad, ok := ir.DefinedBy[tensor.PadOp](expand.Src())
	if !ok || !expand.Src().HasOneUse() {
		return false
	}
	groups, sizes, unpadded := expand.Reassociation(), expand.MixedOutputShape(), ir.ShapeOf(pad.Source().Type())
	low, high, ok := expandedPadding(pad, groups)
	for dim, group := range groups {
		ok = ok && (len(group) == 1 || unpadded[dim] == ir.ShapeOf(pad.Type())[dim])
	}
	if !ok {
		return false
	}
	for dim, group := range groups {
		if len(group) == 1 {
			sizes[group[0]] = tensor.SizeOf(rw, pad.Source(), dim)
		}
	}
	rw.Replace(expand, tensor.CastTo(rw, expand.Type(), repad(rw, pad, tensor.ExpandShape(rw, pad.Source(), groups, sizes), groups, low, high)))
	return true
}

// expandBeforeCollapse rewrites expand(collapse(x)) to collapse(expand(x)), if they regroup different dimensions.
func expandBeforeCollapse(rw *rewrite.Rewriter, expand tensor.ExpandShapeOp) bool {
	collapse, ok := ir.DefinedBy[tensor.CollapseShapeOp](expand.Src())
	if !ok || len(expand.Reassociation()) == 0 {
		return false
	}
	source, merged, split := collapse.Src(), collapse.Reassociation(), expand.Reassociation()
	for dim := range merged {
		from, to := shaping.Group(merged, dim, ir.ShapeOf(source.Type())), shaping.Group(split, dim, ir.ShapeOf(expand.Type()))
		if len(from) > 1 && len(to) > 1 && (!slices.Equal(from, to) || ir.CountDynamic(from) > 1) {
			return false
		}
	}
	var sizes []ir.Mixed
	var splits, merges []int
	sourceSizes, resultSizes := tensor.SizesOf(rw, source), expand.MixedOutputShape()
	for dim := range merged {
		from, to := shaping.Group(merged, dim, sourceSizes), shaping.Group(split, dim, resultSizes)
		switch {
		case len(from) == len(to):
			sizes, splits, merges = append(sizes, from...), append(splits, ones(len(from))...), append(merges, ones(len(from))...)
		case len(to) == 1:
			sizes, splits, merges = append(sizes, from...), append(splits, ones(len(from))...), append(merges, len(from))
		default:
			sizes, splits, merges = append(sizes, to...), append(splits, len(to)), append(merges, ones(len(to))...)
		}
	}
	if len(splits) < len(sizes) {
		source = tensor.ExpandShape(rw, source, shaping.GroupsOf(splits...), sizes)
	}
	if len(merges) < len(sizes) {
		source = tensor.CollapseShape(rw, source, shaping.GroupsOf(merges...))
	}
	rw.Replace(expand, tensor.CastTo(rw, expand.Type(), source))
	return true
}

func ones(n int) []int { return slices.Repeat([]int{1}, n) }
