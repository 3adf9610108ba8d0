package scfloops

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// maxTileSize caps a tile's iterations, so that a huge size cannot make an index wrap around.
const maxTileSize = 1 << 31

const noRoom = "has a bound or a step so large that a longer step could wrap around"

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

// widen makes a loop count in signed indices, where a longer step has room, and leaves new ops going before it.
func widen(rw *rewrite.Rewriter, loop scf.ForOp) error {
	iv, t := loop.InductionVar(), loop.InductionVar().Type()
	if width := ir.BitWidth(t); width > ir.IndexWidth || width == ir.IndexWidth && loop.UnsignedCmp() {
		return loop.Errorf("has bounds that may not fit a signed index")
	}
	if leavesNoRoom(loop.LowerBound(), loop.UpperBound(), loop.Step()) {
		return loop.Errorf(noRoom)
	}
	if rw.At(loop.Op); t == ir.Index {
		return nil
	}
	rw.Within(ir.AtStart(loop.Body()), func() {
		iv.SetType(ir.Index)
		narrow := arith.NewIndexCast(rw, t, iv)
		rw.ReplaceUsesIf(iv, narrow.Out(), func(use *ir.Use) bool { return use.Owner() != narrow.Op })
	})
	for i, control := range loop.Operands()[:stepSize+1] {
		if loop.UnsignedCmp() {
			rw.SetOperand(loop, i, rw.Folded(arith.NewIndexCastUI(rw, ir.Index, control)))
		} else {
			rw.SetOperand(loop, i, rw.Folded(arith.NewIndexCast(rw, ir.Index, control)))
		}
	}
	loop.SetUnsignedCmp(false)
	return nil
}

// StripMine makes a loop run size iterations at a time inside a new loop, which it returns. The order of iterations
// stays the same, so it suits any body. A size is an index defined before the loop, and counts as 1 if it is less.
func StripMine(rw *rewrite.Rewriter, loop scf.ForOp, size ir.Mixed) (strips scf.ForOp, err error) {
	if err := widen(rw, loop); err != nil {
		return strips, err
	}
	extent := mul(rw, loop.Step(), tileSize(rw, size))
	strips = scf.CreateFor(rw, loop.LowerBound(), loop.UpperBound(), extent, loop.InitArgs())
	rw.SetPoint(ir.AtEnd(strips.Body()))
	rw.SetOperand(loop, lowerBound, strips.InductionVar())
	rw.SetOperand(loop, upperBound, arith.NewMinSI(rw, tileEnd(rw, strips), loop.UpperBound()).Out())
	for i, result := range loop.Results() {
		rw.ReplaceAllUses(result, strips.Result(i))
		rw.SetOperand(loop, stepSize+1+i, strips.RegionIterArgs()[i])
	}
	rw.Move(loop, rw.Point())
	scf.NewYield(rw, loop.Results())
	return strips, nil
}
