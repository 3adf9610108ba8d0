package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// fuseProducer computes an input's elements where they are needed, rather than reading them from a tensor.
func fuseProducer(rw *rewrite.Rewriter, consumer linalg.GenericOp) bool {
	for i, input := range consumer.Inputs() {
		producer, ok := ir.DefinedBy[linalg.GenericOp](input)
		if !ok || !hasOneUse(producer.Op) {
			continue
		}
		if f, ok := planFusion(producer, consumer, i); ok {
			f.apply(rw)
			return true
		}
	}
	return false
}

// A fusion describes one op that does the work of two, in the consumer's loops.
type fusion struct {
	producer, consumer linalg.GenericOp
	input              int       // The consumer's operand that the producer makes.
	producerLoops      *expr.Map // From the consumer's loops.
	keptInits          []int     // Those of the producer that are read, or that give a loop its size.
	maps               []*expr.Map
}

func planFusion(producer, consumer linalg.GenericOp, input int) (f fusion, ok bool) {
	if !producer.OnTensors() || slices.Contains(producer.IteratorTypes(), linalg.IteratorTypeReduction) || !ir.IsEffectFree(producer.Op) {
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

func (f fusion) apply(rw *rewrite.Rewriter) {
	producer, consumer := f.producer, f.consumer
	inputs := slices.Concat(consumer.Inputs()[:f.input], producer.Inputs(), consumer.Inputs()[f.input+1:])
	inits := slices.Concat(pick(producer.Operands(), f.keptInits), consumer.Inits())
	fused := linalg.Generic(rw, inputs, inits, f.maps, consumer.IteratorTypes(), nil)

	inner, outer := producer.Body(), consumer.Body()
	end := len(consumer.Inputs())
	args := slices.Concat(outer.Args()[:f.input], inner.Args()[:len(producer.Inputs())], outer.Args()[f.input+1:end],
		pick(inner.Args(), f.keptInits), outer.Args()[end:])
	body := rw.AddBlock(fused.Region(), nil, ir.TypesOf(args)...)
	var mapping ir.Mapping
	mapping.MapAll(args, body.Args())
	f.restatePositions(rw)
	computed := moveBody(rw, inner, &mapping)
	mapping.Map(outer.Args()[f.input], computed[consumer.Operand(f.input).Index()])
	var yielded []*ir.Value
	for _, init := range f.keptInits {
		yielded = append(yielded, computed[init-len(producer.Inputs())])
	}
	linalg.NewYield(rw, append(yielded, moveBody(rw, outer, &mapping)...))
	rw.Replace(consumer, fused.Results()[len(f.keptInits):]...)
	rw.Erase(producer)
}

// moveBody moves the ops of a body whose op is about to be erased to the insertion point, and returns what it yields.
func moveBody(rw *rewrite.Rewriter, body *ir.Block, args *ir.Mapping) []*ir.Value {
	end := rw.Point()
	rw.InlineBlock(body, end, args.Values(body.Args()))
	yield := end.Block.Last()
	yielded := slices.Clone(yield.Operands())
	rw.Erase(yield)
	rw.SetPoint(end)
	return yielded
}

// restatePositions restates each linalg.index of the producer in the consumer's loops.
func (f fusion) restatePositions(rw *rewrite.Rewriter) {
	positions := linalg.Positions(f.producer)
	if len(positions) == 0 {
		return
	}
	loops := make([]*ir.Value, f.producerLoops.NumDims())
	for i := range loops {
		loops[i] = linalg.NewIndex(rw, int64(i)).Out()
	}
	for _, position := range positions {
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
