package lowervector

import (
	"slices"

	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// RowPatterns unroll the ops that treat each row alike, until they have one dimension.
func RowPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{
		rewrite.On(unrollToLines[vector.BitCastOp]), rewrite.On(unrollToLines[vector.InterleaveOp]), rewrite.On(unrollToLines[vector.DeinterleaveOp]),
		rewrite.On(unrollFma), rewrite.On(unrollGather), rewrite.On(unrollFromElements), rewrite.On(unrollToElements),
	}
}

// unrollToLines repeats an op for each innermost row, or as far in as a scalable dimension allows.
func unrollToLines[T ir.View](rw *rewrite.Rewriter, view T) bool {
	op := view.Operation()
	t := vector.TypeOf(op.Result(0))
	dims, depth := vector.DimsOf(t), 0
	for depth < len(dims)-1 && CanUnroll(dims[:depth+1]) {
		depth++
	}
	if depth == 0 {
		return false
	}
	start := blank
	if op.Kind() == &vector.BitCastKind { // Either would do; MLIR differs from op to op.
		start = poison
	}
	results := slices.Repeat([]*ir.Value{start(rw, t)}, len(op.Results()))
	types := slices.Repeat([]ir.Type{vector.DropLeadingDims(t, depth)}, len(results))
	for _, position := range vector.Positions(t.Shape()[:depth]) {
		rows := make([]*ir.Value, len(op.Operands()))
		for i, operand := range op.Operands() {
			rows[i] = row(rw, operand, position...)
		}
		state := ir.Begin(rw, op.Kind()).Returns(types...)
		for _, operand := range rows {
			state.Group(operand)
		}
		for i, line := range state.Finish().Results() {
			results[i] = vector.InsertAt(rw, line, results[i], position...)
		}
	}
	rw.Replace(op, results...)
	return true
}

func unrollFma(rw *rewrite.Rewriter, op vector.FmaOp) bool {
	if !hasRows(op.Out()) {
		return false
	}
	rw.Replace(op, fillRows(rw, blank(rw, op.Type()), func(i int64) *ir.Value {
		return vector.NewFma(rw, row(rw, op.Lhs(), i), row(rw, op.Rhs(), i), row(rw, op.Acc(), i)).Out()
	}))
	return true
}

func unrollGather(rw *rewrite.Rewriter, op vector.GatherOp) bool {
	if !hasRows(op.Out()) || vector.IsMasked(op) {
		return false
	}
	rw.Replace(op, fillRows(rw, poison(rw, op.Type()), func(i int64) *ir.Value {
		line := vector.NewGather(rw, rowType(op.Out()), op.Base(), op.Offsets(), row(rw, op.Indices(), i), row(rw, op.Mask(), i), row(rw, op.PassThru(), i))
		if op.HasAlignment() {
			line.SetAlignment(op.Alignment())
		}
		return line.Out()
	}))
	return true
}

func unrollFromElements(rw *rewrite.Rewriter, op vector.FromElementsOp) bool {
	if !hasRows(op.Out()) {
		return false
	}
	t := rowType(op.Out())
	length := ir.NumElements(t.Shape())
	rw.Replace(op, fillRows(rw, poison(rw, op.Type()), func(i int64) *ir.Value {
		return vector.NewFromElements(rw, t, op.Elements()[i*length:][:length]).Out()
	}))
	return true
}

func unrollToElements(rw *rewrite.Rewriter, op vector.ToElementsOp) bool {
	if !hasRows(op.Source()) {
		return false
	}
	var rows, elements []*ir.Value
	for i := range shapeOf(op.Source())[0] {
		rows = append(rows, row(rw, op.Source(), i))
	}
	for _, line := range rows {
		elements = append(elements, vector.NewToElements(rw, line).Elements()...)
	}
	rw.Replace(op, elements...)
	return true
}

// BroadcastPatterns lower each broadcast of a vector to inserts, and to broadcasts of scalars.
func BroadcastPatterns() []rewrite.Pattern { return []rewrite.Pattern{rewrite.On(unrollBroadcast)} }

func unrollBroadcast(rw *rewrite.Rewriter, op vector.BroadcastOp) bool {
	source, result := op.Source(), op.Out()
	repeat := func(v *ir.Value) *ir.Value { return vector.NewBroadcast(rw, rowType(result), v).Out() }
	switch {
	case !isVector(source) || source.Type() == op.Type():
		return false
	case rankOf(result) == 1:
		rw.ReplaceWithOp(op, vector.NewBroadcast(rw, op.Type(), row(rw, source, make([]int64, rankOf(source))...)))
	case !hasRows(result):
		return false
	case rankOf(source) < rankOf(result):
		each := repeat(source)
		rw.Replace(op, fillRows(rw, poison(rw, op.Type()), func(int64) *ir.Value { return each }))
	case shapeOf(source)[0] != shapeOf(result)[0]:
		dest, each := poison(rw, op.Type()), repeat(row(rw, source, 0))
		rw.Replace(op, fillRows(rw, dest, func(int64) *ir.Value { return each }))
	default:
		rw.Replace(op, fillRows(rw, poison(rw, op.Type()), func(i int64) *ir.Value { return repeat(row(rw, source, i)) }))
	}
	return true
}
