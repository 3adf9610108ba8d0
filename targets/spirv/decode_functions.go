package spirv

import (
	"slices"
	"strings"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// A bodyDecoder reads one function or graph at a time.
type bodyDecoder struct {
	*decoder
	body       *ir.Region
	block      *ir.Block // Nil after a terminator.
	locals     []local
	blocks     map[uint32]*ir.Block
	defined    ir.Table[ir.Block, bool]
	phis       []phi
	constructs []construct
	place      *ir.Origin // What the last OpLine said.
	graphs     map[string]spirv.GraphARMOp
	plans      [len(setNames)][]*plan // By opcode.
	operands   []*ir.Value
	props      []ir.Attr

	specDepth, specOperations int
}

// A local is an id that is valid only in one function.
type local struct {
	id    uint32
	value *ir.Value
}

// each reads the instructions that follow the first of a function or a graph, up to the one that ends it.
func (d *bodyDecoder) each(op *ir.Op, first *instruction, last spirv.Opcode, read func(in *instruction)) {
	d.body, d.block, d.place = op.Regions()[0], nil, d.origin
	var in instruction
	for next := in.readAt(d.words, first.offset); in.opcode != last; {
		next = in.readAt(d.words, next)
		d.b.Loc = d.place.At(in.offset)
		read(&in)
	}
	for _, l := range d.locals {
		d.slots[l.id] = 0
	}
	d.locals = d.locals[:0]
	d.b.SetPoint(ir.AtEnd(op.Block()))
}

func (d *bodyDecoder) define(in *instruction, id uint32, v *ir.Value) {
	*d.fresh(in, id), d.locals = ^slot(len(d.locals)), ir.Push(d.locals, local{id, v})
}

func (d *decoder) signatureOf(in *instruction, id uint32) *ir.FunctionType {
	signature, ok := d.anyType(in, id).(*ir.FunctionType)
	if !ok {
		in.failf("uses %%%d, which is no function type", id)
	}
	return signature
}

func (d *bodyDecoder) function(op spirv.FuncOp, first *instruction) {
	entry := op.Body().AddBlock(op.Signature().Inputs()...)
	d.blocks, d.phis, d.constructs = map[uint32]*ir.Block{}, d.phis[:0], d.constructs[:0]
	d.defined.Clear()
	var argAttrs []*ir.DictAttr
	d.each(op.Op, first, spirv.OpFunctionEnd, func(in *instruction) {
		switch {
		case in.opcode == spirv.OpFunctionParameter:
			if i := len(argAttrs); i == len(entry.Args()) || d.part(in) != entry.Args()[i].Type() {
				in.failf("does not match the function's type")
			}
			id := in.word()
			d.define(in, id, entry.Args()[len(argAttrs)])
			argAttrs = append(argAttrs, d.parameterAttrs(id))
		case in.opcode == spirv.OpFunctionEnd:
			if d.block != nil || len(argAttrs) != len(entry.Args()) {
				in.failf("comes before the function is complete")
			}
			d.finishControlFlow(in)
		default:
			d.instruction(in)
		}
	})
	op.SetAttr(ir.ArgAttrsAttr, ir.AttrsList(argAttrs))
}

// parameterAttrs keeps one decoration, as the dialect does; a hint only if there is no other.
func (d *bodyDecoder) parameterAttrs(id uint32) (attrs *ir.DictAttr) {
	for _, of := range d.decorations[id] {
		isHint := of.Decoration == spirv.DecorationRelaxedPrecision || of.Decoration == spirv.DecorationNonWritable ||
			of.Decoration == spirv.DecorationNonReadable || of.Decoration == spirv.DecorationFuncParamAttr ||
			of.Decoration == spirv.DecorationAlignment
		if of.Layout() != "" && !isHint {
			of.parameters.failf("gives a parameter %v, which the spirv dialect cannot hold", of.Decoration)
		}
		if of.Layout() == "" && (attrs == nil || !isHint) {
			attrs = ir.Dict(ir.Named(spirv.DecorationName, spirv.DecorationEnum.Make(of.Decoration)))
		}
	}
	return attrs
}

func (d *bodyDecoder) graph(id uint32, e *entry) {
	signature := d.signatureOf(&e.in, e.typeID)
	op := spirv.NewGraphARM(&d.b, d.symbolName(id), signature).SetEntryPoint(false)
	if d.graphs == nil {
		d.graphs = map[string]spirv.GraphARMOp{}
	}
	d.graphs[op.SymName()] = op
	block, outputs := op.Body().AddBlock(signature.Inputs()...), make([]*ir.Value, len(signature.Results()))
	position := func(in *instruction, values []*ir.Value) **ir.Value {
		i := int(d.wordOf(in, in.word()))
		if in.end(); i >= len(values) {
			in.failf("has the index %d, but the graph has %d", i, len(values))
		}
		return &values[i]
	}
	d.b.SetPoint(ir.AtEnd(block))
	d.each(op.Op, &e.in, spirv.OpGraphEndARM, func(in *instruction) {
		switch in.opcode {
		case spirv.OpGraphInputARM:
			in.word()
			d.define(in, in.word(), *position(in, block.Args()))
		case spirv.OpGraphSetOutputARM:
			output := d.value(in)
			*position(in, outputs) = output
		case spirv.OpGraphEndARM:
			if slices.Contains(outputs, nil) {
				in.failf("comes before every output is set")
			}
			spirv.NewGraphOutputsARM(&d.b, outputs)
		default:
			d.mirrored(in)
		}
	})
}

func (d *bodyDecoder) instruction(in *instruction) {
	switch in.opcode {
	case spirv.OpNop:
	case spirv.OpLine:
		file := d.entry(in, in.word()).in
		d.place = &ir.Origin{Given: ir.FileLineCol(file.text(), in.word(), in.word())}
	case spirv.OpNoLine:
		d.place = d.origin
	case spirv.OpLabel:
		d.label(in)
	default:
		if d.block == nil {
			if in.opcode == spirv.OpExtInst && len(in.rest) > 2 && d.isNonSemantic(in, in.rest[2]) {
				return
			}
			in.failf("is outside any block")
		}
		d.blockInstruction(in)
		if last := d.block.Last(); last != nil && last.Has(ir.Terminator) {
			d.block, d.place = nil, d.origin
		}
	}
}

func (d *bodyDecoder) blockInstruction(in *instruction) {
	switch in.opcode {
	case spirv.OpPhi:
		d.phi(in)
	case spirv.OpSelectionMerge, spirv.OpLoopMerge:
		d.merge(in)
	case spirv.OpBranch, spirv.OpBranchConditional, spirv.OpSwitch:
		d.branch(in)
	case spirv.OpFunctionCall:
		var result ir.Type
		if typeID := in.word(); d.anyType(in, typeID) != ir.None {
			result = d.dataType(in, typeID)
		}
		id, callee := in.word(), d.symbol(in, spirv.OpFunction)
		if call := spirv.NewFunctionCall(&d.b, result, d.remainingValues(in, nil), callee); result != nil {
			d.define(in, id, call.Out())
			d.decorateOp(call.Op, id)
		}
	case spirv.OpCopyObject:
		in.word()
		id, v := in.word(), d.value(in)
		d.define(in, id, v)
		isNonUniform := slices.ContainsFunc(d.decorations[id], func(of decoration) bool { return of.Decoration == spirv.DecorationNonUniform })
		if copied := v.DefiningOp(); copied != nil && isNonUniform {
			copied.SetAttr(spirv.DecorationNonUniform.AttrName(), ir.Unit)
		}
	default:
		d.mirrored(in)
	}
}

func (d *bodyDecoder) isNonSemantic(in *instruction, set uint32) bool {
	imported := d.entry(in, set).in
	return imported.opcode == spirv.OpExtInstImport && strings.HasPrefix(imported.text(), "NonSemantic.Shader.DebugInfo")
}

func (d *bodyDecoder) remainingValues(in *instruction, values []*ir.Value) []*ir.Value {
	for in.more() {
		values = append(values, d.value(in))
	}
	return values
}

// value reads an operand. What the module defines gets a new op at each use, since the dialect has no global values.
func (d *bodyDecoder) value(in *instruction) *ir.Value {
	id := in.word()
	if s := *d.slot(in, id); s < 0 {
		return d.locals[^s].value
	}
	e := d.entry(in, id)
	if e.typeID == 0 {
		in.failf("uses %%%d, which is no value", id)
	}
	switch t := d.valueType(e); {
	case e.in.opcode == spirv.OpVariable:
		return spirv.NewAddressOf(&d.b, t, d.symbolName(id)).Out()
	case e.isSymbol():
		return spirv.NewReferenceOf(&d.b, t, d.symbolName(id)).Out()
	case e.in.opcode == spirv.OpUndef:
		return spirv.NewUndef(&d.b, t).Out()
	case e.in.opcode == spirv.OpConstantCompositeReplicateEXT:
		return spirv.NewConstantCompositeReplicateEXT(&d.b, t, d.replicatedValue(e)).Out()
	case e.in.opcode == spirv.OpGraphConstantARM:
		own := e.in
		return spirv.NewGraphConstantARM(&d.b, t, int64(own.word())).Out()
	case e.in.opcode == spirv.OpSpecConstantOp:
		return d.specOperation(e.in, t)
	default:
		return spirv.NewConstant(&d.b, t, d.constant(in, id)).Out()
	}
}
