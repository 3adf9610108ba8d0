package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// work returns how many ops a nest runs, as narrowed by a slice if there is one.
func work(loop affine.ForOp, s *slice) float64 {
	trips, _ := affineloops.TripCount(loop)
	if s != nil {
		if i := slices.Index(s.loops, loop); i >= 0 {
			trips = s.spans[i].Size
		}
	}
	each := -1.0 // The terminator is free.
	for op := range loop.Body().Ops() {
		if inner, ok := ir.As[affine.ForOp](op); ok {
			each += work(inner, s)
		} else {
			each++
		}
	}
	return float64(trips) * each
}

// isTolerable reports whether the fused nest runs no more ops than the two did, but for a fraction of them.
// Every trip count is a constant.
func (s *slice) isTolerable(fraction float64) bool {
	src := rewrite.ViewOf[affine.ForOp](s.src.op)
	srcWork, added := work(src, nil), work(src, s)
	for _, host := range s.hosts {
		trips, _ := affineloops.TripCount(host)
		added *= float64(trips)
	}
	if 0 < srcWork && added <= srcWork && fraction >= 0 {
		return true // There is no need to weigh dst, which may be far the larger.
	}
	dstWork := work(rewrite.ViewOf[affine.ForOp](s.dst.op), nil)
	return (dstWork+added)/(srcWork+dstWork)-1 <= fraction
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
	defer source.Release()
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
		switch {
		case !f.opts.Maximal && !(s.src.counted && s.dst.counted):
			return nil
		case f.opts.Maximal || len(shared) > 1:
			// Only the deepest legal slice is weighed.
			if !isLegal(s) {
				continue
			} else if f.opts.Maximal || s.isTolerable(f.opts.Tolerance) {
				return s
			}
			return nil
		case s.isTolerable(f.opts.Tolerance):
			if n := s.elements(shared[0]); n > 0 && (best == nil || n < least) && isLegal(s) {
				best, least = s, n
			}
		}
	}
	return best
}
