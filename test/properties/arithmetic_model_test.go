package properties

import (
	"math/big"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/apint"
)

// The model gives integer ops their meaning on unbounded numbers, and shares nothing with the folds. A value is its
// bits as an unsigned number, or nil if it is undefined or poison.

func powerOfTwo(n int) *big.Int { return new(big.Int).Lsh(big.NewInt(1), uint(n)) }

func wrap(x *big.Int, width int) *big.Int { return new(big.Int).Mod(x, powerOfTwo(width)) }

func asSigned(x *big.Int, width int) *big.Int {
	if x.Bit(width-1) == 0 {
		return x
	}
	return new(big.Int).Sub(x, powerOfTwo(width))
}

func asUnsigned(x *big.Int, _ int) *big.Int { return x }

func truth(b bool) *big.Int {
	if b {
		return big.NewInt(1)
	}
	return new(big.Int)
}

func floorOf(a, b *big.Int) *big.Int {
	ratio := new(big.Rat).SetFrac(a, b)
	return new(big.Int).Div(ratio.Num(), ratio.Denom())
}

func holds(predicate string, order int) bool {
	return map[string]bool{
		"eq": order == 0, "ne": order != 0, "lt": order < 0, "le": order <= 0, "gt": order > 0, "ge": order >= 0,
	}[predicate[len(predicate)-2:]]
}

// arithName returns the name of an op without its dialect, which for an index op is that of arith's like it.
func arithName(op *ir.Op) string {
	dialect, name, _ := strings.Cut(op.Name(), ".")
	if dialect == "index" {
		name += "i"
	}
	return name
}

// unbounded returns result i of op before it wraps, reading the operands one way.
func unbounded(op *ir.Op, i int, operands []*big.Int, read func(*big.Int, int) *big.Int) *big.Int {
	name := arithName(op)
	width, z := ir.BitWidth(op.Operand(0).Type()), new(big.Int)
	a, b := read(operands[0], width), read(operands[len(operands)-1], width)
	if (strings.Contains(name, "div") || strings.HasPrefix(name, "rem")) && b.Sign() == 0 {
		return nil
	}
	if strings.HasPrefix(name, "sh") {
		if operands[1].Cmp(big.NewInt(int64(width))) >= 0 {
			return nil
		}
		b = powerOfTwo(int(operands[1].Int64()))
	}
	if op.Attr("isExact") != nil && z.Rem(a, b).Sign() != 0 {
		return nil
	}
	switch name {
	case "addi", "addui_extended":
		return z.Rsh(z.Add(a, b), uint(i*width))
	case "muli", "shli", "mulsi_extended", "mului_extended":
		return z.Rsh(z.Mul(a, b), uint(i*width))
	case "subi":
		return z.Sub(a, b)
	case "divsi", "divui":
		return z.Quo(a, b)
	case "floordivsi", "shrsi", "shrui":
		return floorOf(a, b)
	case "ceildivsi", "ceildivui":
		return z.Neg(floorOf(z.Neg(a), b))
	case "remsi", "remui":
		return z.Rem(a, b)
	case "andi":
		return z.And(a, b)
	case "ori":
		return z.Or(a, b)
	case "xori":
		return z.Xor(a, b)
	case "maxsi", "maxui", "minsi", "minui":
		if (a.Cmp(b) > 0) == strings.HasPrefix(name, "max") {
			return a
		}
		return b
	case "cmpi":
		return truth(holds(op.Kind().View(op).(arith.CmpIOp).Predicate().String(), a.Cmp(b)))
	case "absi":
		return z.Abs(a)
	case "ctlz":
		return big.NewInt(int64(width - a.BitLen()))
	case "cttz":
		return big.NewInt(int64(z.SetBit(a, width, 1).TrailingZeroBits()))
	case "ctpop":
		return big.NewInt(int64(strings.Count(a.Text(2), "1")))
	case "ipowi":
		if z.Exp(a, new(big.Int).Abs(b), nil); b.Sign() >= 0 {
			return z
		} else if a.Sign() == 0 {
			return nil
		}
		return z.Quo(big.NewInt(1), z)
	}
	return a // A cast.
}

func readsSigned(op *ir.Op) bool {
	if compare, ok := ir.As[arith.CmpIOp](op); ok {
		return compare.Predicate().String()[0] == 's'
	}
	return strings.Contains(arithName(op), "si") || op.Name() == "math.ipowi" || op.Name() == "arith.index_cast"
}

func modelInt(op *ir.Op, i int, operands []*big.Int) *big.Int {
	width, read := ir.BitWidth(op.Result(i).Type()), asUnsigned
	if readsSigned(op) {
		read = asSigned
	}
	wraps := func(read func(*big.Int, int) *big.Int) bool {
		exact := unbounded(op, i, operands, read)
		return exact == nil || read(wrap(exact, width), width).Cmp(exact) != 0
	}
	flags, exact := arith.Overflow.Get(op.Attr("overflowFlags")), unbounded(op, i, operands, read)
	if exact == nil || strings.Contains(op.Name(), "div") && wraps(read) ||
		flags&arith.IntegerOverflowFlagsNsw != 0 && wraps(asSigned) || flags&arith.IntegerOverflowFlagsNuw != 0 && wraps(asUnsigned) {
		return nil
	}
	return wrap(exact, width)
}

// modelFloat relies on Eval, whose arithmetic package apfloat checks against exact numbers.
func modelFloat(op *ir.Op, operands []*big.Int) *big.Int {
	var x arith.Bits
	for i, operand := range operands {
		x[i] = apint.FromBig(ir.BitWidth(op.Operand(i).Type()), operand)
	}
	if bits, ok := op.Kind().View(op).(arith.Evaluator).Eval(x); ok {
		return bits.Big(false)
	}
	return nil
}

func modelResult(op *ir.Op, i int, operands []*big.Int) *big.Int {
	if constant := ir.ConstantOf(op.Out()); constant != nil {
		return ir.BitsOf(constant).Big(false)
	}
	if ir.Is[arith.SelectOp](op) && operands[0] != nil {
		return operands[2-operands[0].Int64()]
	}
	for _, operand := range operands {
		if operand == nil {
			return nil
		}
	}
	if ir.IsFloat(op.Type()) || ir.IsFloat(op.Operand(0).Type()) {
		return modelFloat(op, operands)
	}
	return modelInt(op, i, operands)
}

// model runs a function of one block.
func model(body *ir.Block, args []*big.Int) (results []*big.Int) {
	var values ir.Table[ir.Value, *big.Int]
	for i, arg := range body.Args() {
		values.Set(arg, args[i])
	}
	for op := range body.Ops() {
		results = results[:0]
		for _, operand := range op.Operands() {
			results = append(results, values.Get(operand))
		}
		for i, result := range op.Results() {
			values.Set(result, modelResult(op, i, results))
		}
	}
	return results
}
