package linalg

import (
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/affine"
)

// A Structured op runs its body at each point of a nest of loops. The operands are the inputs and then the inits. The
// body is given the element of each operand that its indexing map picks, and yields the new element of each init.
// Inits that are tensors give the results; those that are memrefs are written in place.
type Structured interface {
	ir.DestinationStyle
	Inputs() []*ir.Value
	Inits() []*ir.Value
	// IndexingMaps has a map for each operand, from the loops to its indices. That of a scalar has no results.
	IndexingMaps() []*affine.Map
	// IteratorTypes has an entry for each loop.
	IteratorTypes() []IteratorType
	Body() *ir.Block
	// OnTensors and OnBuffers report whether some operands are of that sort, and none of the other.
	OnTensors() bool
	OnBuffers() bool
	// ReadsOperand reports whether the body uses the element of operand i.
	ReadsOperand(i int) bool
	// UsesIndices reports whether the body has a linalg.index.
	UsesIndices() bool
}

// StructuredOp is embedded in the view of every [Structured] op.
type StructuredOp struct{ *ir.Op }

// view returns the op with the methods of its own kind.
func (op StructuredOp) view() Structured {
	view, _ := ir.As[Structured](op.Op)
	return view
}

// Inputs implements Structured.
func (op StructuredOp) Inputs() []*ir.Value { return op.OperandGroup(0) }

// Inits implements Structured.
func (op StructuredOp) Inits() []*ir.Value { return op.OperandGroup(1) }

// DestinationInits implements ir.DestinationStyle.
func (op StructuredOp) DestinationInits() []*ir.Value { return op.Inits() }

// Body implements Structured.
func (op StructuredOp) Body() *ir.Block { return op.Regions()[0].Entry() }

func isBuffer(v *ir.Value) bool { return ir.IsMemRef(v.Type()) }
func isTensor(v *ir.Value) bool { return ir.IsTensor(v.Type()) }

// OnTensors implements Structured.
func (op StructuredOp) OnTensors() bool {
	return !slices.ContainsFunc(op.Operands(), isBuffer) && slices.ContainsFunc(op.Operands(), isTensor)
}

// OnBuffers implements Structured.
func (op StructuredOp) OnBuffers() bool {
	return !slices.ContainsFunc(op.Operands(), isTensor) && slices.ContainsFunc(op.Operands(), isBuffer)
}

// ReadsOperand implements Structured.
func (op StructuredOp) ReadsOperand(i int) bool { return op.Body().Args()[i].HasUses() }

// UsesIndices implements Structured.
func (op StructuredOp) UsesIndices() bool {
	for inner := range op.Body().Ops() {
		if inner.Kind() == &IndexKind {
			return true
		}
	}
	return false
}

// ReportEffects implements ir.EffectReporter.
func (op StructuredOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	inputs := len(op.Inputs())
	for i, operand := range op.Operands() {
		switch {
		case !isBuffer(operand):
		case i < inputs:
			report(ir.Read, operand)
		case op.ReadsOperand(i):
			report(ir.Read|ir.Write, operand)
		default:
			report(ir.Write, operand)
		}
	}
}

// IsSpeculatable implements ir.ConditionallySpeculatable.
func (op StructuredOp) IsSpeculatable() bool { return op.OnTensors() }

// ElementType returns the type that a body sees of an operand. A vector counts as a scalar.
func ElementType(operand *ir.Value) ir.Type {
	if tensorOrMemRef.Accepts(operand.Type()) {
		return ir.ElemOf(operand.Type())
	}
	return operand.Type()
}

// OperandShape returns the dimensions that an operand's indexing map indexes.
func OperandShape(operand *ir.Value) []int64 {
	if tensorOrMemRef.Accepts(operand.Type()) {
		return ir.ShapeOf(operand.Type())
	}
	return nil
}

// An OperandDim is one dimension of one operand.
type OperandDim struct{ Operand, Dim int }

// LoopSources returns, for each loop, the first dimension of an operand that it indexes directly, and whose size is
// therefore its trip count. Every loop of a valid op has one; Operand is -1 for any other.
func LoopSources(maps []*affine.Map) []OperandDim {
	if len(maps) == 0 {
		return nil
	}
	sources := slices.Repeat([]OperandDim{{Operand: -1}}, maps[0].NumDims())
	for operand, m := range maps {
		for dim, e := range m.Results() {
			if loop, direct := e.AsDim(); direct && sources[loop].Operand < 0 {
				sources[loop] = OperandDim{operand, dim}
			}
		}
	}
	return sources
}

// StaticLoopRanges returns the trip count of each loop, or ir.Dynamic where its source's size is.
func StaticLoopRanges(op Structured) []int64 {
	return loopRanges(op.Operation(), LoopSources(op.IndexingMaps()))
}

func loopRanges(op *ir.Op, sources []OperandDim) []int64 {
	ranges := make([]int64, len(sources))
	for loop, source := range sources {
		ranges[loop] = OperandShape(op.Operand(source.Operand))[source.Dim]
	}
	return ranges
}

// ParallelLoops returns the iterator types of n parallel loops.
func ParallelLoops(n int) []IteratorType { return make([]IteratorType, n) }

// loopsWriting returns iterator types under which the loops that an output's map lacks are reductions.
func loopsWriting(output *affine.Map) []IteratorType {
	loops := ParallelLoops(output.NumDims())
	for loop := range loops {
		if !output.UsesDim(loop) {
			loops[loop] = IteratorTypeReduction
		}
	}
	return loops
}

func rankOf(operand *ir.Value) int { return len(OperandShape(operand)) }

// identityExcept returns the identity of a rank, less the results at some positions.
func identityExcept(rank int, omitted []int64) *affine.Map {
	results := make([]affine.Expr, 0, rank)
	for dim := range rank {
		if !slices.Contains(omitted, int64(dim)) {
			results = append(results, affine.Dim(dim))
		}
	}
	return affine.NewMap(rank, 0, results...)
}

// IndexingMaps implements Structured.
func (op MapOp) IndexingMaps() []*affine.Map {
	return slices.Repeat([]*affine.Map{affine.Identity(rankOf(op.Init()))}, len(op.Operands()))
}

// IteratorTypes implements Structured.
func (op MapOp) IteratorTypes() []IteratorType { return ParallelLoops(rankOf(op.Init())) }

// IndexingMaps implements Structured.
func (op ReduceOp) IndexingMaps() []*affine.Map {
	rank, n := rankOf(op.Operand(0)), len(op.Inputs())
	maps := slices.Repeat([]*affine.Map{affine.Identity(rank)}, n)
	return append(maps, slices.Repeat([]*affine.Map{identityExcept(rank, op.Dimensions())}, n)...)
}

// IteratorTypes implements Structured.
func (op ReduceOp) IteratorTypes() []IteratorType {
	loops := ParallelLoops(rankOf(op.Operand(0)))
	for _, dim := range op.Dimensions() {
		loops[dim] = IteratorTypeReduction
	}
	return loops
}

// A Rearrangement is embedded in the views of the ops that only move one input's elements: transpose and broadcast.
type Rearrangement struct{ StructuredOp }

// IteratorTypes implements Structured.
func (op Rearrangement) IteratorTypes() []IteratorType { return ParallelLoops(rankOf(op.Operand(1))) }

// IndexingMaps implements Structured.
func (op TransposeOp) IndexingMaps() []*affine.Map {
	return []*affine.Map{affine.Permutation(op.Permutation()).InversePermutation(), affine.Identity(rankOf(op.Init()))}
}

// IndexingMaps implements Structured.
func (op BroadcastOp) IndexingMaps() []*affine.Map {
	return []*affine.Map{identityExcept(rankOf(op.Init()), op.Dimensions()), affine.Identity(rankOf(op.Init()))}
}
