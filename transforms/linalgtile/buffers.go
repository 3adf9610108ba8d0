package linalgtile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/dependence"
)

// fuseBuffer links an operand to the op that last wrote it, if that op can be put off until each tile needs it.
func (p *plan) fuseBuffer(consumer *stage, operand int) {
	if consumer.twinOf(operand) != operand {
		return
	}
	buffer := consumer.op.Operation().Operand(operand)
	op, ok := ir.As[linalg.Structured](p.lastWriter(buffer, consumer.op.Operation()))
	if !ok || !op.OnBuffers() || len(op.Inits()) != 1 || p.has(op.Operation()) {
		return
	}
	var within [][]ir.Mixed
	for v := memref.Uncast(buffer); !sameView(v, op.Inits()[0]); v = memref.Uncast(v) {
		var offsets []ir.Mixed
		if v, offsets = sliced(v); v == nil {
			return
		}
		within = append(within, offsets)
	}
	l := newLink(consumer, operand, op, within)
	if l == nil || !p.canDelay(op) {
		return
	}
	stages, links := len(p.stages), len(consumer.links)
	p.add(consumer, l)
	if p.keepsDependences(l.producer) {
		if p.extend(l.producer); l.producer.isDisjoint || p.canRecompute(consumer, l) {
			return
		}
	}
	p.stages, consumer.links = p.stages[:stages], consumer.links[:links]
}

func (p *plan) has(op *ir.Op) bool {
	return slices.ContainsFunc(p.stages, func(s *stage) bool { return s.op.Operation() == op })
}

// sameView reports whether two buffers are known to have the same elements at the same indices.
func sameView(a, b *ir.Value) bool {
	if a, b = memref.Uncast(a), memref.Uncast(b); a == b {
		return true
	}
	x, xIsView := ir.DefinedBy[memref.SubViewOp](a)
	y, yIsView := ir.DefinedBy[memref.SubViewOp](b)
	same := func(a, b []ir.Mixed) bool { return slices.EqualFunc(a, b, shaping.SameMixed) }
	return xIsView && yIsView && slices.Equal(x.DroppedDims(), y.DroppedDims()) && same(x.MixedOffsets(), y.MixedOffsets()) &&
		same(x.MixedSizes(), y.MixedSizes()) && same(x.MixedStrides(), y.MixedStrides()) && sameView(x.Source(), y.Source())
}

// touches reports whether op may have one of the effects on a buffer.
func (p *plan) touches(op *ir.Op, effects ir.Effect, buffer *ir.Value) (found bool) {
	ir.VisitEffects(op, func(effect ir.Effect, on *ir.Value) {
		found = found || effect&(effects|ir.Free|ir.UnknownEffect) != 0 && p.aliases.MayAlias(on, buffer)
	})
	return found
}

// lastWriter returns the nearest earlier op of the block that may write a buffer, or nil.
func (p *plan) lastWriter(buffer *ir.Value, from *ir.Op) *ir.Op {
	for op, seen := from.Prev(), 0; op != nil && seen < searchLimit; op, seen = op.Prev(), seen+1 {
		if p.touches(op, ir.Write, buffer) {
			return op
		}
	}
	return nil
}

// canDelay reports whether op can move down to the root, past the ops that stay behind.
func (p *plan) canDelay(op linalg.Structured) bool {
	for other := op.Operation().Next(); other != p.stages[0].op.Operation(); other = other.Next() {
		for i, operand := range op.Operation().Operands() {
			conflicts := ir.Write
			if i >= len(op.Inputs()) {
				conflicts |= ir.Read
			}
			if ir.IsMemRef(operand.Type()) && p.touches(other, conflicts, operand) && !p.has(other) {
				return false
			}
		}
	}
	return true
}

// An access is a stage's use of one operand.
type access struct {
	*stage
	operand int
}

func (a access) buffer() *ir.Value { return a.op.Operation().Operand(a.operand) }
func (a access) writes() bool      { return a.operand >= len(a.op.Inputs()) }

// origin returns one and the same access for all those that links tie to the same elements in each tile.
func (a access) origin() access {
	a.operand = a.twinOf(a.operand)
	if l := a.linkAt(a.operand); l != nil {
		return access{l.producer, l.producer.output()}.origin()
	}
	return a
}

func (s *stage) accesses() (all []access) {
	for i, operand := range s.op.Operation().Operands() {
		if ir.IsMemRef(operand.Type()) {
			all = append(all, access{s, i})
		}
	}
	return all
}

// keepsDependences reports whether, in running tile by tile, a new stage can disturb no other, nor be disturbed.
func (p *plan) keepsDependences(added *stage) bool {
	for _, a := range added.accesses() {
		for _, other := range p.stages {
			for _, b := range other.accesses() {
				if other != added && (a.writes() || b.writes()) && p.aliases.MayAlias(a.buffer(), b.buffer()) &&
					a.origin() != b.origin() && !p.areIndependent(a.origin(), b.origin()) {
					return false
				}
			}
		}
	}
	return true
}

// areIndependent reports whether some op uses both and writes one. Its parallel loops then promise that they do not
// overlap across tiles.
func (p *plan) areIndependent(a, b access) bool {
	return slices.ContainsFunc(p.stages, func(s *stage) bool {
		all := s.accesses()
		i := slices.IndexFunc(all, func(own access) bool { return own.origin() == a })
		j := slices.IndexFunc(all, func(own access) bool { return own.origin() == b })
		return s.isDisjoint && i >= 0 && j >= 0 && (all[i].writes() && s.partitions(all[i].operand) || all[j].writes() && s.partitions(all[j].operand))
	})
}

// canRecompute reports whether a producer may compute some elements several times, and others never.
func (p *plan) canRecompute(consumer *stage, l *link) bool {
	root, s := p.stages[0], l.producer
	output := access{s, s.output()}
	for _, a := range root.accesses() {
		if a.writes() && p.aliases.MayAlias(a.buffer(), output.buffer()) {
			return false
		}
	}
	// Each tile must start its elements afresh.
	for _, a := range s.accesses() {
		isRead := !a.writes() || s.op.ReadsOperand(a.operand)
		if isRead && p.aliases.MayAlias(a.buffer(), output.buffer()) && (a.origin() != output.origin() || a.origin().stage == s) {
			return false
		}
	}
	buffer := dependence.Root(output.buffer())
	return (l.operand < len(consumer.op.Inputs()) || len(l.within) == 0) &&
		dependence.IsFresh(buffer) && buffer.Block() == root.op.Operation().Block() && isDeadAfter(buffer, root.op.Operation())
}

// isDeadAfter reports whether nothing can read a buffer, which last's block allocates, after last.
func isDeadAfter(buffer *ir.Value, last *ir.Op) bool {
	for user := range buffer.Users() {
		switch {
		case ir.Is[memref.DeallocOp](user), ir.Is[memref.DimOp](user):
		case ir.Is[memref.SubViewOp](user), ir.Is[memref.CastOp](user):
			if !isDeadAfter(user.Out(), last) {
				return false
			}
		case !ir.Is[linalg.Structured](user) || user.Block() != last.Block() || last.IsBefore(user):
			return false
		}
	}
	return true
}
