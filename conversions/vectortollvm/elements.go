package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

// splitPosition separates the indices into arrays from the lane of the vector inside them, which is nil if the part
// is whole rows. It fails if an array's index is not a constant, as LLVM needs.
func splitPosition(rw *llvmtypes.Rewriter, whole, part *ir.Value, position []ir.Mixed) (rows []int64, lane *ir.Mixed, ok bool) {
	t := vector.TypeOf(whole)
	if last := len(position) - 1; last >= 0 && len(position) == t.Rank() {
		position, lane = position[:last], &position[last]
	} else if part.Type() == t.Elem() {
		lane = new(ir.MixedInt(0))
	}
	for _, index := range position {
		if index.Value != nil || index.Static == vector.PoisonIndex {
			return nil, nil, rw.Refuse("only the last index can be dynamic")
		}
		rows = append(rows, index.Static)
	}
	return rows, lane, true
}

func laneIndex(rw *llvmtypes.Rewriter, lane ir.Mixed) *ir.Value {
	if lane.Value != nil {
		return rw.Converted(lane.Value)
	}
	return llvm.NewInt(rw, ir.I64, lane.Static).Out()
}

func member(site ir.Site, arrays *ir.Value, rows []int64) *ir.Value {
	if len(rows) == 0 {
		return arrays
	}
	return llvm.NewExtractValue(site, arrays, rows...).Out()
}

func lowerExtract(rw *llvmtypes.Rewriter, op vector.ExtractOp) bool {
	rows, lane, ok := splitPosition(rw, op.Source(), op.Out(), op.Position())
	if !ok {
		return false
	}
	part := member(rw, rw.Converted(op.Source()), rows)
	if lane != nil {
		part = llvm.NewExtractElement(rw, part, laneIndex(rw, *lane)).Out()
		if t := rw.Type(op.Type()); t != part.Type() { // The result may be a vector of one element.
			part = vector.NewBroadcast(rw, t, part).Out()
		}
	}
	return rw.With(op, part)
}

func lowerInsert(rw *llvmtypes.Rewriter, op vector.InsertOp) bool {
	rows, lane, ok := splitPosition(rw, op.Dest(), op.ValueToStore(), op.Position())
	if !ok {
		return false
	}
	part, dest := rw.Converted(op.ValueToStore()), rw.Converted(op.Dest())
	if lane != nil {
		part = llvm.NewInsertElement(rw, member(rw, dest, rows), part, laneIndex(rw, *lane)).Out()
	}
	if len(rows) > 0 {
		part = llvm.NewInsertValue(rw, dest, part, rows...).Out()
	}
	return rw.With(op, part)
}

func lowerFromElements(rw *llvmtypes.Rewriter, op vector.FromElementsOp) bool {
	if !isLine(op.Out()) {
		return false
	}
	elements := rw.ConvertedAll(op.Elements()...)
	line := llvm.NewPoison(rw, rw.Type(op.Type())).Out()
	for i, element := range elements {
		line = llvm.NewInsertElement(rw, line, element, llvm.NewInt(rw, rw.Index, int64(i)).Out()).Out()
	}
	return rw.With(op, line)
}

func lowerToElements(rw *llvmtypes.Rewriter, op vector.ToElementsOp) bool {
	if !isLine(op.Source()) {
		return false
	}
	line := rw.Converted(op.Source())
	for i, element := range op.Elements() {
		if element.HasUses() {
			rw.ReplaceValue(element, llvm.NewExtractElement(rw, line, llvm.NewInt(rw, rw.Index, int64(i)).Out()).Out())
		}
	}
	rw.Erase(op)
	return true
}

func lowerScalableExtract(rw *llvmtypes.Rewriter, op vector.ScalableExtractOp) bool {
	return rw.With(op, llvm.NewVectorExtract(rw, rw.Type(op.Type()), rw.Converted(op.Source()), op.Pos()).Out())
}

func lowerScalableInsert(rw *llvmtypes.Rewriter, op vector.ScalableInsertOp) bool {
	part, dest := rw.Converted(op.ValueToStore()), rw.Converted(op.Dest())
	return rw.With(op, llvm.NewVectorInsert(rw, dest, part, op.Pos()).Out())
}
