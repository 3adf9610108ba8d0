package linalgfuse

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/affine"
	"github.com/strata-compiler/strata/dialects/linalg"
	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/tensor"
	"github.com/strata-compiler/strata/ir"
	expr "github.com/strata-compiler/strata/ir/affine"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// expandConsumer makes an op read an input as it was before a collapse, by splitting its loops.
func expandConsumer(rw *rewrite.Rewriter, op linalg.Structured) bool {
	for i, input := range op.Inputs() {
		collapse, ok := ir.DefinedBy[tensor.CollapseShapeOp](input)
		if !ok || !input.HasOneUse() || !canExpand(op, i, collapse.Reassociation(), ir.ShapeOf(collapse.Src().Type())) {
			continue
		}
		e := newExpansion(rw, op, i, collapse.Reassociation(), tensor.SizesOf(rw, collapse.Src()))
		_, results := e.build(collapse.Src())
		rw.Replace(op, results...)
		return true
	}
	return false
}

// expandProducer makes an op give its result already expanded, by splitting its loops.
func expandProducer(rw *rewrite.Rewriter, expand tensor.ExpandShapeOp) bool {
	op, ok := ir.DefinedBy[linalg.Structured](expand.Src())
	if !ok || !hasOneUse(op.Operation()) {
		return false
	}
	result := expand.Src().Index()
	init := len(op.Inputs()) + result
	if !canExpand(op, init, expand.Reassociation(), expand.StaticOutputShape()) || !hoist(rw, expand.OutputShape(), op.Operation()) {
		return false
	}
	rw.At(op.Operation())
	expanded, results := newExpansion(rw, op, init, expand.Reassociation(), expand.MixedOutputShape()).build(nil)
	rw.Replace(expand, tensor.CastTo(rw, expand.Type(), expanded.Results()[result]))
	rw.Replace(op, results...)
	return true
}

// hoist makes values available before an op, if it can do so by moving ops that cannot fail or be observed.
func hoist(rw *rewrite.Rewriter, values []*ir.Value, before *ir.Op) bool {
	var dominance ir.Dominance
	var seen ir.Table[ir.Op, bool]
	var moved []*ir.Op
	var isStuck func(v *ir.Value) bool
	isStuck = func(v *ir.Value) bool {
		def := v.DefiningOp()
		if dominance.ValueDominates(v, before) || def != nil && seen.Has(def) {
			return false
		}
		if def == nil || def == before || len(def.Regions()) > 0 || !ir.IsPure(def) || slices.ContainsFunc(def.Operands(), isStuck) {
			return true
		}
		seen.Set(def, true)
		moved = append(moved, def)
		return false
	}
	if slices.ContainsFunc(values, isStuck) {
		return false
	}
	for _, op := range moved {
		rw.Move(op, ir.Before(before))
	}
	return true
}

// canExpand reports whether op's loops can be split as those of an operand are, into the given shape.
func canExpand(op linalg.Structured, operand int, groups shaping.Reassociation, shape []int64) bool {
	maps := op.IndexingMaps()
	if !op.OnTensors() || len(groups) == 0 || !linalg.AreProjections(maps) {
		return false
	}
	trips, collapsed := linalg.StaticLoopRanges(op), groups.Collapse(shape)
	for dim, index := range maps[operand].Results() {
		trips[index.Position()] = collapsed[dim]
	}
	// A reshape cannot make a size known, or forget it.
	for i, v := range op.Operation().Operands() {
		if t, ok := v.Type().(*ir.TensorType); ok && t.Encoding() != nil {
			return false
		}
		for dim, size := range linalg.OperandShape(v) {
			if size != trips[maps[i].Result(dim).Position()] {
				return false
			}
		}
	}
	return true
}

// An expansion says how each loop of an op is split.
type expansion struct {
	rw      *rewrite.Rewriter
	op      linalg.Structured
	operand int
	loops   shaping.Reassociation // The new loops for each old one.
	sizes   []ir.Mixed            // Of the new loops.
}

func newExpansion(rw *rewrite.Rewriter, op linalg.Structured, operand int, groups shaping.Reassociation, expanded []ir.Mixed) expansion {
	maps := op.IndexingMaps()
	// Every size is measured, needed or not, which gives the constants that MLIR has, in its order.
	measured := make([][]ir.Mixed, len(maps))
	for i, v := range op.Operation().Operands() {
		if ir.IsTensor(v.Type()) {
			measured[i] = tensor.SizesOf(rw, v)
		}
	}
	e := expansion{rw: rw, op: op, operand: operand}
	var lengths []int
	for loop, source := range linalg.LoopSources(maps) {
		sizes := measured[source.Operand][source.Dim:][:1]
		if dim := slices.Index(maps[operand].Results(), expr.Dim(loop)); dim >= 0 {
			sizes = shaping.Group(groups, dim, expanded)
		}
		e.sizes, lengths = append(e.sizes, sizes...), append(lengths, len(sizes))
	}
	e.loops = shaping.GroupsOf(lengths...)
	return e
}

// split returns the new loops that index an operand, and how its dimensions are grouped.
func (e expansion) split(m *expr.Map) (loops []int64, groups shaping.Reassociation) {
	var lengths []int
	for _, index := range m.Results() {
		loops, lengths = append(loops, e.loops[index.Position()]...), append(lengths, len(e.loops[index.Position()]))
	}
	return loops, shaping.GroupsOf(lengths...)
}

// build returns the new op, and its results in their old shapes. given, if not nil, is the operand already expanded.
func (e expansion) build(given *ir.Value) (expanded *ir.Op, results []*ir.Value) {
	rw, op, inputs := e.rw, e.op.Operation(), len(e.op.Inputs())
	operands, maps := slices.Clone(op.Operands()), e.op.IndexingMaps()
	groups := make([]shaping.Reassociation, len(maps))
	for i, m := range maps {
		var loops []int64
		loops, groups[i] = e.split(m)
		maps[i] = expr.Projection(len(e.sizes), loops)
		if i == e.operand && given != nil {
			operands[i] = given
		} else if len(loops) > len(groups[i]) {
			operands[i] = tensor.ExpandShape(rw, operands[i], groups[i], shaping.Permute(e.sizes, loops))
		}
	}
	expanded = e.rebuild(operands[:inputs], operands[inputs:], maps)
	for i, result := range expanded.Results() {
		if t := op.Results()[i].Type(); t != result.Type() {
			result = tensor.NewCollapseShape(rw, t, result, groups[inputs+i]).Out()
		}
		results = append(results, result)
	}
	return expanded, results
}

func (e expansion) rebuild(inputs, inits []*ir.Value, maps []*expr.Map) *ir.Op {
	rw, op := e.rw, e.op.Operation()
	switch op.Kind() {
	case &linalg.TransposeKind:
		var order []int64
		for _, dim := range maps[0].InversePermutation().Results() {
			order = append(order, int64(dim.Position()))
		}
		return linalg.Transpose(rw, inputs[0], inits[0], order).Op
	case &linalg.FillKind, &linalg.CopyKind:
		return linalg.CloneWith(rw, e.op, slices.Concat(inputs, inits)).Operation()
	}
	var iterators []linalg.IteratorType
	for loop, iterator := range e.op.IteratorTypes() {
		iterators = append(iterators, slices.Repeat([]linalg.IteratorType{iterator}, len(e.loops[loop]))...)
	}
	generic := linalg.Generic(rw, inputs, inits, maps, iterators, nil)
	rw.CloneRegion(e.op.Body().Region(), generic.Region(), nil, nil)
	for _, position := range linalg.Positions(generic) {
		if loops := e.loops[position.Dim()]; len(loops) > 1 || loops[0] != position.Dim() {
			rw.Within(ir.After(position.Op), func() { rw.Replace(position, e.linearPosition(loops)) })
		}
	}
	return generic.Op
}

// linearPosition builds the position in an old loop from those in its new ones.
func (e expansion) linearPosition(loops []int64) *ir.Value {
	var inner []ir.Mixed
	for _, loop := range loops[1:] {
		inner = append(inner, ir.MixedValue(linalg.NewIndex(e.rw, loop).Out()))
	}
	position := linalg.NewIndex(e.rw, loops[0]).Out()
	step := expr.Add(expr.Dim(0), expr.Mul(expr.Dim(1), expr.Symbol(0)))
	for i, loop := range loops[1:] {
		position = affine.EvaluateToValue(e.rw, step, []ir.Mixed{inner[i], ir.MixedValue(position)}, e.sizes[loop:][:1])
	}
	return position
}
