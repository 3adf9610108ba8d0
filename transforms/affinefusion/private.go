package affinefusion

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/affineloops"
	"github.com/strata-compiler/strata/utils/dependence"
)

// mayPrivatize reports whether the fused nest can use a smaller buffer of its own in place of one that src produces.
func (s *slice) mayPrivatize(buffer *ir.Value, keepsSource bool) bool {
	if !hasSizedElements(buffer) || s.escapes(buffer) && (!keepsSource || s.dst.has(writes, buffer)) {
		return false
	}
	isOther := func(n *node) bool { return n != s.dst }
	return !s.hasEarlierWriter(s.src, buffer, nil) && !s.anyNeighbour(s.dst, buffer, true, isOther) &&
		(keepsSource || !s.anyNeighbour(s.src, buffer, true, isOther)) && s.canShrink(buffer)
}

// privatize moves accesses, all in one body and to one buffer, to a new buffer that holds what one run of it touches.
func (f *fuser) privatize(accesses []access, body *ir.Block) {
	stores := where(accesses, writes)
	first := stores[0].Subscripts.Composed().Canonical()
	if slices.ContainsFunc(stores[1:], func(a access) bool { return !a.Subscripts.Composed().Canonical().Equal(first) }) {
		return
	}
	// A read before the first store wants nothing that this run of the body makes.
	start := body.Ancestor(stores[0].Op)
	accesses = where(accesses, func(a access) bool { return !body.Ancestor(a.Op).IsBefore(start) })
	old, box := memref.TypeOf(accesses[0].Memref), dependence.Footprint(accesses, body)
	shape := make([]int64, len(box))
	for i, span := range box {
		shape[i] = span.Size
	}
	if slices.Contains(shape, 0) {
		return
	}
	space := old.Space()
	if bytes, known := box.Bytes(old); known && bytes <= float64(f.opts.ThresholdKiB)*1024 {
		space = nil
		if f.opts.FastSpace != 0 {
			space = ir.Integer(ir.I64, f.opts.FastSpace)
		}
	}
	f.rw.At(body.Parent())
	f.rw.SetPoint(ir.AtStart(f.block.Region().Entry()))
	private := memref.NewAlloc(f.rw, ir.MemRefWith(shape, old.Elem(), nil, space), nil, nil).Out()
	for _, a := range accesses {
		f.redirect(a, private, box)
	}
}

// redirect makes an access use a buffer that starts at the corner of a box.
func (f *fuser) redirect(a access, buffer *ir.Value, box dependence.Box) {
	f.rw.At(a.Op)
	shifted := make([]affine.Application, len(box))
	spelled := !a.Subscripts.Map.IsIdentity() && slices.ContainsFunc(box, func(span dependence.Span) bool { return !span.Start.Map.Result(0).IsConst(0) })
	for i, e := range a.Subscripts.Map.Results() {
		if spelled {
			a.Subscripts.WithResults(e).Apply(f.rw) // MLIR leaves these behind, unused.
		}
		if shifted[i] = affine.Constant(0); box[i].Size > 1 || box[i].Start.Map.Result(0).IsConst(0) {
			shifted[i] = affineloops.Combine(a.Subscripts.WithResults(e), box[i].Start, algebra.Sub)
		}
	}
	a.Op.SetOperand(len(a.Op.Operands())-len(a.Subscripts.Operands)-1, buffer)
	rewrite.ViewOf[affine.Access](a.Op).SetApplication(affine.Join(shifted...).Composed().Canonical())
}
