package spirv

import (
	"strconv"

	"github.com/strata-compiler/strata/dialects/spirv"
	"github.com/strata-compiler/strata/ir"
)

// uniqueName returns a name that nothing else of the same kind has.
func (d *decoder) uniqueName(kind, wanted string) string {
	name := wanted
	for d.taken[kind+name] > 0 {
		name = wanted + "_" + strconv.Itoa(d.taken[kind+wanted])
		d.taken[kind+wanted]++
	}
	d.taken[kind+name]++
	return name
}

// symbolName returns the name of an id that is known to be an entry.
func (d *decoder) symbolName(id uint32) string {
	if name, ok := d.symbolNames[id]; ok {
		return name
	}
	name := d.names[id]
	if name == "" {
		prefix := "spirv_spec_const_"
		switch d.knownEntry(id).in.opcode {
		case spirv.OpFunction:
			prefix = "spirv_fn_"
		case spirv.OpGraphARM:
			prefix = "spirv_graph_"
		case spirv.OpVariable:
			prefix = "spirv_var_"
		}
		name = prefix + strconv.Itoa(int(id))
	}
	d.symbolNames[id] = d.uniqueName("@", name)
	return d.symbolNames[id]
}

// symbol reads the id of something that an instruction of the given kind defines, and returns its name.
func (d *decoder) symbol(in *instruction, opcode spirv.Opcode) string {
	id := in.word()
	if d.entry(in, id).in.opcode != opcode {
		in.failf("uses %%%d, which is no Op%s", id, spirv.Core.Instruction(opcode).Name)
	}
	return d.symbolName(id)
}

// nameEntryPoints runs before anything else is named, since the host knows an entry point by its function's name.
func (d *decoder) nameEntryPoints() {
	for _, in := range d.entryPoints {
		if in.opcode == spirv.OpEntryPoint {
			in.word()
		} else if in.opcode != spirv.OpGraphEntryPointARM {
			continue
		}
		id := in.word()
		name := in.text()
		if _, named := d.symbolNames[id]; !named {
			d.symbolNames[id] = d.uniqueName("@", name)
		}
		if d.symbolNames[id] != name || name == "" {
			in.failf("is named %q, but the spirv dialect needs one distinct name for each entry point's function", name)
		}
	}
}

func (d *decoder) member(id uint32) {
	e := d.knownEntry(id)
	in := e.in
	d.b.Loc = d.origin.At(in.offset)
	switch in.opcode {
	case spirv.OpFunction:
		control := enumWord(&in, &spirv.FunctionControlEnum)
		op := spirv.NewFunc(&d.b, d.symbolName(id), d.signatureOf(&in, in.word()), control)
		d.decorateOp(op.Op, id)
		d.functions = append(d.functions, pendingFunction{op, in})
	case spirv.OpGraphARM:
		d.body.graph(id, e)
	case spirv.OpVariable:
		d.globalVariable(id, &in, d.valueType(e))
	case spirv.OpSpecConstant, spirv.OpSpecConstantTrue, spirv.OpSpecConstantFalse:
		d.decorateOp(spirv.NewSpecConstant(&d.b, d.symbolName(id), d.scalar(&in, d.valueType(e))).Op, id)
	case spirv.OpSpecConstantComposite:
		var parts []string
		for in.more() {
			parts = append(parts, d.specConstant(&in))
		}
		d.decorateOp(spirv.NewSpecConstantComposite(&d.b, d.valueType(e), d.symbolName(id), parts).Op, id)
	case spirv.OpSpecConstantCompositeReplicateEXT:
		part := d.specConstant(&in)
		d.decorateOp(spirv.NewSpecConstantCompositeReplicateEXT(&d.b, d.valueType(e), d.symbolName(id), part).Op, id)
	case spirv.OpConstantComposite:
		for _, of := range d.decorations[id] {
			if of.Decoration == spirv.DecorationBuiltIn && enumWord(&of.parameters, &spirv.BuiltInEnum) == spirv.BuiltInWorkgroupSize {
				d.fixedSize = d.wordList(&in)
			}
		}
	}
}

// wordList reads the ids of integer constants, to the end.
func (d *decoder) wordList(in *instruction) (values []int64) {
	for in.more() {
		values = append(values, int64(d.wordOf(in, in.word())))
	}
	return values
}

// specConstant reads the id of a constant, and returns a name for it. The dialect refers only to specialisation
// constants, so an ordinary one becomes one that the host cannot set.
func (d *decoder) specConstant(in *instruction) string {
	id := in.word()
	e := d.entry(in, id)
	if _, named := d.symbolNames[id]; named || e.isSymbol() {
		return d.symbolName(id)
	}
	return d.declareConstant(d.symbolName(id), d.constant(in, id), e.typ)
}

func (d *decoder) declareConstant(name string, value ir.Attr, t ir.Type) string {
	if !spirv.IsComposite(t) {
		return spirv.NewSpecConstant(&d.b, name, value.(ir.TypedAttr)).SymName()
	}
	var items []ir.Attr
	if list, ok := value.(*ir.ArrayAttr); ok {
		items = list.Items()
	} else if spirv.IsVector(t) {
		for i := range spirv.NumElements(t) {
			items = append(items, value.(*ir.DenseAttr).Element(i))
		}
	}
	parts := make([]string, len(items))
	for i, item := range items {
		if i > 0 && item == items[i-1] && spirv.ElementType(t, int64(i)) == spirv.ElementType(t, int64(i-1)) {
			parts[i] = parts[i-1]
		} else {
			parts[i] = d.declareConstant(d.uniqueName("@", name), item, spirv.ElementType(t, int64(i)))
		}
	}
	return spirv.NewSpecConstantComposite(&d.b, t, name, parts).SymName()
}

func (d *decoder) globalVariable(id uint32, in *instruction, t ir.Type) {
	if pointer, ok := t.(*spirv.PointerType); !ok || pointer.Class != spirv.StorageClass(in.word()) {
		in.failf("must have a pointer type of its own storage class, but has %v", t)
	}
	var initializer ir.Attr
	if in.more() {
		initializer = ir.SymbolRef(d.specConstant(in))
	}
	in.end()
	variable := spirv.NewGlobalVariable(&d.b, t, d.symbolName(id))
	variable.SetAttr("initializer", initializer)
	d.decorateOp(variable.Op, id)
}

func (d *decoder) interfaceList(in *instruction) (names []string) {
	for in.text(); in.more(); {
		names = append(names, d.symbol(in, spirv.OpVariable))
	}
	return names
}

func (d *decoder) entryPoint(in *instruction) {
	d.b.Loc = d.origin.At(in.offset)
	switch in.opcode {
	case spirv.OpEntryPoint:
		spirv.NewEntryPoint(&d.b, enumWord(in, &spirv.ExecutionModelEnum), d.symbol(in, spirv.OpFunction), d.interfaceList(in))
	case spirv.OpGraphEntryPointARM:
		name := d.symbol(in, spirv.OpGraphARM)
		graph := d.body.graphs[name].SetEntryPoint(true)
		d.b.Within(ir.Before(graph.Op), func() { spirv.NewGraphEntryPointARM(&d.b, name, d.interfaceList(in)) })
	default:
		d.executionMode(in)
	}
}

func (d *decoder) executionMode(in *instruction) {
	function, mode := d.symbol(in, spirv.OpFunction), enumWord(in, &spirv.ExecutionModeEnum)
	var values []int64
	if in.opcode == spirv.OpExecutionModeId {
		values = d.wordList(in)
	}
	for in.more() {
		values = append(values, int64(in.word()))
	}
	if mode == spirv.ExecutionModeLocalSizeId {
		mode = spirv.ExecutionModeLocalSize
	}
	if mode == spirv.ExecutionModeLocalSize && d.fixedSize != nil {
		values = d.fixedSize
	}
	spirv.NewExecutionMode(&d.b, function, mode, values)
}
