package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// work returns how many ops a nest runs, if every trip count is a constant. adjust may change, for each loop, its
// trips and the work of one.
func work(loop affine.ForOp, adjust func(loop affine.ForOp, trips, each float64) float64) (float64, bool) {
	trips, known := affineloops.TripCount(loop)
	each := -1.0 // The terminator is free.
	for op := range loop.Body().Ops() {
		cost := 1.0
		if inner, ok := ir.As[affine.ForOp](op); ok && known {
			cost, known = work(inner, adjust)
		}
		each += cost
	}
	return adjust(loop, float64(trips), each), known
}

func unadjusted(_ affine.ForOp, trips, each float64) float64 { return trips * each }

// extraWork returns by what fraction the fused nest runs more ops than the two did.
func (s *slice) extraWork() (float64, bool) {
	src, dst := rewrite.ViewOf[affine.ForOp](s.src.op), rewrite.ViewOf[affine.ForOp](s.dst.op)
	srcWork, srcKnown := work(src, unadjusted)
	dstWork, dstKnown := work(dst, unadjusted)
	sliceWork, _ := work(src, func(loop affine.ForOp, trips, each float64) float64 {
		if i := slices.Index(s.loops, loop); i >= 0 {
			trips = float64(s.spans[i].Size)
		}
		return trips * each
	})
	fusedWork, _ := work(dst, func(loop affine.ForOp, trips, each float64) float64 {
		if loop.Body() == s.body() {
			each += sliceWork
		}
		return trips * each
	})
	return fusedWork/(srcWork+dstWork) - 1, srcKnown && dstKnown && srcWork+dstWork > 0
}

// hasSizedElements reports whether the size of a buffer's elements is the same on every target.
func hasSizedElements(buffer *ir.Value) bool {
	elem := ir.ElemOf(ir.ElemOf(buffer.Type()))
	return ir.IsInt(elem) || ir.IsFloat(elem)
}

// elements returns the size of the box that an access of src touches in one slice, or 0 if it has no constant size.
func (s *slice) elements(a access) float64 {
	if !hasSizedElements(a.Memref) {
		return 0
	}
	source := dependence.NewSystem(s.block).Execution(a.Op)
	host, count := s.hostOf(source.System, s.indices(source, s.depthOf(a.Op))), 1.0
	terms, forms := s.hostIndices(), host.Values(dependence.InductionVars(s.hosts))
	for i, l := range source.Element(a) {
		size := dependence.Enclose([]dependence.Sample{{Form: l, At: host, Terms: forms}}, terms).Size
		if size == 0 {
			size = max(0, ir.ShapeOf(a.Memref.Type())[i])
		}
		count *= float64(size)
	}
	return count
}

// choose returns the slice to fuse, of those that sliceAt gives for each depth up to the deepest; or nil. That is the
// deepest of the legal ones, within the tolerance, in which the shared accesses touch the least memory.
func (f *fuser) choose(deepest int, shared []access, sliceAt func(depth int) *slice, isLegal func(*slice) bool) (best *slice) {
	var least float64
	for depth := deepest; depth > 0 && least != 1; depth-- {
		s := sliceAt(depth)
		extra, known := s.extraWork()
		switch tolerable := known && extra <= f.opts.Tolerance; {
		case !f.opts.Maximal && !known:
			return nil
		case f.opts.Maximal || len(shared) > 1:
			// Only the deepest legal slice is weighed.
			if !isLegal(s) {
				continue
			} else if f.opts.Maximal || tolerable {
				return s
			}
			return nil
		case tolerable:
			if n := s.elements(shared[0]); n > 0 && (best == nil || n < least) && isLegal(s) {
				best, least = s, n
			}
		}
	}
	return best
}
