package linalg

import (
	"github.com/strata-compiler/strata/dialects/arith"
	"github.com/strata-compiler/strata/dialects/math"
	"github.com/strata-compiler/strata/ir"
)

// A bodyKind is what a named op computes from the elements of its inputs, here a, b, ..., and of its output.
type bodyKind uint8

const (
	forward         bodyKind = iota // a
	convert                         // a, converted to the type of out, as are the inputs of all that follow applyFn.
	applyFn                         // fn(a, ...)
	mulAdd                          // out + a * b
	mulAddQuantized                 // out + (a - c) * (b - d)
	pool                            // fn(out, a); b is unused.
	random                          // A number from a to b, of seed c.
)

// A scalarBody is the body of one named op.
type scalarBody struct {
	kind     bodyKind
	fn       Fn
	unsigned bool // Whether conversions take integers as unsigned.
}

// configured returns the body of an op that has the given properties.
func (f formula) configured(prop func(name string) ir.Attr) scalarBody {
	body := scalarBody{f.body, f.fn, f.body == pool && (f.fn == FnMaxUnsigned || f.fn == FnMinUnsigned)}
	if kind := prop("kind"); elementwiseKind.Accepts(kind) {
		body.fn = elementwiseKind.Get(kind)
	}
	if cast := prop("cast"); typeFn.Accepts(cast) {
		body.unsigned = typeFn.Get(cast) == TypeFnCastUnsigned
	}
	return body
}

func (body scalarBody) numInputs() int {
	return [...]int{forward: 1, convert: 1, applyFn: body.fn.Arity(), mulAdd: 2, mulAddQuantized: 4, pool: 2, random: 3}[body.kind]
}

// Arity returns how many arguments the function takes.
func (fn Fn) Arity() int {
	switch {
	case fn < FnAdd:
		return 1
	case fn < FnSelect:
		return 2
	}
	return 3
}

// build fills in an empty region, or leaves it empty and says why the operands' types allow no body.
func (body scalarBody) build(site ir.Site, region *ir.Region, operands []*ir.Value) (problem string) {
	if want := body.numInputs() + 1; len(operands) != want {
		return ir.Sprintf("region expects %d args, got %d", want, len(operands))
	}
	s := scalars{b: ir.BuilderOf(site), unsigned: body.unsigned}
	block := addBody(site, region, operands, func(args []*ir.Value) []*ir.Value { return []*ir.Value{s.element(body, args)} })
	if s.problem != "" {
		block.Erase()
	}
	return s.problem
}

// scalars builds arithmetic for whatever type of element it is given. After a problem it builds on with stand-ins.
type scalars struct {
	b        *ir.Builder
	unsigned bool
	problem  string
}

func (s *scalars) fail(standIn *ir.Value, format string, args ...any) *ir.Value {
	if s.problem == "" {
		s.problem = ir.Sprintf(format, args...)
	}
	return standIn
}

func (s *scalars) element(body scalarBody, args []*ir.Value) *ir.Value {
	out := args[len(args)-1]
	in := func(i int) *ir.Value { return s.cast(args[i], out.Type()) }
	switch body.kind {
	case forward:
		return args[0]
	case convert:
		return in(0)
	case applyFn:
		return s.apply(body.fn, args[:len(args)-1]...)
	case mulAdd:
		return s.apply(FnAdd, out, s.apply(FnMul, in(0), in(1)))
	case mulAddQuantized:
		return s.apply(FnAdd, out, s.apply(FnMul, s.apply(FnSub, in(0), in(2)), s.apply(FnSub, in(1), in(3))))
	case pool:
		return s.apply(body.fn, out, in(0))
	}
	return s.cast(s.random(args[0], args[1], args[2]), out.Type())
}

// random takes a step of a linear congruential generator for each index, and scales the 32 bits to the bounds.
func (s *scalars) random(low, high, seed *ir.Value) *ir.Value {
	constant := func(n int64, t ir.Type) *ir.Value { return s.cast(arith.ConstInt(s.b, ir.I64, n), t) }
	index := func(dim int64) *ir.Value { return s.cast(NewIndex(s.b, dim).Out(), ir.I32) }
	step := func(index, state *ir.Value) *ir.Value {
		return s.apply(FnAdd, s.apply(FnMul, s.apply(FnAdd, index, state), constant(1103515245, ir.I32)), constant(12345, ir.I32))
	}
	bits := s.apply(FnAdd, constant(1<<31-1, ir.F64), s.cast(step(index(1), step(index(0), seed)), ir.F64))
	scale := s.apply(FnMul, s.apply(FnSub, high, low), arith.ConstFloat(s.b, ir.F64, 2.3283064e-10))
	return s.apply(FnAdd, s.apply(FnMul, bits, scale), low)
}

// implementation names the op that is a function on each sort of number.
type implementation struct {
	float, integer, boolean *ir.OpKind
	complex                 string
}

var implementations = [...]implementation{
	FnExp:         {float: &math.ExpKind},
	FnLog:         {float: &math.LogKind},
	FnAbs:         {float: &math.AbsFKind},
	FnCeil:        {float: &math.CeilKind},
	FnFloor:       {float: &math.FloorKind},
	FnNegf:        {float: &arith.NegFKind},
	FnReciprocal:  {float: &arith.DivFKind},
	FnRound:       {float: &math.RoundKind},
	FnSqrt:        {float: &math.SqrtKind},
	FnRsqrt:       {float: &math.RsqrtKind},
	FnSquare:      {float: &arith.MulFKind},
	FnTanh:        {float: &math.TanhKind},
	FnErf:         {float: &math.ErfKind},
	FnAdd:         {&arith.AddFKind, &arith.AddIKind, &arith.OrIKind, "complex.add"},
	FnSub:         {&arith.SubFKind, &arith.SubIKind, nil, "complex.sub"},
	FnMul:         {&arith.MulFKind, &arith.MulIKind, &arith.AndIKind, "complex.mul"},
	FnDiv:         {&arith.DivFKind, &arith.DivSIKind, nil, "complex.div"},
	FnDivUnsigned: {integer: &arith.DivUIKind},
	FnMaxSigned:   {&arith.MaximumFKind, &arith.MaxSIKind, &arith.MaxSIKind, ""},
	FnMinSigned:   {&arith.MinimumFKind, &arith.MinSIKind, &arith.MinSIKind, ""},
	FnMaxUnsigned: {integer: &arith.MaxUIKind, boolean: &arith.MaxUIKind},
	FnMinUnsigned: {integer: &arith.MinUIKind, boolean: &arith.MinUIKind},
	FnPowf:        {float: &math.PowFKind},
}

func (s *scalars) apply(fn Fn, args ...*ir.Value) *ir.Value {
	if fn == FnSelect {
		return s.op(&arith.SelectKind, args[1].Type(), args...)
	}
	first, last := args[0].Type(), args[len(args)-1].Type()
	var kind *ir.OpKind
	switch on := &implementations[fn]; {
	case ir.IsFloat(first) && ir.IsFloat(last):
		kind = on.float
	case first == ir.I1 && last == ir.I1:
		kind = on.boolean
	case ir.IsInt(first) && ir.IsInt(last):
		kind = on.integer
	case ir.Isa[*ir.ComplexType](first) && ir.Isa[*ir.ComplexType](last) && on.complex != "":
		op := s.op(ir.UnregisteredKind(on.complex), first, args...)
		op.DefiningOp().SetProp(0, ir.Dict(ir.Named("fastmath", arith.FastMath.Make(0))))
		return op
	case len(args) == 2:
		return s.fail(args[0], "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got %v and %v",
			first, last)
	}
	switch {
	case kind == nil:
		return s.fail(args[0], "unsupported operation: %v on %v", fn, first)
	case fn == FnReciprocal:
		return s.op(kind, first, arith.ConstFloat(s.b, first, 1), args[0])
	case fn == FnSquare:
		return s.op(kind, first, args[0], args[0])
	}
	return s.op(kind, first, args...)
}

func (s *scalars) op(kind *ir.OpKind, result ir.Type, operands ...*ir.Value) *ir.Value {
	return ir.Begin(s.b, kind).Returns(result).Group(operands...).Finish().Out()
}

func (s *scalars) cast(v *ir.Value, to ir.Type) *ir.Value {
	from := v.Type()
	if from == to {
		return v
	}
	by := func(signed, unsigned *ir.OpKind) *ir.Value {
		if s.unsigned {
			return s.op(unsigned, to, v)
		}
		return s.op(signed, to, v)
	}
	switch {
	case ir.IsFloat(from) && ir.IsInt(to):
		return by(&arith.FPToSIKind, &arith.FPToUIKind)
	case ir.IsInt(from) && ir.IsFloat(to):
		return by(&arith.SIToFPKind, &arith.UIToFPKind)
	case from == ir.Index && ir.IsInt(to):
		return s.op(&arith.IndexCastKind, to, v)
	case ir.IsInt(from) && ir.IsInt(to) && ir.BitWidth(from) < ir.BitWidth(to):
		return by(&arith.ExtSIKind, &arith.ExtUIKind)
	case ir.IsInt(from) && ir.IsInt(to) && ir.BitWidth(from) > ir.BitWidth(to):
		return s.op(&arith.TruncIKind, to, v)
	case ir.IsFloat(from) && ir.IsFloat(to) && ir.BitWidth(from) < ir.BitWidth(to):
		return s.op(&arith.ExtFKind, to, v)
	case ir.IsFloat(from) && ir.IsFloat(to) && ir.BitWidth(from) > ir.BitWidth(to):
		return s.op(&arith.TruncFKind, to, v)
	case ir.Isa[*ir.ComplexType](to) && ir.IsFloat(to.(*ir.ComplexType).Part()):
		return s.castToComplex(v, to.(*ir.ComplexType))
	}
	return s.fail(v, "could not cast operand of type %v to %v", from, to)
}

// castToComplex builds ops of the complex dialect, which Strata keeps but does not know.
func (s *scalars) castToComplex(v *ir.Value, to *ir.ComplexType) *ir.Value {
	create := ir.UnregisteredKind("complex.create")
	if from, ok := v.Type().(*ir.ComplexType); ok {
		re, im := s.op(ir.UnregisteredKind("complex.re"), from.Part(), v), s.op(ir.UnregisteredKind("complex.im"), from.Part(), v)
		return s.op(create, to, s.cast(re, to.Part()), s.cast(im, to.Part()))
	}
	return s.op(create, to, s.cast(v, to.Part()), arith.ConstFloat(s.b, to.Part(), 0))
}
