package llvm

import (
	"math"
	"slices"

	"github.com/strata-compiler/strata/ir"
	"github.com/strata-compiler/strata/ir/asm"
)

// Parse implements asm.OpParser.
func (AllocaOp) Parse(p *asm.Parser, s *ir.State) {
	s.SetAttr("inalloca", ir.UnitProp.Make(p.Accept("inalloca")))
	size := p.Operand()
	p.Expect("x")
	p.AttrDict(s.SetAttr("elem_type", p.Type()))
	if ir.IsZero(s.Attr("alignment")) {
		s.SetAttr("alignment", nil)
	}
	p.Expect(":")
	start := p.Pos()
	t, ok := p.Type().(*ir.FunctionType)
	if !ok || len(t.Inputs()) != 1 || len(t.Results()) != 1 {
		p.OpFailf(start, "expected trailing function type with one argument and one result")
	}
	s.Group(p.Resolve(size, t.Inputs()[0])).Returns(t.Results()[0])
}

// Print implements asm.OpPrinter.
func (op AllocaOp) Print(p *asm.Printer) {
	p.Put(keywordIf(op.Inalloca(), " inalloca"), " ", op.ArraySize(), " x ", op.ElemType())
	p.AttrDict(op.Op, "elem_type", "inalloca", keywordIf(op.Alignment() == 0, "alignment"))
	p.Write(" : ")
	p.SignatureOf(op.Operands(), op.Results())
}

// Verify implements ir.Verifier.
func (op AllocaOp) Verify() error {
	if target, ok := op.ElemType().(*TargetType); ok && !target.fitsInMemory() {
		return op.Errorf("this target extension type cannot be used in alloca")
	}
	return nil
}

const (
	// dynamicIndex stands among a GEP's constant indices for the next operand.
	dynamicIndex = math.MinInt32
	// maxConstantIndex bounds the indices that fold into a GEP, as in MLIR.
	maxConstantIndex = 1 << 28
)

// NewGEP builds llvm.getelementptr. A static index must fit in 32 bits.
func NewGEP(site ir.Site, result, elem ir.Type, base *ir.Value, indices ...ir.Mixed) GEPOp {
	raw, dynamic := splitIndices(indices)
	return newGEP(site, result, base, dynamic, raw, elem)
}

func splitIndices(indices []ir.Mixed) (raw []int64, dynamic []*ir.Value) {
	raw, dynamic = ir.SplitMixed(indices)
	return replaced(raw, ir.Dynamic, dynamicIndex), dynamic
}

func replaced(numbers []int64, from, to int64) []int64 {
	numbers = slices.Clone(numbers)
	for i, n := range numbers {
		if n == from {
			numbers[i] = to
		}
	}
	return numbers
}

// Indices returns the constant and dynamic indices together.
func (op GEPOp) Indices() []ir.Mixed {
	indices, dynamic := ir.MixedInts(op.RawConstantIndices()...), op.DynamicIndices()
	for i, index := range indices {
		if index.Static == dynamicIndex {
			indices[i], dynamic = ir.MixedValue(dynamic[0]), dynamic[1:]
		}
	}
	return indices
}

// ViewSource implements ir.ViewLike.
func (op GEPOp) ViewSource() *ir.Value { return op.Base() }

// ViewSource implements ir.ViewLike.
func (op AddrSpaceCastOp) ViewSource() *ir.Value { return op.Arg() }

// Parse implements asm.OpParser.
func (GEPOp) Parse(p *asm.Parser, s *ir.State) {
	if !p.AtOperand() {
		s.SetAttr("noWrapFlags", gepNoWrapEnum.Make(NoWrap(p.EnumValue(gepNoWrapEnum.Def()))))
	}
	base, start := p.Operand(), p.Pos()
	raw, dynamic := p.MixedList("[]")
	if slices.ContainsFunc(raw, func(n int64) bool { return n != ir.Dynamic && (n <= dynamicIndex || n > math.MaxInt32) }) {
		p.OpFailf(start, "integer value too large")
	}
	p.AttrDict(s.SetAttr("rawConstantIndices", ir.I32Array.Make(replaced(raw, ir.Dynamic, dynamicIndex))))
	p.Expect(":")
	t := p.FunctionType()
	p.Expect(",")
	operands := p.ResolveAll(slices.Insert(dynamic, 0, base), t.Inputs())
	s.Group(operands[0]).Group(operands[1:]...).Returns(t.Results()...).SetAttr("elem_type", p.Type())
}

// Print implements asm.OpPrinter.
func (op GEPOp) Print(p *asm.Printer) {
	if flags := op.NoWrapFlags(); flags != NoWrapNone {
		printKeywords(p, flags.String())
	}
	p.Put(" ", op.Base())
	p.MixedList("[]", replaced(op.RawConstantIndices(), dynamicIndex, ir.Dynamic), op.DynamicIndices())
	p.AttrDict(op.Op, "rawConstantIndices", "elem_type", "noWrapFlags")
	p.Write(" : ")
	p.SignatureOf(op.Operands(), op.Results())
	p.Put(", ", op.ElemType())
}

// Verify implements ir.Verifier.
func (op GEPOp) Verify() error {
	t, dynamic := op.ElemType(), 0
	for i, index := range op.RawConstantIndices() {
		if index == dynamicIndex {
			dynamic++
		}
		if i == 0 {
			continue
		}
		switch outer := t.(type) {
		case *StructType:
			if index == dynamicIndex {
				return op.Errorf("expected index %d indexing a struct to be constant", i)
			}
			if t = MemberType(outer, index); t == nil {
				return op.Errorf("index %d indexing a struct is out of bounds", i)
			}
		case *ArrayType:
			t = outer.elem
		case *ir.VectorType:
			t = outer.Elem()
		default:
			return op.Errorf("type %v cannot be indexed (index #%d)", t, i)
		}
	}
	if dynamic != len(op.DynamicIndices()) {
		return op.Errorf("expected as many dynamic indices as specified in 'rawConstantIndices'")
	}
	if op.NoWrapFlags()&NoWrapInbounds == NoWrapInboundsFlag {
		return op.Errorf("'inbounds_flag' cannot be used directly")
	}
	return nil
}

func reportAccess(report func(ir.Effect, *ir.Value), effect ir.Effect, address *ir.Value, volatile bool, ordering Ordering) {
	if report(effect, address); volatile || ordering > OrderingUnordered {
		report(ir.Read|ir.Write, nil)
	}
}

// ReportEffects implements ir.EffectReporter.
func (op LoadOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	reportAccess(report, ir.Read, op.Addr(), op.Volatile(), op.Ordering())
}

// ReportEffects implements ir.EffectReporter.
func (op StoreOp) ReportEffects(report func(ir.Effect, *ir.Value)) {
	reportAccess(report, ir.Write, op.Addr(), op.Volatile(), op.Ordering())
}

// Verify implements ir.Verifier.
func (op LoadOp) Verify() error {
	if op.HasDereferenceable() && !IsPointer(op.Type()) {
		return op.Errorf("op with dereferenceable attribute must return a single LLVM pointer")
	}
	return verifyAccess(op.Op, op.Type(), op.Ordering(), OrderingRelease, op.HasSyncscope())
}

// Verify implements ir.Verifier.
func (op StoreOp) Verify() error {
	return verifyAccess(op.Op, op.Value().Type(), op.Ordering(), OrderingAcquire, op.HasSyncscope())
}

func verifyAccess(op *ir.Op, t ir.Type, ordering, unsupported Ordering, scoped bool) error {
	switch {
	case ordering == OrderingNotAtomic && scoped:
		return op.Errorf("expected syncscope to be null for non-atomic access")
	case ordering == OrderingNotAtomic:
	case !isAtomicType(t):
		return op.Errorf("unsupported type %v for atomic access", t)
	case ordering == unsupported || ordering == OrderingAcqRel:
		return op.Errorf("unsupported ordering '%s'", ordering)
	case ir.I64Prop.Get(op.Attr("alignment")) == 0:
		return op.Errorf("expected alignment for atomic access")
	}
	return nil
}

func isAtomicType(t ir.Type) bool {
	return IsPointer(t) || (ir.IsInt(t) || IsFloat(t)) && BitSize(t) >= 8 && isPowerOfTwo(BitSize(t))
}

var (
	atomicOperand = ir.TypeConstraint{
		Summary: "floating point LLVM type or LLVM pointer type or signless integer or LLVM dialect-compatible fixed-length vector type",
		Is:      func(t ir.Type) bool { return IsFloat(t) || exchangeable.Accepts(t) || IsVector(t) && !IsScalable(t) },
	}
	exchangeable = ir.TypeConstraint{Summary: "signless integer or LLVM pointer type", AnyOf: []*ir.TypeConstraint{&ir.AnySignlessInt, &AnyPointer}}
)

func withFlag(t ir.Type) ir.Type { return Struct(t, ir.I1) }

// Verify implements ir.Verifier.
func (op AtomicRMWOp) Verify() error {
	t, kind := op.Type(), op.BinOp()
	var fits bool
	switch {
	case kind >= AtomicFadd && kind <= AtomicFmin || kind >= AtomicFmaximum:
		fits = Floats.Accepts(t)
	case kind == AtomicXchg:
		fits = isAtomicType(t)
	default:
		fits = ir.IsInt(t) && isAtomicType(t) && BitSize(t) <= 64
	}
	if !fits {
		return op.Errorf("cannot do '%s' on %v", kind, t)
	}
	if op.Ordering() < OrderingMonotonic {
		return op.Errorf("expected at least 'monotonic' ordering")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op CmpXchgOp) Verify() error {
	switch failure := op.FailureOrdering(); {
	case !isAtomicType(op.Val().Type()):
		return op.Errorf("unexpected LLVM IR type")
	case min(op.SuccessOrdering(), failure) < OrderingMonotonic:
		return op.Errorf("ordering must be at least 'monotonic'")
	case failure == OrderingRelease || failure == OrderingAcqRel:
		return op.Errorf("failure ordering cannot be 'release' or 'acq_rel'")
	}
	return nil
}

// Verify implements ir.Verifier.
func (op FenceOp) Verify() error {
	if op.Ordering() <= OrderingMonotonic {
		return op.Errorf("can be given only acquire, release, acq_rel, and seq_cst orderings")
	}
	return nil
}
