package convertttirfunctions

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/tt"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/builtin"
	"github.com/strata-compiler/strata/ir/convert"
)

// NewTypeConverter returns the converter that makes each pointer an index, in tensors too. Block pointers stay.
func NewTypeConverter() *convert.TypeConverter {
	return &convert.TypeConverter{Convert: func(t ir.Type) ir.Type {
		if isPointerType(t) {
			return ir.WithElem(t, ir.Index)
		}
		return t
	}}
}

func isPointerType(t ir.Type) bool { return tt.IsPointerLike(t) && tt.BlockOf(t) == nil }
func isPointer(v *ir.Value) bool   { return isPointerType(v.Type()) }

func pointerPatterns() []convert.Pattern {
	return []convert.Pattern{
		convert.On(lowerAddPtr),
		convert.On(lowerPtrToInt),
		convert.On(lowerIntToPtr),
		convert.On(lowerPointerBitcast),
		convert.On(bypassCast),
		convert.On(retype).WithBenefit(0),
	}
}

func lowerAddPtr(rw *convert.Rewriter, op tt.AddPtrOp) bool {
	address := rw.Converted(op.Ptr())
	rw.Replace(op, arith.NewAddI(rw, address, arith.NewIndexCast(rw, address.Type(), op.Offset()).Out()).Out())
	return true
}

func lowerPtrToInt(rw *convert.Rewriter, op tt.PtrToIntOp) bool {
	bytes := rescale(rw, rw.Converted(op.Src()), pointeeSize(op.Src()), 1)
	rw.Replace(op, arith.NewIndexCast(rw, op.Type(), bytes).Out())
	return true
}

func lowerIntToPtr(rw *convert.Rewriter, op tt.IntToPtrOp) bool {
	bytes := arith.NewIndexCast(rw, rw.Types.Type(op.Type()), op.Src()).Out()
	rw.Replace(op, rescale(rw, bytes, 1, pointeeSize(op.Out())))
	return true
}

func lowerPointerBitcast(rw *convert.Rewriter, op tt.BitcastOp) bool {
	rw.Replace(op, rescale(rw, rw.Converted(op.Src()), pointeeSize(op.Src()), pointeeSize(op.Out())))
	return true
}

func pointeeSize(pointer *ir.Value) int64 {
	return tt.ByteSize(ir.ElemOf(tt.LoadedType(pointer.Type())))
}

// rescale turns an address in units of so many bytes into one in other units. As in Triton, a pointer is taken to be
// aligned to its pointee.
func rescale(b ir.Site, address *ir.Value, from, to int64) *ir.Value {
	if from%to == 0 {
		from, to = from/to, 1
	} else if to%from == 0 {
		from, to = 1, to/from
	}
	if from > 1 {
		address = arith.NewMulI(b, address, arith.ConstInt(b, address.Type(), from)).Out()
	}
	if to > 1 {
		address = arith.NewDivUI(b, address, arith.ConstInt(b, address.Type(), to)).Out()
	}
	return address
}

// bypassCast removes the casts between pointers and addresses that earlier lowerings left.
func bypassCast(rw *convert.Rewriter, op builtin.UnrealizedConversionCastOp) bool {
	if len(op.Operands()) != 1 || len(op.Results()) != 1 || rw.Types.Type(op.Operand(0).Type()) != rw.Types.Type(op.Type()) {
		return false
	}
	rw.Replace(op, rw.Converted(op.Operand(0)))
	return true
}

// retype converts the ops that only move values about, such as arith.select and linalg.broadcast.
func retype(rw *convert.Rewriter, op *ir.Op) bool {
	return hasPointers(op) && rw.Rebuild(op, op.Kind()) != nil
}
