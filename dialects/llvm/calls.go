package llvm

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/ir"
)

// NewCall builds a call by name to a function of a type.
func NewCall(site ir.Site, callee string, t *FunctionType, args ...*ir.Value) CallOp {
	return NewIndirectCall(site, nil, t, args...).SetCallee(callee)
}

// NewIndirectCall builds a call through a pointer to a function of a type.
func NewIndirectCall(site ir.Site, callee *ir.Value, t *FunctionType, args ...*ir.Value) CallOp {
	s := ir.Begin(site, &CallKind).Returns(t.Results()...).Group(append(ir.NoneOrOne(callee), args...)...).Group()
	if t.variadic {
		s.SetAttr(varCalleeName, t)
	}
	return CallOp{s.SetAttr(bundleSizesName, ir.I32Array.Make(nil)).Finish()}
}

// NewCallIntrinsic builds a call to an intrinsic. The result type is nil if there is none.
func NewCallIntrinsic(site ir.Site, result ir.Type, name string, args ...*ir.Value) CallIntrinsicOp {
	return newCallIntrinsic(site, result, args, nil, name, nil)
}

// NewAssume builds llvm.intr.assume.
func NewAssume(site ir.Site, condition *ir.Value, bundles ...Bundle) AssumeOp {
	var values []*ir.Value
	var sizes []int64
	for _, bundle := range bundles {
		values, sizes = append(values, bundle.Values...), append(sizes, int64(len(bundle.Values)))
	}
	op := newAssume(site, condition, values, sizes)
	if len(bundles) > 0 {
		op.SetOpBundleTags(ir.ArrayOf(bundles, func(b Bundle) ir.Attr { return ir.String(b.Tag) }))
	}
	return op
}

// Calls and invokes declare the type of a variadic callee first, and its name second.
const (
	varCalleeProp = iota
	calleeProp
)

func callTarget(op *ir.Op) *ir.SymbolRefAttr {
	target, _ := op.Prop(calleeProp).(*ir.SymbolRefAttr)
	return target
}

func callArgs(op *ir.Op) []*ir.Value {
	if operands := op.OperandGroup(0); op.Prop(calleeProp) == nil && len(operands) > 0 {
		return operands[1:]
	}
	return op.OperandGroup(0)
}

// CallTarget implements ir.Call.
func (op CallOp) CallTarget() *ir.SymbolRefAttr { return callTarget(op.Op) }

// CallArgs implements ir.Call.
func (op CallOp) CallArgs() []*ir.Value { return callArgs(op.Op) }

// CallTarget implements ir.Call.
func (op InvokeOp) CallTarget() *ir.SymbolRefAttr { return callTarget(op.Op) }

// CallArgs implements ir.Call.
func (op InvokeOp) CallArgs() []*ir.Value { return callArgs(op.Op) }

// Verify implements ir.Verifier.
func (op CallOp) Verify() error { return verifyCall(op.Op) }

// Verify implements ir.Verifier.
func (op InvokeOp) Verify() error {
	if err := verifyCall(op.Op); err != nil {
		return err
	}
	if first := op.UnwindDest().First(); first == nil || first.Kind() != &LandingpadKind {
		return op.Errorf("first operation in unwind destination should be a llvm.landingpad operation")
	}
	if len(op.BranchWeights()) == 1 {
		return nil
	}
	return verifyWeights(op.Op, op.BranchWeights())
}

func verifyCall(op *ir.Op) error {
	if op.Prop(calleeProp) == nil && (len(op.OperandGroup(0)) == 0 || !IsPointer(op.Operand(0).Type())) {
		return op.Errorf("must have either a `callee` attribute or a pointer to call")
	}
	if t := functionTypeProp.Get(op.Prop(varCalleeProp)); t != nil {
		if !t.variadic {
			return op.Errorf("expected var_callee_type to be a variadic function type")
		}
		if err := verifyCallFits(op, t); err != nil {
			return err
		}
	}
	return verifyBundles(op)
}

func verifyCallFits(op *ir.Op, t *FunctionType) error {
	args := callArgs(op)
	if len(args) < len(t.Params()) || len(args) > len(t.Params()) && !t.variadic {
		return op.Errorf("incorrect number of operands (%d) for callee (expecting: %d)", len(args), len(t.Params()))
	}
	for i, param := range t.Params() {
		if args[i].Type() != param {
			return op.Errorf("operand type mismatch for operand %d: %v != %v", i, args[i].Type(), param)
		}
	}
	if len(op.Results()) != len(t.Results()) || len(op.Results()) == 1 && op.Type() != t.Result() {
		return op.Errorf("result type mismatch: the callee returns %v", t.Result())
	}
	return nil
}

func verifyBundles(op *ir.Op) error {
	sizes := ir.I32Array.Get(op.Attr(bundleSizesName))
	tags, _ := op.Attr(bundleTagsName).(*ir.ArrayAttr)
	if tags != nil && !stringList.Accepts(tags) {
		return op.Errorf("operand bundle tag must be a StringAttr")
	}
	if len(sizes) != len(tags.Items()) {
		return op.Errorf("expected %d operand bundle tags, but actually got %d", len(sizes), len(tags.Items()))
	}
	return verifySegments(op, bundleSizesName, len(sizes))
}

// VerifySymbolUses implements ir.SymbolUser.
func (op CallOp) VerifySymbolUses(symbols *ir.Symbols) error {
	if !op.HasCallee() {
		return nil
	}
	var t ir.Attr
	switch callee := symbols.Resolve(op.Op, op.CallTarget()); {
	case callee == nil:
		return op.Errorf("'%s' does not reference a symbol in the current scope", op.Callee())
	case callee.Kind() == &FuncKind:
		t = FuncOp{callee}.FunctionType()
		if op.Loc().Given() == nil || op.Loc().Given() == ir.Location(ir.NoLocation) {
			if err := op.verifyLocated(FuncOp{callee}); err != nil {
				return err
			}
		}
	case callee.Kind() == &IFuncKind:
		t = IFuncOp{callee}.IFuncType()
	case callee.Kind() == &AliasKind:
		t = AliasOp{callee}.AliasType()
	default:
		return op.Errorf("'%s' does not reference a valid LLVM function, IFunc, or alias", op.Callee())
	}
	function, ok := t.(*FunctionType)
	if !ok {
		return op.Errorf("callee does not have a functional type: %v", t)
	}
	if function.variadic && !op.HasVarCalleeType() {
		return op.Errorf("missing var_callee_type attribute for vararg call")
	}
	return verifyCallFits(op.Op, function)
}

// verifyLocated checks that a call which LLVM may inline has a location, if both ends have debug information.
func (op CallOp) verifyLocated(callee FuncOp) error {
	if callee.Body().IsEmpty() || SubprogramOf(callee) == nil || op.Loc().Attr() != ir.Location(ir.NoLocation) {
		return nil
	}
	if caller, ok := ir.Enclosing[FuncOp](op.Op); ok && SubprogramOf(caller) != nil {
		return op.Errorf("inlinable function call in a function with a DISubprogram location must have a debug location")
	}
	return nil
}

// SubprogramOf returns the DISubprogram within a function's location, or nil.
func SubprogramOf(function FuncOp) ir.Attr { return findSubprogram(function.Loc().Given()) }

func findSubprogram(location ir.Location) ir.Attr {
	var inner []ir.Location
	switch location := location.(type) {
	case *ir.FusedLocation:
		if DISubprogram.Accepts(location.Metadata) {
			return location.Metadata
		}
		inner = location.Parts()
	case *ir.NameLocation:
		inner = []ir.Location{location.Child}
	case *ir.CallSiteLocation:
		inner = []ir.Location{location.Callee, location.Caller}
	}
	for _, part := range inner {
		if found := findSubprogram(part); found != nil {
			return found
		}
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CallIntrinsicOp) Verify() error {
	if !strings.HasPrefix(op.Intrin(), "llvm.") {
		return op.Errorf("intrinsic name must start with 'llvm.'")
	}
	return verifyBundles(op.Op)
}

// Verify implements ir.Verifier.
func (op AssumeOp) Verify() error { return verifyBundles(op.Op) }

// Verify implements ir.Verifier.
func (op InlineAsmOp) Verify() error {
	if op.TailCallKind() == TailCallMusttail {
		return op.Errorf("tail call kind 'musttail' is not supported by this operation")
	}
	return nil
}

// ReportEffects implements ir.EffectReporter. Assembly that clobbers memory or has an indirect operand touches it too.
func (op InlineAsmOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	touches := func(mark string) bool { return strings.Contains(op.Constraints(), mark) }
	if op.HasSideEffects() || slices.ContainsFunc([]string{"~{memory}", "*"}, touches) {
		report(ir.Read|ir.Write, nil)
	}
}
