package linalgtile

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/memref"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/dependence"
)

// searchLimit bounds the ops that are examined or fused for one consumer, so that long blocks take linear time.
const searchLimit = 128

// A link says that a stage computes an operand of another.
type link struct {
	operand  int
	producer *stage
	// within has the offsets of each slice that leads from the producer's output to the operand.
	within [][]ir.Mixed
}

func (s *stage) linkAt(operand int) *link {
	if i := slices.IndexFunc(s.links, func(l *link) bool { return l.operand == operand }); i >= 0 {
		return s.links[i]
	}
	return nil
}

// initialValue returns what an init holds before any of the fused stages has written to it.
func (s *stage) initialValue(operand int) *ir.Value {
	if l := s.linkAt(operand); l != nil {
		return l.producer.initialValue(l.producer.output())
	}
	return s.op.Operation().Operand(operand)
}

// output returns the position of a producer's only init.
func (s *stage) output() int { return len(s.maps) - 1 }

// boxFor returns the iterations of the producer that compute a part of the operand.
func (l *link) boxFor(site ir.Site, part shaping.Slice) box {
	offsets := part.Offsets
	for _, outer := range l.within {
		offsets = tensor.AddEach(site, offsets, outer)
	}
	tile := wholeBox(len(l.producer.cut))
	for dim, index := range l.producer.maps[l.producer.output()].Results() {
		if loop := index.Position(); l.producer.cut[loop] {
			tile.offsets[loop], tile.sizes[loop] = offsets[dim], part.Sizes[dim]
		}
	}
	return tile
}

// A plan is the stages that will share a nest of loops, each before its producers.
type plan struct {
	stages  []*stage
	aliases dependence.Analysis
}

func planFusion(root *stage) []*stage {
	p := plan{stages: []*stage{root}}
	p.extend(root)
	return p.stages
}

func (p *plan) extend(consumer *stage) {
	for operand, m := range consumer.maps {
		if len(p.stages) == searchLimit || !consumer.cuts(m.Results()...) {
			continue
		}
		if consumer.op.OnBuffers() {
			p.fuseBuffer(consumer, operand)
		} else {
			p.fuseTensor(consumer, operand)
		}
	}
}

// newLink returns the link to a producer, or nil if that cannot compute just the part of an operand that a tile needs.
func newLink(consumer *stage, operand int, op linalg.Structured, within [][]ir.Mixed) *link {
	s := &stage{op: op, maps: op.IndexingMaps(), isDisjoint: consumer.partitions(operand) && len(within) == 0}
	written, iterators := s.maps[s.output()], op.IteratorTypes()
	if len(op.Inits()) != 1 || !written.IsProjectedPermutation(false) {
		return nil
	}
	s.cut = make([]bool, len(iterators))
	for dim, index := range written.Results() {
		if iterators[index.Position()] != linalg.IteratorTypeParallel {
			return nil
		}
		s.cut[index.Position()] = len(within) > 0 || consumer.cuts(consumer.maps[operand].Result(dim))
	}
	if s.obstacle() != "" || hasEmptyOperand(op) {
		return nil
	}
	return &link{operand, s, within}
}

func (p *plan) add(consumer *stage, l *link) {
	consumer.links, p.stages = append(consumer.links, l), append(p.stages, l.producer)
}

// sliced returns the source and the offsets of a slice that keeps every dimension and has unit strides, or else nil.
func sliced(v *ir.Value) (source *ir.Value, offsets []ir.Mixed) {
	def := v.DefiningOp()
	if !ir.Is[tensor.ExtractSliceOp](def) && !ir.Is[memref.SubViewOp](def) {
		return nil, nil
	}
	slice := shaping.SliceOp{Op: def}
	if !slice.HasUnitStrides() || len(slice.SizesShape()) != len(ir.ShapeOf(v.Type())) {
		return nil, nil
	}
	return def.Operand(0), slice.MixedOffsets()
}

// fuseTensor links an operand to its producer, if nothing else needs the producer's elements.
func (p *plan) fuseTensor(consumer *stage, operand int) {
	user := consumer.op.Operation()
	isInit := operand >= len(consumer.op.Inputs())
	v := user.Operand(operand)
	for use := range v.Uses() {
		isTwin := use.Owner() == user && !isInit && use.Index() < len(consumer.op.Inputs()) && consumer.twinOf(use.Index()) == operand
		if !isTwin && (use.Owner() != user || use.Index() != operand) && !ir.Is[tensor.DimOp](use.Owner()) {
			return
		}
	}
	var within [][]ir.Mixed
	for source, offsets := sliced(v); source != nil && isOnlyReadBy(source, v.DefiningOp()); source, offsets = sliced(v) {
		v, within = source, append(within, offsets)
	}
	op, ok := ir.DefinedBy[linalg.Structured](v)
	// The loops carry the root's inits, so a tile that came back to one would start it afresh.
	if !ok || !ir.IsEffectFree(op.Operation()) || isInit && (len(within) > 0 || consumer == p.stages[0] && !consumer.partitions(operand)) {
		return
	}
	if l := newLink(consumer, operand, op, within); l != nil {
		p.add(consumer, l)
		p.extend(l.producer)
	}
}

func isOnlyReadBy(v *ir.Value, reader *ir.Op) bool {
	for user := range v.Users() {
		if user != reader && !ir.Is[tensor.DimOp](user) {
			return false
		}
	}
	return true
}

// eraseProducer erases a fused op. Its result can still be sliced and measured, for which its init does as well.
func eraseProducer(rw *rewrite.Rewriter, op linalg.Structured) {
	for _, result := range op.Operation().Results() {
		eraseUnusedSlices(rw, result)
	}
	rw.Replace(op, op.Inits()[:len(op.Operation().Results())]...)
}

func eraseUnusedSlices(rw *rewrite.Rewriter, v *ir.Value) {
	for _, user := range slices.Collect(v.Users()) {
		if ir.Is[tensor.ExtractSliceOp](user) {
			if eraseUnusedSlices(rw, user.Out()); !user.IsUsed() {
				rw.Erase(user)
			}
		}
	}
}
