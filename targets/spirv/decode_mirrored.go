package spirv

import (
	"math/bits"
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// maxSpecOperations bounds the ops to which one use of an OpSpecConstantOp expands.
const maxSpecOperations = 1000

// planFor returns how to read an opcode of a set.
func (d *bodyDecoder) planFor(in *instruction, set spirv.InstructionSet, opcode uint32) *plan {
	plans, key := &d.plans[set], int(opcode)
	if key < len(*plans) && (*plans)[key] != nil {
		return (*plans)[key]
	}
	// The promise to stay in bounds may be dropped.
	if set == spirv.Core && opcode == uint32(spirv.OpInBoundsAccessChain) {
		opcode = uint32(spirv.OpAccessChain)
	}
	known := set.Instruction(spirv.Opcode(opcode))
	if known == nil || uint32(known.Opcode) != opcode {
		in.failf("is unknown")
	}
	kind := known.Kind()
	switch {
	case kind == nil && known.Opcode != in.opcode:
		in.failf("uses %s, which has no op in the spirv dialect", known.Name)
	case kind == nil:
		in.failf("has no op in the spirv dialect")
	case !mirrors(kind):
		in.failf("is out of place")
	}
	*plans = append(*plans, make([]*plan, max(0, key+1-len(*plans)))...)
	(*plans)[key] = planOf(kind)
	return (*plans)[key]
}

// mirrors reports whether an op that has an instruction's name also has its operands.
func mirrors(kind *ir.OpKind) bool {
	def := kind.Def()
	return len(def.Regions)+len(def.Successors) == 0 && !slices.ContainsFunc(def.Props, func(prop ir.PropDef) bool {
		return prop.Attr == &ir.AnyAttr || prop.Attr == &ir.FlatSymbolRefProp || prop.Attr == &ir.SymbolNameProp
	})
}

func (d *bodyDecoder) mirrored(in *instruction) {
	var p *plan
	if in.opcode != spirv.OpExtInst {
		if p = d.planFor(in, spirv.Core, uint32(in.opcode)); len(p.def.Results) == 0 {
			d.build(in, p, nil)
			return
		}
	}
	typeID, id := in.word(), in.word()
	if p == nil {
		setID := in.word()
		set := d.instructionSet(in, setID)
		if set == spirv.Core {
			return
		}
		p = d.planFor(in, set, in.word())
	}
	op, result := d.build(in, p, d.dataType(in, typeID))
	if d.define(in, id, result); len(d.decorations) > 0 {
		d.decorateOp(op, id)
	}
}

// instructionSet returns the set that an id imports, or Core for debug information, which is skipped.
func (d *bodyDecoder) instructionSet(in *instruction, id uint32) spirv.InstructionSet {
	e := d.entry(in, id)
	if e.set == spirv.Core && !d.isNonSemantic(in, id) {
		imported := e.in
		name := imported.text()
		i := slices.Index(setNames[:], name)
		if i <= 0 || imported.opcode != spirv.OpExtInstImport {
			in.failf("uses the instruction set %q, which the spirv dialect does not have", name)
		}
		e.set = spirv.InstructionSet(i)
	}
	return e.set
}

// build reads what follows an instruction's result, whose type is t or nil, and makes the op.
func (d *bodyDecoder) build(in *instruction, p *plan, t ir.Type) (op *ir.Op, result *ir.Value) {
	// An operand may make ops of its own, so each call uses the top of these stacks.
	firstOperand, firstProp := len(d.operands), len(d.props)
	d.props = append(d.props, make([]ir.Attr, len(p.def.Props))...)
	own := t
	if t != nil {
		own = acceptable(t, p.def.Results[0].Type)
	}
	for _, s := range p.steps {
		if s.letter == 'i' {
			d.group(in, p, s, firstOperand, own)
		} else {
			d.property(in, p, s, d.props[firstProp+s.index:])
		}
	}
	in.end()
	state := ir.Begin(&d.b, p.kind)
	state.Operands = append(state.Operands, d.operands[firstOperand:]...)
	copy(state.Props, d.props[firstProp:])
	d.operands, d.props = d.operands[:firstOperand], d.props[:firstProp]
	if t == nil {
		return state.Finish(), nil
	}
	op = state.Returns(own).Finish()
	return op, d.withSign(op.Out(), t)
}

func (d *bodyDecoder) group(in *instruction, p *plan, s step, firstOperand int, result ir.Type) {
	def := &p.def.Operands[s.index]
	for n := 0; def.Arity == ir.Single && n == 0 || in.more() && (def.Arity == ir.Variadic || n == 0); n++ {
		v := d.value(in)
		switch other := int(s.sameAs); {
		case other == len(p.def.Operands):
			v = d.withSign(v, result)
		case s.sameAs != ir.NoField && other < s.index:
			v = d.withSign(v, d.operands[firstOperand+other].Type())
		default:
			v = d.withSign(v, acceptable(v.Type(), def.Type))
		}
		d.operands = append(d.operands, v)
	}
}

// signless returns an integer type, or a vector of them, without its sign.
func signless(t ir.Type) ir.Type {
	if integer, ok := ir.ElemOf(t).(*ir.IntegerType); ok && integer.Sign() != ir.Signless {
		return ir.WithElem(t, ir.Int(integer.Width()))
	}
	return t
}

// acceptable returns t, without its sign if the constraint refuses that.
func acceptable(t ir.Type, constraint *ir.TypeConstraint) ir.Type {
	if plain := signless(t); plain != t && !constraint.Accepts(t) {
		return plain
	}
	return t
}

// withSign casts a value whose type differs from t only in sign. Most instructions ignore signs, but their ops do not.
func (d *bodyDecoder) withSign(v *ir.Value, t ir.Type) *ir.Value {
	if v.Type() == t || signless(v.Type()) != signless(t) {
		return v
	}
	return spirv.NewBitcast(&d.b, t, v).Out()
}

// property reads the first of the given properties.
func (d *bodyDecoder) property(in *instruction, p *plan, s step, props []ir.Attr) {
	if s.letter == resultClass {
		in.word()
		return
	}
	def := &p.def.Props[s.index]
	switch enum := def.Attr.Spelling().Enum; {
	case def.Optional && !in.more():
	case s.letter == 't':
		props[0] = d.part(in)
	case s.letter == 'c':
		props[0] = enum.Attr(d.enumConstant(in, enum))
	case s.letter == 'm':
		d.memoryAccess(in, props)
	case enum != nil:
		props[0] = enum.Attr(in.checked(enum, in.word()))
	default:
		props[0], in.rest = ir.ArrayOf(in.rest, i32), nil
	}
}

func (d *bodyDecoder) memoryAccess(in *instruction, props []ir.Attr) {
	access := enumWord(in, &spirv.MemoryAccessEnum)
	if props[0] = spirv.MemoryAccessEnum.Make(access); access&spirv.MemoryAccessAligned != 0 {
		props[1] = i32(in.word())
	}
	for range bits.OnesCount64(uint64(access & scopedAccesses)) {
		if scope := spirv.Scope(d.enumConstant(in, spirv.ScopeEnum.Def())); scope == spirv.ScopeDevice || scope == spirv.ScopeCrossDevice {
			in.failf("has an access of scope %v, but the spirv dialect implies QueueFamily", scope)
		}
	}
}

// specOperation makes the ops for one use of an OpSpecConstantOp. One that needs a cast becomes ordinary code.
func (d *bodyDecoder) specOperation(in instruction, t ir.Type) *ir.Value {
	if d.specDepth == 0 {
		d.specOperations = 0
	}
	if d.specOperations++; d.specOperations > maxSpecOperations {
		in.failf("is part of an expression of more than %d operations", maxSpecOperations)
	}
	p := d.planFor(&in, spirv.Core, in.word())
	if len(p.def.Results) == 0 {
		in.failf("uses %s, which has no result", p.Name)
	}
	d.specDepth++
	op, result := d.build(&in, p, t)
	if d.specDepth--; result != op.Out() || slices.ContainsFunc(op.Operands(), func(v *ir.Value) bool { return !spirv.IsConstant(v) }) {
		return result
	}
	wrapper := spirv.NewSpecConstantOperation(&d.b, t)
	block := wrapper.Body().AddBlock()
	block.Insert(op, nil)
	d.b.Within(ir.AtEnd(block), func() { spirv.NewYield(&d.b, result) })
	return wrapper.Out()
}
