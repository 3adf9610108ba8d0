package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// A fuser remembers the fused bodies that have neither effects nor positions, so as not to read them again at each link
// of a chain. A nil fuser remembers nothing.
type fuser struct {
	plain    ir.Table[ir.Block, struct{}]
	patterns *rewrite.Set
}

// fuseProducer computes an input's elements where they are needed, rather than reading them from a tensor.
func (m *fuser) fuseProducer(rw *rewrite.Rewriter, consumer linalg.GenericOp) bool {
	for i, input := range consumer.Inputs() {
		producer, ok := ir.DefinedBy[linalg.GenericOp](input)
		if !ok || !hasOneUse(producer.Op) {
			continue
		}
		positions, pure := m.read(producer.Body())
		if !pure {
			continue
		}
		if f, ok := planFusion(producer, consumer, i); ok {
			f.positions = positions
			m.noteJoined(producer.Body(), len(positions) == 0, consumer.Body())
			f.apply(rw)
			return true
		}
	}
	return false
}

// read finds a body's positions, and reports whether it is free of effects, and so may run later.
func (m *fuser) read(body *ir.Block) (positions []linalg.IndexOp, pure bool) {
	if m != nil && m.plain.Has(body) {
		return nil, true
	}
	for op := range body.Ops() {
		if !op.Has(ir.NoEffect) && !ir.IsEffectFree(op) {
			return nil, false
		}
		if op.Kind() == &linalg.IndexKind || len(op.Regions()) > 0 {
			positions = linalg.AppendPositions(positions, op)
		}
	}
	return positions, true
}

// noteJoined precedes the move of another body's ops into body.
func (m *fuser) noteJoined(body *ir.Block, isPlain bool, other *ir.Block) {
	if m == nil {
		return
	}
	if positions, pure := m.read(other); isPlain && pure && len(positions) == 0 {
		m.plain.Set(body, struct{}{})
	} else {
		m.plain.Delete(body)
	}
}

// A fusion describes one op that does the work of two, in the consumer's loops.
type fusion struct {
	producer, consumer linalg.GenericOp
	input              int       // The consumer's operand that the producer makes.
	producerLoops      *expr.Map // From the consumer's loops.
	keptInits          []int     // Those of the producer that are read, or that give a loop its size.
	maps               []*expr.Map
	positions          []linalg.IndexOp // In the producer's body.
}

func planFusion(producer, consumer linalg.GenericOp, input int) (f fusion, ok bool) {
	if !producer.OnTensors() || slices.Contains(producer.IteratorTypes(), linalg.IteratorTypeReduction) {
		return f, false
	}
	own, outer, inputs := producer.IndexingMaps(), consumer.IndexingMaps(), len(producer.Inputs())
	written, read := own[inputs+consumer.Operand(input).Index()], outer[input]
	if !written.IsPermutation() {
		return f, false
	}
	f = fusion{producer: producer, consumer: consumer, input: input, producerLoops: written.InversePermutation().Compose(read)}
	others := slices.Concat(outer[:input], outer[input+1:])
	inOuterLoops := make([]*expr.Map, len(own))
	for i, m := range own {
		inOuterLoops[i] = m.Compose(f.producerLoops)
	}
	if slices.Contains(consumer.IteratorTypes(), linalg.IteratorTypeReduction) && !sizeAllLoops(read.NumDims(), others, inOuterLoops[:inputs]) {
		return f, false
	}

	needed := slices.Concat(others, own[:inputs])
	var keptMaps []*expr.Map
	for i := inputs; i < len(own); i++ {
		// An init that is read would accumulate if the consumer came back to one of its elements.
		if producer.ReadsOperand(i) && !read.IsPermutation() {
			return f, false
		}
		if producer.ReadsOperand(i) || !sizeAllLoops(max(read.NumDims(), written.NumDims()), needed, own[i+1:]) {
			f.keptInits, needed, keptMaps = append(f.keptInits, i), append(needed, own[i]), append(keptMaps, inOuterLoops[i])
		}
	}
	end := len(consumer.Inputs())
	f.maps = slices.Concat(outer[:input], inOuterLoops[:inputs], outer[input+1:end], keptMaps, outer[end:])
	return f, sizeAllLoops(read.NumDims(), f.maps)
}

// sizeAllLoops reports whether each of so many loops indexes some operand directly, which gives it its trip count.
func sizeAllLoops(loops int, lists ...[]*expr.Map) bool {
	sized := make([]bool, loops)
	for _, maps := range lists {
		for _, m := range maps {
			for _, index := range m.Results() {
				if loop, direct := index.AsDim(); direct {
					sized[loop] = true
				}
			}
		}
	}
	return !slices.Contains(sized, false)
}

// apply appends the consumer's body to the producer's, which along a chain is the one that grows.
func (f fusion) apply(rw *rewrite.Rewriter) {
	producer, consumer := f.producer, f.consumer
	inputs := slices.Concat(consumer.Inputs()[:f.input], producer.Inputs(), consumer.Inputs()[f.input+1:])
	inits := slices.Concat(pick(producer.Operands(), f.keptInits), consumer.Inits())
	fused := linalg.Generic(rw, inputs, inits, f.maps, consumer.IteratorTypes(), nil)

	body, producerInputs := producer.Body(), len(producer.Inputs())
	rw.SetPoint(ir.AtStart(body))
	f.restatePositions(rw)
	computed := slices.Clone(body.Last().Operands())
	rw.Erase(body.Last())
	body.EraseArgs(func(arg *ir.Value) bool {
		return arg.Index() >= producerInputs && !slices.Contains(f.keptInits, arg.Index())
	})
	rw.InlineRegion(producer.Region(), fused.Region(), nil)

	args := slices.Clone(consumer.Body().Args())
	for i, arg := range args {
		switch {
		case i < f.input:
			args[i] = body.InsertArg(i, arg.Type(), arg.Loc())
		case i == f.input:
			args[i] = computed[consumer.Operand(i).Index()]
		case i < len(consumer.Inputs()):
			args[i] = body.InsertArg(i-1+producerInputs, arg.Type(), arg.Loc())
		default:
			args[i] = body.AddArg(arg.Type(), arg.Loc())
		}
	}
	rw.MergeBlocks(consumer.Body(), body, args)
	var yielded []*ir.Value
	for _, init := range f.keptInits {
		yielded = append(yielded, computed[init-producerInputs])
	}
	rw.Modify(body.Last(), func() { body.Last().SetOperands(append(yielded, body.Last().Operands()...)) })
	rw.Replace(consumer, fused.Results()[len(f.keptInits):]...)
	rw.Erase(producer)
}

// restatePositions restates each linalg.index of the producer in the consumer's loops.
func (f fusion) restatePositions(rw *rewrite.Rewriter) {
	if len(f.positions) == 0 {
		return
	}
	loops := make([]*ir.Value, f.producerLoops.NumDims())
	for i := range loops {
		loops[i] = linalg.NewIndex(rw, int64(i)).Out()
	}
	for _, position := range f.positions {
		rw.Replace(position, affine.NewApply(rw, loops, f.producerLoops.SubMap(int(position.Dim()))).Out())
	}
}

func pick[T any](items []T, positions []int) []T {
	picked := make([]T, len(positions))
	for i, position := range positions {
		picked[i] = items[position]
	}
	return picked
}
