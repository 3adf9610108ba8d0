package lowervector

import (
	"cmp"
	"slices"

	"github.com/strata-compiler/strata/dialects/shaping"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/checked"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// ShapeCastPatterns lower shape casts to moves of the largest pieces that both shapes keep whole.
func ShapeCastPatterns() []rewrite.Pattern {
	return []rewrite.Pattern{rewrite.On(unrollShapeCast), rewrite.On(unrollScalableShapeCast)}
}

func unrollShapeCast(rw *rewrite.Rewriter, op vector.ShapeCastOp) bool {
	source := op.Source()
	from, to := shapeOf(source), shapeOf(op.Out())
	for len(from) > 0 && len(to) > 0 && from[len(from)-1] == to[len(to)-1] {
		from, to = from[:len(from)-1], to[:len(to)-1]
	}
	if vector.TypeOf(source).IsScalable() || !CanUnroll(dimsOf(source)[:len(from)]) {
		return false
	}
	result := poison(rw, op.Type())
	if len(from) == 0 || len(to) == 0 || checked.GCD(from[len(from)-1], to[len(to)-1]) == 1 {
		for i, position := range vector.Positions(from) {
			result = vector.InsertAt(rw, row(rw, source, position...), result, vector.Delinearize(i, to)...)
		}
		rw.Replace(op, result)
		return true
	}
	empty := poison(rw, vector.DropLeadingDims(vector.TypeOf(result), len(to)-1))
	size := checked.GCD(from[len(from)-1], to[len(to)-1])
	sizes := slices.Concat([]int64{size}, shapeOf(source)[len(from):])
	offsets := func(first int64) []int64 { return append([]int64{first}, make([]int64, len(sizes)-1)...) }
	rw.Replace(op, regroup(rw, source, result, from, to, size, func(line *ir.Value, at int64) *ir.Value {
		return vector.ExtractSlice(rw, line, offsets(at), sizes).Out()
	}, func(piece, line *ir.Value, at int64) *ir.Value {
		return vector.InsertSlice(rw, piece, cmp.Or(line, empty), offsets(at)).Out()
	}))
	return true
}

// regroup moves pieces of a given length from the lines of source, which are the last of the dimensions from, to the
// lines of result. The first piece of each line is pasted into nil.
func regroup(site ir.Site, source, result *ir.Value, from, to []int64, length int64,
	cut func(line *ir.Value, at int64) *ir.Value, paste func(piece, line *ir.Value, at int64) *ir.Value,
) *ir.Value {
	var in, out *ir.Value
	lastFrom, lastTo := len(from)-1, len(to)-1
	for flat := int64(0); flat < ir.NumElements(from); flat += length {
		read, written := vector.Delinearize(flat, from), vector.Delinearize(flat, to)
		if read[lastFrom] == 0 {
			in = row(site, source, read[:lastFrom]...)
		}
		if out = paste(cut(in, read[lastFrom]), out, written[lastTo]); written[lastTo]+length == to[lastTo] {
			result, out = vector.InsertAt(site, out, result, written[:lastTo]...), nil
		}
	}
	return result
}

func scalesOnlyLines(v *ir.Value) bool {
	dims := dimsOf(v)
	return len(dims) > 0 && dims[len(dims)-1].Scalable && CanUnroll(dims[:len(dims)-1])
}

func unrollScalableShapeCast(rw *rewrite.Rewriter, op vector.ShapeCastOp) bool {
	if !scalesOnlyLines(op.Source()) || !scalesOnlyLines(op.Out()) {
		return false
	}
	from, to := shapeOf(op.Source()), shapeOf(op.Out())
	length := checked.GCD(from[len(from)-1], to[len(to)-1])
	pieceType := withDims(op.Out(), vector.Dim{Size: length, Scalable: true})
	result := poison(rw, op.Type())
	rw.Replace(op, regroup(rw, op.Source(), result, from, to, length, func(line *ir.Value, at int64) *ir.Value {
		if line.Type() == pieceType {
			return line
		}
		return vector.NewScalableExtract(rw, pieceType, line, at).Out()
	}, func(piece, line *ir.Value, at int64) *ir.Value {
		if length == to[len(to)-1] {
			return piece
		}
		if line == nil {
			line = poison(rw, vector.DropLeadingDims(vector.TypeOf(result), len(to)-1))
		}
		return vector.NewScalableInsert(rw, piece, line, at).Out()
	}))
	return true
}

// TransposePatterns lower transposes to an extract and an insert for each piece that moves. The transpose of a matrix is
// instead one of LLVM's intrinsics if the strategy is "llvmintr", or one shuffle if it is "shuffle1d" or "shuffle16x16".
func TransposePatterns(strategy string) []rewrite.Pattern {
	patterns := []rewrite.Pattern{rewrite.On(castUnitTranspose)}
	switch strategy {
	case "llvmintr":
		patterns = append(patterns, rewrite.On(transposeByIntrinsic))
	case "shuffle1d", "shuffle16x16":
		patterns = append(patterns, rewrite.On(shuffleMatrix))
	}
	return append(patterns, rewrite.On(unrollTranspose))
}

func castUnitTranspose(rw *rewrite.Rewriter, op vector.TransposeOp) bool {
	ok := rankOf(op.Out()) == 2 && op.KeepsOrder()
	if ok {
		rw.ReplaceWithOp(op, vector.NewShapeCast(rw, op.Type(), op.Vector()))
	}
	return ok
}

func shuffleMatrix(rw *rewrite.Rewriter, op vector.TransposeOp) bool {
	sides := slices.DeleteFunc(dimsOf(op.Vector()), func(d vector.Dim) bool { return d == vector.UnitDim })
	if len(sides) != 2 || op.KeepsOrder() || !CanUnroll(sides) {
		return false
	}
	rows, columns := sides[0].Size, sides[1].Size
	mask := make([]int64, rows*columns)
	for i := range rows * columns {
		mask[i] = i%rows*columns + i/rows
	}
	flat := reshaped(rw, op.Vector(), vector.Dim{Size: rows * columns})
	rw.ReplaceWithOp(op, vector.NewShapeCast(rw, op.Type(), vector.NewShuffle(rw, flat, flat, mask).Out()))
	return true
}

func unrollTranspose(rw *rewrite.Rewriter, op vector.TransposeOp) bool {
	order := op.Permutation()
	for len(order) > 0 && order[len(order)-1] == int64(len(order)-1) {
		order = order[:len(order)-1]
	}
	if !CanUnroll(dimsOf(op.Vector())[:len(order)]) {
		return false
	}
	result := poison(rw, op.Type())
	for _, position := range vector.Positions(shapeOf(op.Vector())[:len(order)]) {
		piece := rw.Folded(row(rw, op.Vector(), position...).DefiningOp())
		result = vector.InsertAt(rw, piece, result, shaping.Permute(position, order)...)
	}
	rw.Replace(op, result)
	return true
}
