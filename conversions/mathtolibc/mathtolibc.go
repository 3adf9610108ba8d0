// Package mathtolibc lowers the math ops that convert-math-to-llvm leaves, or only approximates.
package mathtolibc

import (
	"errors"
	"strings"

	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/funcs"
	"github.com/strata-compiler/strata/dialects/llvm"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/dialects/scf"
	"github.com/strata-compiler/strata/dialects/vector"
	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/pass"
	"github.com/strata-compiler/strata/ir/rewrite"
	"github.com/strata-compiler/strata/utils/externs"
	"github.com/strata-compiler/strata/utils/floats"
)

// Pass is convert-math-to-libc.
var Pass = pass.Def[pass.NoOptions]{
	Name: "convert-math-to-libc",
	Doc:  "Lowers the math ops on scalars and vectors for which LLVM has no exact intrinsic to calls of the C library, or to simpler ops.",
	On:   pass.OpNamed("builtin.module"),
	Run: func(ctx *pass.Context, root *ir.Op, _ pass.NoOptions) error {
		l, changed := &lowering{}, false
		ir.Walk(root, func(op *ir.Op) {
			if scalar := l.ruleFor(op); scalar != nil && !ir.IsTensor(op.Type()) && !llvm.IsScalable(op.Type()) {
				l.At(op)
				l.Replace(op, l.eachLane(op, scalar))
				changed = true
			}
		})
		ctx.SetChanged(changed)
		return errors.Join(l.failures...)
	},
}

type lowering struct {
	rewrite.Rewriter
	symbols  ir.Symbols
	failures []error
}

// A rule computes an op on scalars.
type rule func(x []*ir.Value) *ir.Value

// The classes of llvm.is.fpclass.
const classInfinite, classNormal = 0x204, 0x108

func (l *lowering) ruleFor(op *ir.Op) rule {
	switch op.Kind() {
	case &math.AcoshKind, &math.AsinhKind, &math.AtanhKind, &math.CbrtKind, &math.ErfKind, &math.ErfcKind, &math.ExpM1Kind, &math.Log1pKind:
		if ir.BitWidth(ir.ElemOf(op.Type())) <= 64 {
			return func(x []*ir.Value) *ir.Value { return l.call(op, x[0]) }
		}
	case &math.IsInfKind:
		return l.classTest(op, classInfinite)
	case &math.IsNormalKind:
		return l.classTest(op, classNormal)
	case &math.ClampFKind:
		return func(x []*ir.Value) *ir.Value {
			return arith.NewMaximumF(l, arith.NewMinimumF(l, x[0], x[2]).Out(), x[1]).Out()
		}
	case &math.IPowIKind:
		return l.integerPower
	case &math.FPowIKind:
		if ir.ElemOf(op.Operand(1).Type()) != ir.I32 && ir.BitWidth(ir.ElemOf(op.Type())) <= 64 { // LLVM's back ends take only an int.
			return l.floatPower
		}
	}
	return nil
}

func (l *lowering) eachLane(op *ir.Op, scalar rule) *ir.Value {
	if !ir.Isa[*ir.VectorType](op.Type()) {
		return scalar(op.Operands())
	}
	lanes := make([][]*ir.Value, ir.Expansion(l, ir.NumElements(ir.ShapeOf(op.Type()))))
	for _, operand := range op.Operands() {
		for i, element := range vector.NewToElements(l, operand).Results() {
			lanes[i] = append(lanes[i], element)
		}
	}
	results := make([]*ir.Value, len(lanes))
	for i, lane := range lanes {
		results[i] = scalar(lane)
	}
	return vector.NewFromElements(l, op.Type(), results).Out()
}

// call calls the C function that has the op's name.
func (l *lowering) call(op *ir.Op, x *ir.Value) *ir.Value {
	name, t := strings.TrimPrefix(op.Name(), "math."), ir.Type(ir.F64)
	if x.Type() != t {
		name, t = name+"f", ir.F32
	}
	signature := ir.Function([]ir.Type{t}, []ir.Type{t})
	module := ir.EnclosingWith(op, ir.SymbolTable)
	err := externs.Declare(&l.Rewriter, &l.symbols, module, name, signature)
	if existing, ok := ir.As[funcs.FuncOp](l.symbols.In(module, name)); err == nil && ok && !existing.Body().IsEmpty() {
		err = op.Errorf("needs the C library's %s, but the module defines its own", name).Notef(existing.Loc(), "defined here")
	}
	l.failures = append(l.failures, err)
	return floats.Resize(l, funcs.NewCall(l, signature.Results(), []*ir.Value{floats.Resize(l, x, t)}, name).Out(), x.Type())
}

func (l *lowering) classTest(op *ir.Op, class int64) rule {
	if !llvm.IsCompatible(ir.ElemOf(op.Operand(0).Type())) {
		return nil
	}
	return func(x []*ir.Value) *ir.Value { return llvm.NewIsFPClass(l, ir.I1, x[0], class).Out() }
}

func (l *lowering) floatPower(x []*ir.Value) *ir.Value {
	power := math.NewPowF(l, floats.Resize(l, x[0], ir.F64), arith.NewSIToFP(l, ir.F64, x[1]).Out())
	return floats.Resize(l, power.Out(), x[0].Type())
}

// integerPower squares and multiplies. A negative power gives 0 unless the base is 1 or -1, when its bits serve as well.
func (l *lowering) integerPower(x []*ir.Value) *ir.Value {
	base, power, t := x[0], x[1], x[0].Type()
	zero, one := arith.ConstInt(l, t, 0), arith.ConstInt(l, t, 1)
	compare := func(a *ir.Value, how arith.CmpIPredicate, b *ir.Value) *ir.Value {
		return arith.NewCmpI(l, a, b, how).Out()
	}
	product := scf.BuildWhile(l, []ir.Type{t, t, t}, []*ir.Value{one, base, power},
		func(state []*ir.Value) (*ir.Value, []*ir.Value) {
			return compare(state[2], arith.CmpIPredicateNe, zero), state
		},
		func(state []*ir.Value) []*ir.Value {
			product, square, bits := state[0], state[1], state[2]
			isEven := compare(arith.NewAndI(l, bits, one).Out(), arith.CmpIPredicateEq, zero)
			factor := arith.NewSelect(l, isEven, one, square).Out()
			rest := zero
			if t != ir.I1 { // A shift by the whole width is poison.
				rest = arith.NewShRUI(l, bits, one).Out()
			}
			return []*ir.Value{arith.NewMulI(l, product, factor).Out(), arith.NewMulI(l, square, square).Out(), rest}
		}).Result(0)
	isLarge := compare(math.NewAbsI(l, base).Out(), arith.CmpIPredicateNe, one)
	vanishes := arith.NewAndI(l, compare(power, arith.CmpIPredicateSlt, zero), isLarge).Out()
	return arith.NewSelect(l, vanishes, zero, product).Out()
}
