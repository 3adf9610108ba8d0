package dependence

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/ir"
	algebra "github.com/strata-compiler/strata/ir/affine"
)

// Outlines tell what ops do to memory as seen from outside them, where most accesses of a deep nest look alike. An op's
// outline is made from those of the ops inside it, so a nest that is asked about from the inside out is read once.
type Outlines struct {
	known ir.Table[ir.Op, []sketch]
	// spaces numbers them from 1.
	spaces map[space]uint8
}

// A space is the iterations of a loop whose bounds are the same all through its function.
type space struct {
	lower, upper *algebra.Map
	operands     [4]*ir.Value
	step         int64
}

// maxSpaces is how many fit in a set.
const maxSpaces = 63

// A sketch is an access with its look, which is the same for those that no access outside the op can tell apart.
type sketch struct {
	Access
	look look
}

type look struct {
	// The block is the outermost around the access that the rest describes.
	likeness
	kind *ir.OpDef
	// spaces stand for the operands that are indices of loops in the block. guards has a bit for each space that may be
	// empty, of those of the loops in the block that hold the access.
	spaces [4]uint8
	guards uint64
	// inner says that the access names its buffer by a value defined in the op. If the root is too, the memref is nil,
	// and fresh says whether it is an allocation.
	inner, fresh bool
}

// Outline returns some accesses of an op, in the order of the text. One outside the op overlaps one of them if it
// overlaps any inside. After a change in the op, it must be forgotten.
func (an *Analysis) Outline(op *ir.Op, o *Outlines) (accesses []Access) {
	for _, s := range an.keptSketch(op, o) {
		accesses = append(accesses, s.Access)
	}
	return accesses
}

// CarriesInNest is Carries for all the accesses of a loop, when the loops of a nest are asked about from the inside out.
func (an *Analysis) CarriesInNest(loop affine.ForOp, all []Access, o *Outlines) bool {
	first := all[:min(len(all), fewAccesses)]
	if carries := an.Carries(loop, first); carries || len(first) == len(all) {
		return carries
	}
	var outline []Access
	for op := range loop.Body().Ops() {
		if len(op.Regions()) == 0 {
			outline = AppendOwn(outline, op)
			continue
		}
		for _, s := range an.keptSketch(op, o) {
			if s.look.inner {
				return an.Carries(loop, all) // It may stand for buffers that differ in which of the others they overlap.
			}
			if s.look.block == loop.Body() && s.look.guards == 0 {
				s.Op = op // It runs whenever op does, and so can join a family from other blocks.
			}
			outline = append(outline, s.Access)
		}
	}
	return an.Carries(loop, outline)
}

// keptSketch returns one sketch of each look, apart from those of buffers that nothing outside op can reach.
func (an *Analysis) keptSketch(op *ir.Op, o *Outlines) []sketch {
	seen := map[look]bool{}
	sketches := slices.DeleteFunc(o.appendSketches(nil, op), func(s sketch) bool {
		repeats := s.look.block != nil && seen[s.look]
		if repeats || s.look.fresh && an.isHidden(s.Root()) {
			return true
		}
		seen[s.look] = true
		return false
	})
	o.known.Set(op, sketches)
	return sketches
}

// Forget drops the outline of an op.
func (o *Outlines) Forget(op *ir.Op) { o.known.Delete(op) }

func (o *Outlines) appendSketches(all []sketch, op *ir.Op) []sketch {
	if op.Has(ir.NoEffect) {
		return all
	}
	if known := o.known.Find(op); known != nil {
		all = append(all, *known...)
		o.Forget(op) // Only the outermost is kept up to date.
		return all
	}
	start := len(all)
	for _, a := range AppendOwn(nil, op) {
		all = append(all, sketchOf(a))
	}
	for _, region := range op.Regions() {
		for block := range region.Blocks() {
			for inner := range block.Ops() {
				all = o.appendSketches(all, inner)
			}
		}
	}
	if len(op.Regions()) > 0 {
		o.leave(op, all[start:])
	}
	return all
}

// sketchOf leaves out the block of an access that it cannot describe in full.
func sketchOf(a Access) sketch {
	composed := a
	if a.IsAffine() {
		composed.Subscripts = a.Subscripts.Composed().Canonical()
	}
	l, ok := composed.likeness()
	if !ok {
		l.block = nil
	}
	return sketch{a, look{likeness: l, kind: a.Op.Def()}}
}

// leave takes out of some looks what only accesses inside op could tell.
func (o *Outlines) leave(op *ir.Op, sketches []sketch) {
	var index *ir.Value
	var number uint8
	var guard uint64
	describable := !ir.Is[affine.IfOp](op) && !ir.Is[affine.ParallelOp](op) && !op.Has(ir.IsolatedFromAbove)
	if loop, ok := ir.As[affine.ForOp](op); ok {
		index, number = loop.InductionVar(), o.spaceOf(loop)
		if describable = number > 0; !plainlyRuns(loop) {
			guard = 1 << number
		}
	}
	isOwn := func(v *ir.Value) bool { return v != nil && v != index && v.Block().Parent() == op }
	for i := range sketches {
		l := &sketches[i].look
		if isOwn(l.memref) {
			// Subscripts are compared only if they are of the same value.
			l.memref, l.inner, l.subscripts, l.operands, l.spaces = Root(l.memref), true, nil, [4]*ir.Value{}, [4]uint8{}
			if root := l.memref; isOwn(root) && !isArgument(root) && !ir.Is[memref.GetGlobalOp](root.DefiningOp()) {
				l.memref, l.fresh = nil, IsFresh(root)
			}
		}
		if describable && l.block != nil && l.block.Parent() == op && !slices.ContainsFunc(l.operands[:], isOwn) {
			l.block, l.guards = op.Block(), l.guards|guard
			// A canonical application has each operand once.
			if i := slices.Index(l.operands[:], index); index != nil && i >= 0 {
				l.operands[i], l.spaces[i] = nil, number
			}
		}
	}
}

// spaceOf returns the number of a loop's space, or 0 if it has none.
func (o *Outlines) spaceOf(loop affine.ForOp) uint8 {
	s := space{lower: loop.LowerBoundMap(), upper: loop.UpperBoundMap(), step: loop.Step()}
	operands := boundOperands(loop)
	isInner := func(v *ir.Value) bool { return !ir.Is[ir.Callable](v.Block().Parent()) || !v.Block().IsEntry() }
	if copy(s.operands[:], operands) < len(operands) || slices.ContainsFunc(operands, isInner) {
		return 0
	}
	if o.spaces == nil {
		o.spaces = map[space]uint8{}
	}
	if o.spaces[s] == 0 && len(o.spaces) < maxSpaces {
		o.spaces[s] = uint8(len(o.spaces) + 1)
	}
	return o.spaces[s]
}
