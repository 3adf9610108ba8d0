package vectortoscf

import (
	"math/bits"
	"slices"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/rewrite"
)

// printElements lowers the printing of a vector to loops that print its scalars and punctuation.
func printElements(rw *rewrite.Rewriter, op vector.PrintOp) bool {
	if op.Source() == nil {
		return false
	}
	t, ok := op.Source().Type().(*ir.VectorType)
	// The loops index a flattened vector, which several dimensions with a scalable one cannot become.
	if !ok || t.Rank() > 1 && t.IsScalable() {
		return false
	}
	v, dims := widenToBytes(rw, op.Source()), vector.DimsOf(t)
	if t.Rank() > 1 {
		v = vector.NewShapeCast(rw, ir.Vector([]int64{ir.NumElements(t.Shape())}, ir.ElemOf(v.Type())), v).Out()
	} else if t.Rank() == 0 {
		dims = []vector.Dim{vector.UnitDim}
	}
	printList(rw, dims, nil, func(indices []*ir.Value) {
		var position []ir.Mixed
		if t.Rank() > 0 {
			position = []ir.Mixed{ir.MixedValue(flatIndex(rw, indices, t.Shape()))}
		}
		vector.NewPrint(rw, vector.Extract(rw, v, position...).Out()).SetPunctuation(vector.PunctuationNone)
	})
	punctuate(rw, op.Punctuation())
	rw.Erase(op)
	return true
}

func punctuate(site ir.Site, mark vector.Punctuation) {
	vector.NewPrint(site, nil).SetPunctuation(mark)
}

func printList(site ir.Site, dims []vector.Dim, indices []*ir.Value, printScalar func(indices []*ir.Value)) {
	if len(dims) == 0 {
		printScalar(indices)
		return
	}
	lb, ub, step := arith.ConstIndex(site, 0), dims[0].Length(site), arith.ConstIndex(site, 1)
	last := arith.NewSubI(site, ub, step).Out()
	punctuate(site, vector.PunctuationOpen)
	scf.BuildFor(site, lb, ub, step, nil, func(i *ir.Value, _ []*ir.Value) []*ir.Value {
		printList(site, dims[1:], append(indices, i), printScalar)
		scf.BuildIf(site, nil, arith.NewCmpI(site, i, last, arith.CmpIPredicateUlt).Out(), func() []*ir.Value {
			punctuate(site, vector.PunctuationComma)
			return nil
		}, nil)
		return nil
	})
	punctuate(site, vector.PunctuationClose)
}

func flatIndex(site ir.Site, indices []*ir.Value, shape []int64) (flat *ir.Value) {
	for d, stride := range slices.Backward(ir.RowMajorStrides(shape)) {
		term := arith.NewMulI(site, arith.ConstIndex(site, stride), indices[d]).Out()
		if flat != nil {
			term = arith.NewAddI(site, flat, term).Out()
		}
		flat = term
	}
	return flat
}

// widenToBytes extends integers to a power of two of at least 8 bits, since back ends mishandle other widths.
func widenToBytes(site ir.Site, v *ir.Value) *ir.Value {
	elem, ok := ir.ElemOf(v.Type()).(*ir.IntegerType)
	if !ok {
		return v
	}
	width := 1 << bits.Len(uint(max(8, elem.Width())-1))
	if width == elem.Width() {
		return v
	}
	v = vector.NewBitCast(site, ir.WithElem(v.Type(), ir.Int(elem.Width())), v).Out()
	if wide := ir.WithElem(v.Type(), ir.Int(width)); elem.Width() == 1 || ir.IsUnsignedInt(elem) {
		v = arith.NewExtUI(site, wide, v).Out()
	} else {
		v = arith.NewExtSI(site, wide, v).Out()
	}
	return vector.NewBitCast(site, ir.WithElem(v.Type(), ir.IntWithSign(width, elem.Sign())), v).Out()
}
