package spirv

import (
	"math/bits"
	"slices"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A bodyEncoder encodes one function or graph at a time.
type bodyEncoder struct {
	*encoder
	code, variables section
	entry           *ir.Block
	label           uint32 // Of the block being written.
	values          ir.Table[ir.Value, uint32]
	undefined       int // How many values were used, but are yet to be defined.
	labels          ir.Table[ir.Block, uint32]
	incoming        ir.Table[ir.Block, []edge]
	phis            []hole
}

// An edge is one way into a block.
type edge struct {
	from   uint32
	values []uint32
}

// A hole is where a block's phis go, once every edge into it is known.
type hole struct {
	offset int
	block  *ir.Block
}

func (e *bodyEncoder) begin(body *ir.Region) {
	e.code, e.variables, e.phis, e.entry = e.code[:0], e.variables[:0], e.phis[:0], body.Entry()
	e.values.Clear()
	e.labels.Clear()
	e.incoming.Clear()
}

func (e *bodyEncoder) function(op spirv.FuncOp) {
	e.begin(op.Body())
	to, signature := new(section), op.Signature()
	result := e.resultTypeID(signature.Results())
	typeID := e.global(spirv.OpTypeFunction, 0, e.withTypes([]uint32{result}, signature.Inputs())...)
	e.emit(to, spirv.OpFunction, result, e.symbolID(op.Op), uint32(op.FunctionControl()), typeID)
	for i, t := range signature.Inputs() {
		id := e.newID()
		if e.emit(to, spirv.OpFunctionParameter, e.typeID(t), id); e.entry != nil {
			e.values.Set(e.entry.Args()[i], id)
		}
		if d := ir.AttrsAt(op.Op, ir.ArgAttrsAttr, i).Get(spirv.DecorationName); d != nil {
			e.decorate([]uint32{id}, spirv.DecorationEnum.Get(d), nil)
		}
	}
	if e.entry != nil {
		e.label = e.newID()
		e.emit(to, spirv.OpLabel, e.label)
		e.contents(e.entry, nil)
		e.blocksAfter(e.entry, nil)
		*to = append(*to, e.variables...)
		e.fillHoles(to)
	}
	if e.current = op.Op; e.undefined > 0 {
		e.failf("uses a value that only an unreachable block defines")
	}
	if e.emit(to, spirv.OpFunctionEnd); e.entry == nil {
		e.declarations = append(e.declarations, *to)
	} else {
		e.functions = append(e.functions, *to)
	}
}

func (e *bodyEncoder) fillHoles(to *section) {
	written := 0
	*to = slices.Grow(*to, len(e.code)+1)
	for _, h := range e.phis {
		*to, written = append(*to, e.code[written:h.offset]...), h.offset
		for i, arg := range h.block.Args() {
			words, opcode := []uint32{e.typeID(arg.Type()), e.values.Get(arg)}, spirv.OpUndef
			for _, in := range e.incoming.Get(h.block) {
				words, opcode = append(words, in.values[i], in.from), spirv.OpPhi
			}
			e.emit(to, opcode, words...)
		}
	}
	*to = append(*to, e.code[written:]...)
}

func (e *bodyEncoder) graph(op spirv.GraphARMOp) {
	if e.begin(op.Body()); !op.Body().HasOneBlock() || !ir.Is[spirv.GraphOutputsARMOp](e.entry.Last()) {
		e.failf("must have one block that ends in its outputs, to be serialized")
	}
	inputs, results := op.Signature().Inputs(), op.Signature().Results()
	typeID := e.global(spirv.OpTypeGraphARM, 0, e.withTypes([]uint32{uint32(len(inputs))}, slices.Concat(inputs, results))...)
	e.emit(&e.code, spirv.OpGraphARM, typeID, e.symbolID(op.Op))
	for i, arg := range e.entry.Args() {
		e.emit(&e.code, spirv.OpGraphInputARM, e.typeID(arg.Type()), e.define(arg), e.wordID(uint32(i)))
	}
	for inner := e.entry.First(); inner.Next() != nil; inner = inner.Next() {
		e.op(inner)
	}
	for i, output := range e.entry.Last().Operands() {
		e.emit(&e.code, spirv.OpGraphSetOutputARM, e.valueID(output), e.wordID(uint32(i)))
	}
	e.emit(&e.code, spirv.OpGraphEndARM)
	e.graphs = append(e.graphs, e.code...)
}

// define returns the id under which a value is about to be defined.
func (e *bodyEncoder) define(v *ir.Value) uint32 {
	id := e.values.Slot(v)
	if *id == 0 {
		*id = e.newID()
	} else {
		e.undefined--
	}
	return *id
}

func (e *bodyEncoder) valueID(v *ir.Value) uint32 {
	id := e.values.Get(v)
	if id == 0 {
		if id = e.standIn(v); id == 0 {
			id = e.newID()
			e.undefined++
		}
		e.values.Set(v, id)
	}
	return id
}

// standIn returns the id of a value that no instruction of the function defines, or 0.
func (e *bodyEncoder) standIn(v *ir.Value) uint32 {
	if v.IsBlockArg() {
		return 0
	}
	switch op := ir.ViewOf(v.DefiningOp()).(type) {
	case spirv.ConstantOp:
		return e.constantID(op.Value(), v.Type())
	case spirv.AddressOfOp:
		return e.named(op.Variable())
	case spirv.ReferenceOfOp:
		return e.named(op.SpecConst())
	case spirv.UndefOp:
		return e.global(spirv.OpUndef, e.typeID(v.Type()))
	case spirv.ConstantCompositeReplicateEXTOp:
		return e.replicated(op.Value(), spirv.ReplicatedType(op.Value(), v.Type()), v.Type())
	case spirv.GraphConstantARMOp:
		return e.global(spirv.OpGraphConstantARM, e.typeID(v.Type()), uint32(op.GraphConstantId()))
	case spirv.SpecConstantOperationOp:
		p := planOf(op.Wrapped().Kind())
		return e.global(spirv.OpSpecConstantOp, e.typeID(v.Type()), e.operands([]uint32{uint32(p.Opcode)}, p, op.Wrapped())...)
	case interface{ MergeBlock() *ir.Block }:
		if op.MergeBlock() == nil {
			return e.global(spirv.OpUndef, e.typeID(v.Type()))
		}
		return e.valueID(op.MergeBlock().Last().Operand(v.Index()))
	}
	return 0
}

func (e *bodyEncoder) op(op *ir.Op) {
	e.current = op
	switch op.Kind() {
	case &spirv.ConstantKind, &spirv.AddressOfKind, &spirv.ReferenceOfKind, &spirv.UndefKind,
		&spirv.ConstantCompositeReplicateEXTKind, &spirv.GraphConstantARMKind, &spirv.SpecConstantOperationKind:
		e.valueID(op.Out())
	case &spirv.SelectionKind:
		e.selection(ir.ViewOf(op).(spirv.SelectionOp))
	case &spirv.LoopKind:
		e.loop(ir.ViewOf(op).(spirv.LoopOp))
	case &spirv.BranchKind, &spirv.BranchConditionalKind, &spirv.SwitchKind:
		e.branch(ir.ViewOf(op).(ir.Branch))
	case &spirv.FunctionCallKind:
		e.call(spirv.FunctionCallOp{Op: op})
	case &spirv.VariableKind:
		e.variable(spirv.VariableOp{Op: op})
	default:
		e.mirrored(op)
	}
}

func (e *bodyEncoder) call(op spirv.FunctionCallOp) {
	words := []uint32{e.resultTypeID(ir.TypesOf(op.Results())), 0, e.named(op.Callee())}
	if len(op.Results()) == 0 {
		words[1] = e.newID()
	} else {
		words[1] = e.define(op.Out())
	}
	e.emit(&e.code, spirv.OpFunctionCall, e.withValues(words, op.Operands())...)
	e.decorateOp(words[1], op.Op)
}

// variable goes at the start of the function. One that may be reached again is initialised where it stands.
func (e *bodyEncoder) variable(op spirv.VariableOp) {
	words := []uint32{e.typeID(op.Type()), e.define(op.Out()), uint32(op.StorageClass())}
	if op.Block() == e.entry {
		words = e.withValues(words, op.Operands())
	} else if op.Initializer() != nil {
		e.emit(&e.code, spirv.OpStore, words[1], e.valueID(op.Initializer()))
	}
	e.emit(&e.variables, spirv.OpVariable, words...)
	e.decorateOp(words[1], op.Op)
}

func (e *bodyEncoder) withValues(words []uint32, values []*ir.Value) []uint32 {
	for _, v := range values {
		words = append(words, e.valueID(v))
	}
	return words
}

func (e *bodyEncoder) mirrored(op *ir.Op) {
	p := planOf(op.Kind())
	if p.Instruction == nil {
		e.failf("has no SPIR-V instruction")
	}
	start, opcode, id := len(e.code), p.Opcode, uint32(0)
	if e.code = append(e.code, 0); len(op.Results()) > 0 {
		id = e.define(op.Out())
		e.code = append(e.code, e.typeID(op.Type()), id)
	}
	if p.Set != spirv.Core {
		e.code, opcode = append(e.code, e.setID(p.Set), uint32(opcode)), spirv.OpExtInst
	}
	e.code = e.operands(e.code, p, op)
	if e.code[start] = e.firstWord(opcode, len(e.code)-start-1); op.Attrs() != nil {
		e.decorateOp(id, op)
	}
}

// operands appends what follows the result of an op's instruction.
func (e *bodyEncoder) operands(words []uint32, p *plan, op *ir.Op) []uint32 {
	for _, s := range p.steps {
		switch s.letter {
		case 'i':
			words = e.withValues(words, op.OperandGroup(s.index))
		case 'c':
			words = append(words, e.wordID(uint32(op.Prop(s.index).(*ir.EnumAttr).Value)))
		case 't':
			words = append(words, e.typeID(op.Prop(s.index).(ir.Type)))
		case 'm':
			words = e.memoryAccess(words, op.Props()[s.index:])
		case resultClass:
			words = append(words, uint32(op.Type().(*spirv.PointerType).Class))
		default:
			words = appendLiteral(words, op.Prop(s.index))
		}
	}
	return words
}

func appendLiteral(words []uint32, value ir.Attr) []uint32 {
	switch value := value.(type) {
	case *ir.EnumAttr:
		return append(words, uint32(value.Value))
	case *ir.IntegerAttr:
		return append(words, uint32(value.Int64()))
	case *ir.ArrayAttr:
		for _, item := range value.Items() {
			words = appendLiteral(words, item)
		}
	}
	return words
}

// memoryAccess appends the first of the remaining properties, with its alignment.
func (e *bodyEncoder) memoryAccess(words []uint32, props []ir.Attr) []uint32 {
	if props[0] == nil && (len(props) == 2 || props[2] == nil) {
		return words
	}
	access := spirv.MemoryAccessEnum.Get(props[0])
	if access&aliasingAccesses != 0 {
		e.failf("has the memory access %v, but not the list that goes with it", access&aliasingAccesses)
	}
	words = appendLiteral(append(words, uint32(access)), props[1])
	for range bits.OnesCount64(uint64(access & scopedAccesses)) {
		words = append(words, e.wordID(uint32(spirv.ScopeQueueFamily)))
	}
	return words
}
