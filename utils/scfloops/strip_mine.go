package scfloops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxTileSize caps a tile's iterations, so that a huge size cannot make an index wrap around.
const maxTileSize = 1 << 31

// tileSize builds a size as a number of iterations from 1 to maxTileSize.
func tileSize(site ir.Site, size ir.Mixed) *ir.Value {
	if n, ok := size.Const(); ok {
		return arith.ConstIndex(site, min(max(n, 1), maxTileSize))
	}
	positive := arith.NewMaxSI(site, size.Value, arith.ConstIndex(site, 1)).Out()
	return arith.NewMinSI(site, positive, arith.ConstIndex(site, maxTileSize)).Out()
}

func add(rw *rewrite.Rewriter, x, y *ir.Value) *ir.Value { return rw.Folded(arith.NewAddI(rw, x, y)) }
func sub(rw *rewrite.Rewriter, x, y *ir.Value) *ir.Value { return rw.Folded(arith.NewSubI(rw, x, y)) }
func mul(rw *rewrite.Rewriter, x, y *ir.Value) *ir.Value { return rw.Folded(arith.NewMulI(rw, x, y)) }

// cast converts between a loop's type and index, in which its controls keep their values.
func cast(rw *rewrite.Rewriter, loop scf.ForOp, v *ir.Value, to ir.Type) *ir.Value {
	switch {
	case v.Type() == to:
		return v
	case loop.UnsignedCmp():
		return rw.Folded(arith.NewIndexCastUI(rw, to, v))
	default:
		return rw.Folded(arith.NewIndexCast(rw, to, v))
	}
}

func checkFitsIndex(loop scf.ForOp) error {
	if width := ir.BitWidth(loop.InductionVar().Type()); width > ir.IndexWidth || width == ir.IndexWidth && loop.UnsignedCmp() {
		return loop.Errorf("has bounds that may not fit a signed index")
	}
	return nil
}

// indexControls builds a loop's bounds and step as indices, where a longer step has room.
func indexControls(rw *rewrite.Rewriter, loop scf.ForOp) (lb, ub, step *ir.Value) {
	return cast(rw, loop, loop.LowerBound(), ir.Index), cast(rw, loop, loop.UpperBound(), ir.Index), cast(rw, loop, loop.Step(), ir.Index)
}

// StripMine makes a loop run size iterations at a time inside a new loop, which it returns. The order of iterations
// stays the same, so it suits any body. A size is an index defined before the loop, and counts as 1 if it is less.
func StripMine(rw *rewrite.Rewriter, loop scf.ForOp, size ir.Mixed) (strips scf.ForOp, err error) {
	if err := checkFitsIndex(loop); err != nil {
		return strips, err
	}
	rw.At(loop.Op)
	lb, ub, step := indexControls(rw, loop)
	extent, t := mul(rw, step, tileSize(rw, size)), loop.InductionVar().Type()
	strips = scf.CreateFor(rw, lb, ub, extent, loop.InitArgs())
	rw.SetPoint(ir.AtEnd(strips.Body()))
	end := arith.NewMinSI(rw, add(rw, strips.InductionVar(), extent), ub).Out()
	rw.SetOperand(loop, lowerBound, cast(rw, loop, strips.InductionVar(), t))
	rw.SetOperand(loop, upperBound, cast(rw, loop, end, t))
	for i, result := range loop.Results() {
		rw.ReplaceAllUses(result, strips.Result(i))
		rw.SetOperand(loop, stepSize+1+i, strips.RegionIterArgs()[i])
	}
	rw.Move(loop, rw.Point())
	scf.NewYield(rw, loop.Results())
	return strips, nil
}
