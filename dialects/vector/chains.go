package vector

import (
	"iter"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxChain bounds the steps of a search through the ops that define a vector, which in a graph region may form a cycle.
const maxChain = 1 << 12

// chainOf yields the T that defines v, then the T that defines its destination, and so on.
func chainOf[T ir.View](v *ir.Value) iter.Seq[T] { return chainNear[T](nil, nil, v, rewrite.Part{}) }

// chainNear is chainOf, but may leave out the links that miss a part.
func chainNear[T ir.View](chains *rewrite.Chains, chain *rewrite.Chain, v *ir.Value, part rewrite.Part) iter.Seq[T] {
	return func(yield func(T) bool) {
		for range maxChain {
			op, ok := ir.DefinedBy[T](chains.Skip(chain, v, part))
			if !ok || !yield(op) {
				return
			}
			v = op.Operation().Operand(1)
		}
	}
}

var inserts = rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
	if insert, ok := ir.As[InsertOp](op); ok {
		return insert.Dest(), rewrite.PartAt(buffer, insert.StaticPosition())
	}
	return nil, rewrite.Part{}
}}

var insertedSlices = rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
	if insert, ok := ir.As[InsertStridedSliceOp](op); ok {
		return insert.Dest(), insert.box().part(buffer)
	}
	return nil, rewrite.Part{}
}}

var writes = rewrite.Chain{Link: func(op *ir.Op, buffer []rewrite.Span) (*ir.Value, rewrite.Part) {
	if write, ok := ir.As[TransferWriteOp](op); ok {
		return write.Base(), reachOf(write, buffer)
	}
	return nil, rewrite.Part{}
}}

// writesNear yields the writes that made a transfer's base, latest first. It may leave out those that are disjoint from it.
func writesNear(chains *rewrite.Chains, op Transfer) iter.Seq[TransferWriteOp] {
	return chainNear[TransferWriteOp](chains, &writes, op.Base(), reachOf(op, nil))
}

func (b box) part(buffer []rewrite.Span) rewrite.Part {
	for d, start := range b.offsets {
		buffer = append(buffer, rewrite.Span{First: start, Last: start + b.sizes[d] - 1})
	}
	return rewrite.Part{Spans: buffer}
}

// reachOf returns a part of the base that holds all that a transfer touches. Those that miss each other [AreDisjoint].
func reachOf(op Transfer, buffer []rewrite.Span) rewrite.Part {
	if !MovesPlainElements(op) {
		return rewrite.Part{}
	}
	for d, index := range op.Indices() {
		span, reach := rewrite.Everywhere, extent(op, d)
		if start, known := ir.ConstInt64(index); known && start >= 0 && !reach.Scalable {
			if last, fits := checked.Add(start, reach.Size-1); fits {
				span = rewrite.Span{First: start, Last: last}
			}
		}
		buffer = append(buffer, span)
	}
	return rewrite.Part{Spans: buffer, Class: op.Vector().Type()}
}
