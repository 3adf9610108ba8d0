package llvmir

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apfloat"
	"github.com/strata-compiler/strata/ir/apint"
)

// Instructions on constants are computed here, since an initialiser can hold none.

// A laneFold computes a number of type t from numbers.
type laneFold func(t ir.Type, operands []Value) (Value, bool)

// foldLanes applies a fold to numbers, or to each lane of vectors of them.
func foldLanes(t ir.Type, fold laneFold, operands ...Value) (Value, bool) {
	uniformly := true
	for _, v := range operands {
		switch {
		case v.is(poisonConstant):
			return Poison(t), true
		case !v.is(scalarConstant) && (!v.hasMembers() || v.is(undefConstant) || !llvm.IsVector(v.Type)):
			return Value{}, false
		}
		uniformly = uniformly && (v.is(splatConstant) || v.is(zeroConstant))
	}
	if !llvm.IsVector(t) {
		return fold(t, slices.Clone(operands))
	}
	lane := func(i int64) (Value, bool) {
		members := make([]Value, len(operands))
		for j, v := range operands {
			members[j] = v.member(i)
		}
		return foldLanes(ir.ElemOf(t), fold, members...)
	}
	if uniformly {
		if leaf, ok := lane(0); ok {
			return uniform(t, leaf), true
		}
		return Value{}, false
	}
	lanes := make([]Value, memberCount(t))
	for i := range lanes {
		var ok bool
		if lanes[i], ok = lane(int64(i)); !ok {
			return Value{}, false
		}
	}
	return list(t, lanes), true
}

func (v Value) float() apfloat.Float {
	return apfloat.FromBits(v.Type.(*ir.FloatType).Format(), v.constant.bits)
}

func negate(t ir.Type, v []Value) (Value, bool) {
	return scalar(t, apfloat.Neg(v[0].float()).Bits()), true
}

// orPoison returns a result that may be undefined.
func orPoison(t ir.Type, bits apint.Int, defined bool) (Value, bool) {
	if !defined {
		return Poison(t), true
	}
	return scalar(t, bits), true
}

var binaryFolds = [...]struct {
	opcode  string
	total   func(a, b apint.Int) apint.Int
	partial func(a, b apint.Int) (apint.Int, bool)
	float   func(a, b apfloat.Float) apfloat.Float
}{
	{opcode: "add", total: apint.Add}, {opcode: "sub", total: apint.Sub}, {opcode: "mul", total: apint.Mul},
	{opcode: "and", total: apint.And}, {opcode: "or", total: apint.Or}, {opcode: "xor", total: apint.Xor},
	{opcode: "udiv", partial: apint.UDiv}, {opcode: "sdiv", partial: apint.SDiv},
	{opcode: "urem", partial: apint.URem}, {opcode: "srem", partial: apint.SRem},
	{opcode: "shl", partial: apint.Shl}, {opcode: "lshr", partial: apint.LShr}, {opcode: "ashr", partial: apint.AShr},
	{opcode: "fadd", float: apfloat.Add}, {opcode: "fsub", float: apfloat.Sub}, {opcode: "fmul", float: apfloat.Mul},
	{opcode: "fdiv", float: apfloat.Div}, {opcode: "frem", float: apfloat.Rem},
}

func (w *Writer) foldBinary(opcode string, a, b Value) (Value, bool) {
	folded, ok := foldLanes(a.Type, func(t ir.Type, v []Value) (Value, bool) {
		for _, fold := range binaryFolds {
			switch {
			case fold.opcode != opcode:
			case fold.total != nil:
				return scalar(t, fold.total(v[0].constant.bits, v[1].constant.bits)), true
			case fold.partial != nil:
				bits, defined := fold.partial(v[0].constant.bits, v[1].constant.bits)
				return orPoison(t, bits, defined)
			default:
				return scalar(t, fold.float(v[0].float(), v[1].float()).Bits()), true
			}
		}
		return Value{}, false
	}, a, b)
	if !ok && (opcode == "add" || opcode == "sub" || opcode == "xor") {
		return w.constantExpression(a.Type, opcode, " (", a, ", ", b, ")")
	}
	return folded, ok
}

// maxExpressionSize bounds a constant expression, whose text is repeated at each use.
const maxExpressionSize = 1 << 12

func (w *Writer) constantExpression(t ir.Type, parts ...any) (Value, bool) {
	text := w.captured(func() { w.put(parts...) })
	return spelled(t, text), len(text) <= maxExpressionSize
}

func foldCompare(predicate string, a, b Value) (Value, bool) {
	var order int
	switch {
	case predicate == "true" || predicate == "false":
		return Bool(predicate == "true"), true
	case ir.IsFloat(a.Type):
		outcome := apfloat.Compare(a.float(), b.float())
		if outcome == apfloat.Unordered || predicate == "ord" || predicate == "uno" {
			return Bool((outcome == apfloat.Unordered) == (predicate[0] == 'u')), true
		}
		order = int(outcome)
	case predicate[0] == 's':
		order = apint.SCmp(a.constant.bits, b.constant.bits)
	default:
		order = apint.UCmp(a.constant.bits, b.constant.bits)
	}
	holding := [...]string{"lt le ne", "eq le ge", "gt ge ne"}[order+1]
	return Bool(strings.Contains(holding, predicate[len(predicate)-2:])), true
}

func (w *Writer) foldCast(opcode string, v Value, to ir.Type) (Value, bool) {
	switch c := v.constant; {
	case v.is(poisonConstant):
		return Poison(to), true
	case v.is(undefConstant) && strings.Contains("sext zext sitofp uitofp", opcode):
		return Zero(to), true
	case v.is(undefConstant):
		return Undef(to), true
	case opcode != "addrspacecast" && to != ir.Type(llvm.X86AMX) && (v.is(zeroConstant) || v.is(scalarConstant) && c.bits.IsZero()):
		return Zero(to), true
	case opcode == "ptrtoint" && v.is(addressConstant) && c.text == "":
		width := w.layout.IndexWidth(v.Type.(*llvm.PointerType))
		return scalar(to, apint.New(width, c.offset).ZResize(ir.BitWidth(to))), true
	}
	if ir.IsNumber(ir.ElemOf(to)) && ir.BoolLike(v.Type) == ir.BoolLike(to) {
		if folded, ok := foldLanes(to, func(t ir.Type, v []Value) (Value, bool) { return castNumber(opcode, v[0], t) }, v); ok {
			return folded, true
		}
	}
	switch opcode {
	case "trunc", "ptrtoint", "inttoptr", "bitcast", "addrspacecast":
		return w.constantExpression(to, opcode, " (", v, " to ", to, ")")
	}
	return Value{}, false
}

func castNumber(opcode string, v Value, to ir.Type) (Value, bool) {
	switch bits, width := v.constant.bits, ir.BitWidth(to); opcode {
	case "sext":
		return scalar(to, bits.SExt(width)), true
	case "sitofp", "uitofp":
		return scalar(to, apfloat.FromInt(to.(*ir.FloatType).Format(), bits, opcode == "sitofp").Bits()), true
	case "fptosi", "fptoui":
		n, fits := v.float().ToInt(width, opcode == "fptosi")
		return orPoison(to, n, fits)
	case "fpext", "fptrunc":
		converted, _ := v.float().Convert(to.(*ir.FloatType).Format(), apfloat.NearestEven)
		return scalar(to, converted.Bits()), true
	default:
		return scalar(to, bits.ZResize(width)), true
	}
}
