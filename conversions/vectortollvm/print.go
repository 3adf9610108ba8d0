package vectortollvm

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/utils/llvmtypes"
)

var punctuationPrinters = [...]string{
	vector.PunctuationNewline: "printNewline",
	vector.PunctuationComma:   "printComma",
	vector.PunctuationOpen:    "printOpen",
	vector.PunctuationClose:   "printClose",
}

// lowerPrint calls the run-time library. It leaves a vector to convert-vector-to-scf, which prints the elements.
func lowerPrint(rw *llvmtypes.Rewriter, op vector.PrintOp) bool {
	switch v := op.Source(); {
	case op.HasStringLiteral():
		rw.Call("printString", nil, rw.CString("vector_print_str", op.StringLiteral().Value))
		return rw.With(op)
	case v != nil && !printInt(rw, v) && !printFloat(rw, v):
		return rw.Refuse("the run-time library prints only numbers of at most 64 bits")
	case op.Punctuation() != vector.PunctuationNone:
		rw.Call(punctuationPrinters[op.Punctuation()], nil)
	}
	return rw.With(op)
}

func printInt(rw *llvmtypes.Rewriter, v *ir.Value) bool {
	integer, isInt := v.Type().(*ir.IntegerType)
	if !isInt && v.Type() != ir.Index {
		return false
	}
	width := ir.BitWidth(rw.Type(v.Type()))
	if width > 64 {
		return false
	}
	number, signed := rw.Converted(v), isInt && integer.Sign() != ir.Unsigned
	if width < 64 && signed && width > 1 {
		number = arith.NewExtSI(rw, ir.I64, number).Out()
	} else if width < 64 {
		number = arith.NewExtUI(rw, ir.I64, number).Out()
	}
	if signed {
		rw.Call("printI64", nil, number)
	} else {
		rw.Call("printU64", nil, number)
	}
	return true
}

func printFloat(rw *llvmtypes.Rewriter, v *ir.Value) bool {
	float, ok := v.Type().(*ir.FloatType)
	if !ok {
		return false
	}
	switch v.Type() {
	case ir.F32:
		rw.Call("printF32", nil, rw.Converted(v))
	case ir.F64:
		rw.Call("printF64", nil, rw.Converted(v))
	case ir.F16:
		rw.Call("printF16", nil, llvm.NewBitcast(rw, ir.I16, rw.Converted(v)).Out())
	case ir.BF16:
		rw.Call("printBF16", nil, llvm.NewBitcast(rw, ir.I16, rw.Converted(v)).Out())
	default:
		for _, small := range SmallFloats {
			if small.Format == float.Format() {
				rw.Call("printApFloat", nil, llvm.NewInt(rw, ir.I32, small.Number).Out(), llvm.NewZExt(rw, ir.I64, rw.Converted(v)).Out())
				return true
			}
		}
		return false
	}
	return true
}

// SmallFloats gives the number by which printApFloat knows each format.
var SmallFloats = [...]struct {
	Format *apfloat.Format
	Number int64
}{
	{&apfloat.F8E5M2, 7}, {&apfloat.F8E5M2FNUZ, 8}, {&apfloat.F8E4M3, 9}, {&apfloat.F8E4M3FN, 10},
	{&apfloat.F8E4M3FNUZ, 11}, {&apfloat.F8E4M3B11FNUZ, 12}, {&apfloat.F8E3M4, 13}, {&apfloat.F8E8M0FNU, 15},
	{&apfloat.F6E3M2FN, 16}, {&apfloat.F6E2M3FN, 17}, {&apfloat.F4E2M1FN, 18},
}
