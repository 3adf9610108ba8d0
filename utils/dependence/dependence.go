// Package dependence tells which executions of ops touch the same memory, and so must keep their order.
//
// The answers are exact for loads and stores of one buffer with affine subscripts, under affine loops and conditionals. Everything else
// counts as a dependence: other ops' accesses, buffers that may overlap, unknown ops, and problems too large to solve.
package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
)

// An Analysis answers questions about one function. The zero Analysis assumes nothing.
type Analysis struct {
	// DistinctArguments promises that the function's arguments do not overlap one another.
	DistinctArguments bool
	hidden            ir.Table[ir.Value, bool]
}

// Conflict reports whether the order of two accesses could matter, judging only by their buffers.
func (an *Analysis) Conflict(a, b Access) bool {
	return (a.Writes || b.Writes) && an.MayAlias(a.Memref, b.Memref)
}

// A Pair is an execution of each of two accesses, at which they touch the same element.
type Pair struct {
	*System
	Source, Sink *Instance
}

// NewPair returns the meetings of two accesses during one run of a block that holds both.
func NewPair(source, sink Access, block *ir.Block) Pair {
	s := NewSystem(block)
	p := Pair{s, s.Execution(source.Op), s.Execution(sink.Op)}
	s.Meet(p.Source, source, p.Sink, sink)
	return p
}

// MayMeet reports whether two accesses may touch the same element in one run of a block, judging by their subscripts.
func MayMeet(a, b Access, block *ir.Block) bool {
	p := NewPair(a, b, block)
	defer p.Release()
	return p.MayHold()
}

// Distance returns by how much a loop's index is greater at the sink than at the source.
func (p Pair) Distance(loop affine.ForOp) Linear {
	return p.Plus(p.Sink.Value(loop.InductionVar()), p.Source.Value(loop.InductionVar()), -1)
}

// AssumeCarried adds that the source is in an earlier iteration of a nest around both accesses.
func (p Pair) AssumeCarried(nest []affine.ForOp) {
	ivs := InductionVars(nest)
	p.AssumeBefore(p.Source.Values(ivs), p.Sink.Values(ivs))
}

// InductionVars returns that of each loop.
func InductionVars(loops []affine.ForOp) []*ir.Value {
	ivs := make([]*ir.Value, len(loops))
	for i, loop := range loops {
		ivs[i] = loop.InductionVar()
	}
	return ivs
}

// LoopsAround returns the affine.for ops inside a block that hold op, outermost first. The block may be nil.
func LoopsAround(op *ir.Op, block *ir.Block) (loops []affine.ForOp) {
	for op.Block() != block && op.Parent() != nil {
		op = op.Parent()
		if loop, ok := ir.As[affine.ForOp](op); ok {
			loops = append(loops, loop)
		}
	}
	slices.Reverse(loops)
	return loops
}

// CommonLoops returns the affine.for ops inside a block that hold all the accesses, outermost first.
func CommonLoops(block *ir.Block, accesses ...Access) []affine.ForOp {
	loops := LoopsAround(accesses[0].Op, block)
	for _, a := range accesses[1:] {
		for len(loops) > 0 && !loops[len(loops)-1].Contains(a.Op) {
			loops = loops[:len(loops)-1]
		}
	}
	return loops
}

// Overlap reports whether two accesses, of which one writes, may touch the same element in one run of a block.
func (an *Analysis) Overlap(a, b Access, block *ir.Block) bool {
	return an.Conflict(a, b) && !PlainlyApart(a, b) && MayMeet(a, b, block)
}

// PlainlyApart reports whether two accesses have different constants for some subscript.
func PlainlyApart(a, b Access) bool {
	if !areComparable(a, b) {
		return false
	}
	for i, e := range a.Subscripts.Map.Results() {
		x, known := e.AsConst()
		if y, alsoKnown := b.Subscripts.Map.Result(i).AsConst(); known && alsoKnown && x != y && areThin(a, b, i) {
			return IsFresh(a.Memref) || isArgument(a.Memref)
		}
	}
	return false
}

func areComparable(a, b Access) bool {
	return a.Memref == b.Memref && a.IsAffine() && b.IsAffine()
}

func areThin(a, b Access, dim int) bool { return a.widthAlong(dim) == 1 && b.widthAlong(dim) == 1 }

// Depends reports whether, in one run of a block, sink may touch an element after source has, with one writing it.
func (an *Analysis) Depends(source, sink Access, block *ir.Block) bool {
	if !an.Conflict(source, sink) || PlainlyApart(source, sink) {
		return false
	}
	p := NewPair(source, sink, block)
	defer p.Release()
	for {
		first, second := block.Ancestor(source.Op), block.Ancestor(sink.Op)
		if first == nil || second == nil {
			return false // They are in different branches.
		}
		if first != second {
			return first.IsBefore(second) && p.MayHold()
		}
		if loop, ok := ir.As[affine.ForOp](first); ok {
			if p.MayHold(p.Less(Linear{}, p.Distance(loop))) {
				return true
			}
			p.AssumeEqual(p.Distance(loop), Linear{})
			block = loop.Body()
		} else if branch, ok := ir.As[affine.IfOp](first); !ok {
			return (first != source.Op || first != sink.Op) && p.MayHold()
		} else if block = branch.ThenBlock(); block.Ancestor(source.Op) == nil {
			block = branch.ElseBlock()
		}
	}
}

// IsLocalTo reports whether an access is to a buffer that each iteration of a loop allocates for itself.
func (a Access) IsLocalTo(loop *ir.Op) bool {
	return a.Memref != nil && IsFresh(Root(a.Memref)) && loop.Contains(Root(a.Memref).DefiningOp())
}

// SameIteration reports whether two accesses plainly meet only within an iteration, by sharing a subscript that
// differs in each.
func SameIteration(a, b Access, loop affine.ForOp) bool { return shareSubscript([]Access{a, b}, loop) }

// shareSubscript is SameIteration for every pair.
func shareSubscript(accesses []Access, loop affine.ForOp) bool {
	first := accesses[0]
	if slices.ContainsFunc(accesses, func(a Access) bool { return !areComparable(first, a) }) {
		return false
	}
	for dim := range first.Subscripts.Map.NumResults() {
		step := first.strideAlong(dim)
		if step.index == loop.InductionVar() && !slices.ContainsFunc(accesses, func(a Access) bool { return a.strideAlong(dim) != step || a.widthAlong(dim) != 1 }) {
			return !loop.Contains(first.Memref.Block().Parent())
		}
	}
	return false
}

// A stride is the subscript index * factor + offset. Any other subscript has a nil index.
type stride struct {
	index          *ir.Value
	factor, offset int64
}

func (a Access) strideAlong(dim int) stride {
	e, offset := splitOffset(a.Subscripts.Map.Result(dim))
	if e.Kind() == algebra.KindMul {
		if factor, ok := e.RHS().AsConst(); ok && factor != 0 {
			return stride{a.Subscripts.ValueOf(e.LHS()), factor, offset}
		}
	}
	return stride{a.Subscripts.ValueOf(e), 1, offset}
}

// mayCross reports whether two accesses could meet in different iterations of a loop, judging without solving.
func mayCross(a, b Access, loop affine.ForOp) bool {
	return !SameIteration(a, b, loop) && !(a.IsLocalTo(loop.Op) && b.IsLocalTo(loop.Op)) && !PlainlyApart(a, b)
}

// Carries reports whether two of the accesses, all inside a loop, may depend on each other across its iterations.
func (an *Analysis) Carries(loop affine.ForOp, accesses []Access) bool {
	return an.Separates(loop, accesses, loop.Block())
}

// Separates reports whether two of the accesses, all inside a loop, may depend on each other at different values of its
// index, in one run of a block around it.
func (an *Analysis) Separates(loop affine.ForOp, accesses []Access, block *ir.Block) bool {
	if len(accesses) > fewAccesses {
		accesses = an.withoutPrivate(accesses, loop)
	}
	return an.AnyConflict(accesses, func(a, b Access) bool {
		if !mayCross(a, b, loop) {
			return false
		}
		p := NewPair(a, b, block)
		defer p.Release()
		d := p.Distance(loop)
		return p.MayHold(p.Less(Linear{}, d)) || p.MayHold(p.Less(d, Linear{}))
	})
}

// withoutPrivate leaves out the accesses to each buffer that overlaps no other, and of which every iteration of a loop
// plainly has a part to itself. That spares their pairs, when the loop holds many others.
func (an *Analysis) withoutPrivate(accesses []Access, loop affine.ForOp) (rest []Access) {
	groups := GroupBy(accesses, func(a Access) *ir.Value { return a.Memref })
	for i, group := range groups {
		isPrivate := len(group) > fewAccesses && shareSubscript(group, loop)
		for j := 0; j < len(groups) && isPrivate; j++ {
			isPrivate = i == j || !an.MayAlias(group[0].Memref, groups[j][0].Memref)
		}
		if !isPrivate {
			rest = append(rest, group...)
		}
	}
	return rest
}

// IsParallel reports whether a loop's iterations may run in any order. That is never so if it holds an unknown op.
func (an *Analysis) IsParallel(loop affine.ForOp) bool {
	accesses := Accesses(loop.Op)
	return len(loop.Results()) == 0 && !slices.ContainsFunc(accesses, func(a Access) bool { return a.Memref == nil && a.Writes }) &&
		!an.Carries(loop, accesses)
}

// GoesBack reports whether a dependence from source to sink, carried by a nest around both, may lead to a lower index
// of some loop. If none does, the nest's loops can be tiled, and put in any order.
func (an *Analysis) GoesBack(source, sink Access, nest []affine.ForOp) bool {
	if len(nest) < 2 || !an.Conflict(source, sink) ||
		!slices.ContainsFunc(nest[1:], func(loop affine.ForOp) bool { return mayCross(source, sink, loop) }) {
		return false
	}
	p := NewPair(source, sink, nest[0].Block())
	defer p.Release()
	p.AssumeCarried(nest)
	return slices.ContainsFunc(nest[1:], func(loop affine.ForOp) bool { return p.MayHold(p.Less(p.Distance(loop), Linear{})) })
}
